// The details under the verdict.

import { button, capitalise, element, withId } from '../../lib/dom.js';
import { translated } from '../../lib/language.js';
import { caseCard, outputCard, part, placeButton, quote, runCard } from './cards.js';
import { keptPictures } from './kept-pictures.js';
import { javaSteps, suiteLink } from './local-judging.js';
import { say } from './phrases.js';
import { counterexamples } from './stored.js';

/** @import { Refusal } from '../../runner/runtime.js' */
/** @import { Page } from '../page.js' */
/** @import { CodeDrafts } from './code-drafts.js' */
/** @import { Host } from './cards.js' */
/** @import { Report, Run } from '../../client/protocol-check.js' */
/** @import { Outcome, Work } from './work.js' */

/** @typedef {Host & { openTrace: () => void, explanationsOf: (check: Outcome) => HTMLElement[] }} ResultHost */

/**
 * @param {Host} host
 * @param {Refusal} refusal
 */
function refusalPart(host, { kind, places, message }) {
  const items = places.map((place) => element('li', 'reason', placeButton(host, place), place.message));
  const whole = kind === 'compile-error' ? quote(message, 'stderr') : '';
  return items.length > 0 || whole ? part(say('whereItFails'), element('ul', 'list', ...items), whole) : '';
}

/** @param {Report} report */
function mistakeAdvice({ mistake }) {
  if (!mistake) return '';
  const explanation = element('p', 'aside', translated(mistake.explanation));
  return element('div', 'part what-to-fix', element('p', '', translated(mistake.lookFor)), explanation);
}

/**
 * @param {Host} host
 * @param {Outcome} outcome
 */
function tracePart(host, { report, trace }) {
  if (!report?.trace) return '';
  const { input, differs, message } = report.trace;
  const watch = trace ? button('link', () => host.watch({ input, trace }), say('watchTrace')) : '';
  const words = element('p', '', report.verdict === 'AC' && !differs ? say('removeTrace') : translated(message));
  return differs
    ? caseCard(host, say('yourTrace'), { input, trace }, words, watch)
    : part(say('yourTrace'), words, watch);
}

/** @param {Report['hints'][number]} hint */
function hintItem({ code, message, mistake }) {
  const advice = mistake ? translated(mistake.lookFor) : code === 'other-problem' && say('otherProblem');
  return element('li', '', translated(message), advice ? element('p', 'aside', advice) : '');
}

/**
 * @param {Report} report
 * @param {() => void} openTrace
 */
function hintList({ hints, explained, verdict, trace, traceable }, openTrace) {
  const items = hints.map(hintItem);
  if (verdict === 'WA' && traceable && !explained && !trace)
    items.push(element('li', 'offer', say('offerTrace'), button('link', openTrace, say('compareTrace'))));
  return items.length > 0 ? element('ul', 'list hints', ...items) : '';
}

/**
 * @param {Host} host
 * @param {Outcome} outcome
 */
function timePart(host, { report, slowest, skipReason }) {
  if (report?.verdict !== 'AC' || report.slow || skipReason || !slowest) return '';
  const { seconds: limit, isEstimate } = report.judgeLimit;
  const seconds = Math.max(slowest.ms / 1000, 0.001).toFixed(3);
  const bar = Object.assign(element('meter', ''), { max: limit, low: limit / 2, high: limit * 0.9, optimum: 0 });
  Object.assign(bar, { value: slowest.ms / 1000, ariaLabel: say('fastEnough') });
  const watch = button('link', () => host.watch({ input: slowest.input }), say('watchSlowest'));
  const words = element('p', '', say(isEstimate ? 'timeOfEstimate' : 'timeOfLimit', { seconds, limit }));
  return withId('code-time', part(say('fastEnough'), words, bar, element('p', 'aside', say('timeIsEstimate')), watch));
}

/** @param {Report} report */
function triedPart({ verdict, tried }) {
  if (verdict !== 'AC') return '';
  const rows = tried.map(({ name, count }) =>
    element('li', '', element('b', '', String(count)), capitalise(translated(name))),
  );
  return part(say('tried'), element('ul', 'tried', ...rows));
}

/**
 * @param {Host} host
 * @param {Outcome} outcome
 */
function notesPart(host, { program }) {
  const items = (program?.notes ?? []).map(({ line, message }) =>
    element('li', 'reason', line ? placeButton(host, { line }) : '', message),
  );
  return items.length > 0 ? part(say('notes'), element('ul', 'list notes', ...items)) : '';
}

/**
 * Only one counterexample is in sight: the one on the board, or else the first.
 * @param {Host} host
 * @param {Run[]} runs
 */
function counterexampleCards(host, runs) {
  const title = (/** @type {number} */ i) =>
    say(runs.length > 1 ? 'oneOfMany' : 'counterexample', { number: i + 1, total: runs.length });
  return runs.length > 0 ? element('div', 'found', ...runs.map((run, i) => runCard(host, title(i), run))) : '';
}

/**
 * @param {ResultHost} host
 * @param {Outcome} check
 */
function reportParts(host, check) {
  const { report } = check;
  if (!report) return [];
  const leads = [...host.explanationsOf(check), mistakeAdvice(report), hintList(report, host.openTrace)];
  const where = part(say(report.counterexamples.length > 0 ? 'whereToLook' : 'hints'), ...leads);
  where.classList.add('where');
  return [
    counterexampleCards(host, report.counterexamples),
    report.slow ? runCard(host, say('slowOn'), report.slow) : '',
    timePart(host, check),
    where,
    tracePart(host, check),
    report.unrun ? runCard(host, say('cannotRun'), report.unrun) : '',
  ];
}

/**
 * @param {Page} page
 * @param {CodeDrafts} codeDrafts
 * @param {Work} work
 * @param {ResultHost} host
 * @returns {(Node | string)[]}
 */
export function resultParts(page, codeDrafts, work, host) {
  const { latest, check } = work.outcomes ?? {};
  const steps = /** @type {const} */ (['howPaste', 'howFind', 'howWatch']).map((step) => element('li', '', say(step)));
  const notes = latest ? notesPart(host, latest) : '';
  const isJava = codeDrafts.language === 'java';
  return [
    isJava ? javaSteps(codeDrafts) : '',
    isJava || latest?.run || latest?.refusal || latest?.stall || check
      ? ''
      : part(say('how'), element('ol', 'steps', ...steps)),
    latest?.refusal ? refusalPart(host, latest.refusal) : '',
    latest?.stall
      ? caseCard(host, say('stalledOn'), { input: latest.stall.input }, element('p', '', say('stallAdvice')))
      : '',
    latest?.run ? outputCard(host, latest.run) : '',
    check === latest ? '' : notes,
    check?.report && check !== latest
      ? element('p', 'earlier', say('lastCheck', { verdict: translated(check.report.name) }))
      : '',
    ...(check ? reportParts(host, check) : []),
    check === latest ? notes : '',
    keptPictures(host, counterexamples.get(codeDrafts.key), check),
    check?.report ? triedPart(check.report) : '',
    suiteLink(page, codeDrafts.problem),
  ];
}

/**
 * The case on the board is in the input box too, so its card need not repeat it.
 * @param {HTMLElement} result
 * @param {string | undefined} input
 */
export function markShownCase(result, input) {
  for (const node of result.querySelectorAll('[data-input]'))
    node.ariaCurrent = String(node.getAttribute('data-input') === input);
}
