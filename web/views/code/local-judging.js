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

/** @param {string} text */
const command = (text) => element('div', 'command', quote(text), copyButton(say('copy'), text));

/** @param {CodeDrafts} codeDrafts */
export function javaSteps(codeDrafts) {
  const site = location.origin + location.pathname;
  const check = [
    'noripan-judge check -p',
    codeDrafts.problem,
    ...(site === USUAL_SITE ? [] : [`--site "${site}"`]),
    JAVA_FILE,
  ];
  const save = button('link', () => download(new Blob([codeDrafts.source]), JAVA_FILE), icon('download'), JAVA_FILE);
  const steps = [
    [say('javaInstall'), command('go install ./engine/cmd/noripan-judge')],
    [say('javaSave'), save],
    [say('javaCheck'), command(check.join(' '))],
  ];
  const list = element('ol', 'steps', ...steps.map((step) => element('li', '', ...step)));
  return part(say('javaTitle'), list, element('p', 'aside', say('javaOtherwise')));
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
