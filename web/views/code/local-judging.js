// Judging outside the page: Java by the command line, and any language by the suite's files.

import { button, download, element, icon, sentenceOf, withId } from '../../lib/dom.js';
import { language } from '../../lib/language.js';
import { packagesReady } from '../../lib/packages.js';
import { toast } from '../../lib/toast.js';
import { copyButton } from '../../mistakes/widgets.js';
import { part, quote } from './cards.js';
import { say } from './phrases.js';

/** @import { Page } from '../page.js' */
/** @import { CodeDrafts } from './code-drafts.js' */

const JAVA_FILE = 'Main.java';
/** The default of the command line's --site. */
const USUAL_SITE = 'http://127.0.0.1:13460/';
const RELEASES = 'https://github.com/noripan/noripan/releases';

/** @param {string} text */
const command = (text) => element('div', 'command', quote(text), copyButton(say('copy'), text));

/** Neither way needs the command on the PATH, and both work in cmd and PowerShell. */
const COMMANDS = {
  javaSource: 'go run ./engine/cmd/noripan-judge',
  javaArchive: /Windows/.test(navigator.userAgent) ? '.\\noripan-judge' : './noripan-judge',
};
const WAYS = /** @type {(keyof typeof COMMANDS)[]} */ (Object.keys(COMMANDS));

/** A visitor of a hosted site has no source. @type {keyof typeof COMMANDS} */
let way = ['127.0.0.1', 'localhost', '[::1]'].includes(location.hostname) ? 'javaSource' : 'javaArchive';

/** @param {CodeDrafts} codeDrafts */
function stepsOfWay(codeDrafts) {
  const site = location.origin + location.pathname;
  const flags = ['--watch -p', codeDrafts.problem, ...(site === USUAL_SITE ? [] : [`--site "${site}"`])];
  const saveFile = () => download(new Blob([codeDrafts.source]), JAVA_FILE);
  const releases = Object.assign(element('a', 'link', say('javaReleases')), { href: RELEASES, target: '_blank' });
  return [
    ...(way === 'javaArchive' ? [[say('javaUnpack'), ' ', releases]] : []),
    [say('javaSave'), element('div', 'command', button('action primary', saveFile, icon('download'), JAVA_FILE))],
    [say('javaCheck'), command([COMMANDS[way], 'check', ...flags, JAVA_FILE].join(' '))],
  ].map((step) => element('li', '', ...step));
}

/** @param {CodeDrafts} codeDrafts */
export function javaSteps(codeDrafts) {
  const list = element('ol', 'steps', ...stepsOfWay(codeDrafts));
  const menu = element('select', '', ...WAYS.map((id) => new Option(say(id), id, false, id === way)));
  menu.addEventListener('change', () => {
    way = WAYS[menu.selectedIndex] ?? way;
    list.replaceChildren(...stepsOfWay(codeDrafts));
  });
  const choice = element('label', '', say('javaFrom'), ' ', menu);
  return part(
    say('javaTitle'),
    choice,
    list,
    element('p', '', say('javaWatches')),
    element('p', 'aside', say('javaOtherwise')),
  );
}

/**
 * @param {Page} page
 * @param {string} problem
 */
export function suiteLink({ client, report }, problem) {
  async function save() {
    const [{ files, note }] = await Promise.all([
      client.ask('check.pack', { problem, lang: language() }),
      packagesReady(),
    ]);
    /** @type {typeof import('../../packages/zip.js')} */
    const { strToU8, zipSync } = await import(new URL('../../packages/zip.js', import.meta.url).href);
    const zip = zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
    download(new Blob([zip], { type: 'application/zip' }), `noripan-${problem}.zip`);
    if (note) toast(sentenceOf(note));
  }
  return withId(
    'code-suite',
    button('link', () => save().catch(report), icon('download'), say('downloadSuite')),
  );
}
