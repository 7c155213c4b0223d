// The cards and sections of the result panel.

import { button, element } from '../../lib/dom.js';
import { translated } from '../../lib/language.js';
import { copyButton, NO_OUTPUT } from '../../mistakes/widgets.js';
import { say } from './phrases.js';
import { causeOf } from './tester.js';
import { thumbnail } from './thumbnail.js';

/** @import { Client } from '../../client/client.js' */
/** @import { Run } from '../../client/protocol-check.js' */

/**
 * @typedef {object} Host What a result can ask of the tab.
 * @property {Client} client
 * @property {string} problem
 * @property {(finding: { input: string } & import('../../mistakes/index.js').Wrong) => void} watch
 * @property {(place: { line: number, column?: number }) => void} goTo
 */

const THUMBNAIL = 120;
/** Outputs this short fit side by side in large type. */
const SHORT_OUTPUT = /^.{0,12}(\n.{0,12}){0,2}$/;
/** A longer input is shown only in part. It can still be copied whole. */
const LONGEST_INPUT = 6000;
/** How many lines are shown on either side of the first wrong one. */
const CONTEXT = 3;

/**
 * @param {string} title
 * @param {...(Node | string)} content
 */
export const part = (title, ...content) => element('section', 'part', element('h3', '', title), ...content);

/**
 * It scrolls, so the keyboard must reach it.
 * @param {string} text
 * @param {string} [className]
 */
export const quote = (text, className = '') =>
  Object.assign(element('pre', className, text.trimEnd()), { tabIndex: 0 });

/**
 * @param {Host} host
 * @param {{ line: number, column?: number }} place
 */
export function placeButton(host, { line, column = 0 }) {
  return button('link place', () => host.goTo({ line, column }), say(column ? 'place' : 'line', { line, column }));
}

/**
 * @param {string} output
 * @param {string} className
 * @param {number} differsAt If it is not 0, only the lines around that one are shown, and it is marked.
 */
function outputQuote(output, className, differsAt) {
  if (!output.trim()) return element('pre', 'nothing', say('nothing'));
  const lines = output.trim().split('\n');
  if (!differsAt || lines.length === 1) return quote(output, className);
  const at = Math.min(differsAt - 1, lines.length);
  const before = [...(at > CONTEXT ? ['…'] : []), ...lines.slice(Math.max(0, at - CONTEXT), at), ''];
  const after = ['', ...lines.slice(at + 1, at + 1 + CONTEXT), ...(at + 1 + CONTEXT < lines.length ? ['…'] : [])];
  const shown = quote('', className);
  shown.append(before.join('\n'), element('mark', '', lines[at] ?? ' '), after.join('\n'));
  return shown;
}

/**
 * @param {Host} host
 * @param {Run} run
 */
function outputs(host, run) {
  const { verdict, expected, stdout, stderr, line, why, differsAt } = run;
  const column = (/** @type {string} */ label, /** @type {Node} */ value) =>
    element('div', '', element('dt', '', label), element('dd', '', value));
  const got = outputQuote(stdout, verdict === 'AC' ? 'got right' : 'got', differsAt);
  const isShort = [expected, stdout].every((output) => SHORT_OUTPUT.test(output.trim()));
  const reason = translated(why) || causeOf(run);
  const pair = [column(say('expected'), outputQuote(expected, 'expected', differsAt)), column(say('got'), got)];
  return [
    element('dl', isShort ? 'outputs short' : differsAt ? 'outputs lines' : 'outputs', ...pair),
    reason ? element('p', 'reason', line ? placeButton(host, { line }) : '', reason) : '',
    stderr.trim() ? stderrPart(stderr, Boolean(reason && line)) : '',
  ];
}

/**
 * @param {string} stderr
 * @param {boolean} isSummedUp The card has its cause and line already, so it is folded.
 */
function stderrPart(stderr, isSummedUp) {
  const part = element('details', '', element('summary', '', say('stderr')), quote(stderr, 'stderr'));
  part.open = !isSummedUp;
  return part;
}

/** @param {Run} run Output printed before a crash is ignored. */
export const findingOfRun = ({ input, variant, verdict, stdout }) => ({
  input,
  variant,
  got: verdict === 'RE' ? '' : stdout.trim() || (verdict === 'WA' && variant ? NO_OUTPUT : ''),
});

/**
 * @param {Host} host
 * @param {string} title
 * @param {Parameters<Host['watch']>[0]} finding
 * @param {...(Node | string)} content
 */
export function caseCard(host, title, finding, ...content) {
  const { input } = finding;
  const picture = thumbnail(host.client, { problem: host.problem, input }, THUMBNAIL);
  const watch = button('picture', () => host.watch(finding), picture);
  watch.ariaLabel = watch.title = say('watchIt');
  const card = element(
    'section',
    'part run-card',
    element('div', 'heading', element('h3', '', title), copyButton(say('copyInput'), input)),
    element(
      'div',
      'case',
      watch,
      quote(input.length > LONGEST_INPUT ? `${input.slice(0, LONGEST_INPUT)}…` : input, 'case-input'),
    ),
    ...content,
  );
  card.dataset.input = input;
  return card;
}

/**
 * @param {Host} host
 * @param {string} title
 * @param {Run} run
 */
export const runCard = (host, title, run) => caseCard(host, title, findingOfRun(run), ...outputs(host, run));

/**
 * The case is the one on the board, so only the outputs are shown.
 * @param {Host} host
 * @param {Run} run
 */
export const outputCard = (host, run) =>
  element('section', 'part own-run', element('h3', '', say('thisRun')), ...outputs(host, run));
