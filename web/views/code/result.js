// The details under the verdict.

import { button, capitalise, element } from '../../lib/dom.js';
import { translated } from '../../lib/language.js';
import { caseCard, outputCard, part, placeButton, quote, runCard } from './cards.js';
import { javaSteps, suiteLink } from './local-judging.js';
import { say } from './phrases.js';
import { counterexamples } from './stored.js';

/** @import { Refusal } from '../../runner/runtime.js' */
/** @import { Page } from '../page.js' */
/** @import { CodeDrafts } from './code-drafts.js' */
/** @import { Comparison } from './kept.js' */
/** @import { Host } from './cards.js' */
/** @import { Report } from '../../client/protocol-check.js' */
/** @import { Outcome, Work } from './work.js' */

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
function mistakePart({ mistake }) {
  if (!mistake) return '';
  const explanation = element('p', '', translated(mistake.explanation));
  const advice = part(say('whatToFix'), explanation, element('p', '', translated(mistake.lookFor)));
  advice.classList.add('what-to-fix');
  return advice;
}

/**
 * If the trace's input is not one of the counterexamples, it is shown too.
 * @param {Host} host
 * @param {Outcome} outcome
 */
function tracePart(host, { report, trace }) {
  if (!report?.trace) return '';
  const { input, differs, message } = report.trace;
  const watch = trace ? button('link', () => host.watch({ input, trace }), say('watchTrace')) : '';
  const words = element('p', '', report.verdict === 'AC' && !differs ? say('removeTrace') : translated(message));
  if (!differs || report.counterexamples.some((run) => run.input === input))
    return part(say('yourTrace'), words, watch);
  const title = say(report.counterexamples.length > 0 ? 'otherTrace' : 'yourTrace');
  return caseCard(host, title, { input, trace }, words, watch);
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
function hintsPart({ hints, explained, verdict, trace, traceable }, openTrace) {
  const items = hints.map(hintItem);
  if (verdict === 'WA' && traceable && !explained && !trace)
    items.push(element('li', '', say('offerTrace'), button('link', openTrace, say('compareTrace'))));
  return items.length > 0 ? part(say('hints'), element('ul', 'list hints', ...items)) : '';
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
 * @param {{ input: string, status: Comparison['cases'][number]['status'] | 'failed' | 'passed' }[]} cases
 */
function keptPart(host, cases) {
  const rows = cases.map(({ input, status }) => {
    const label = [element('span', 'standing', say(status)), element('code', '', input.trim().replaceAll('\n', ' / '))];
    const row = button('', () => host.watch({ input }), ...label);
    row.dataset.standing = status;
    return element('li', '', row);
  });
  return rows.length > 0
    ? part(say('kept'), element('ul', 'kept', ...rows), element('p', 'aside', say('keptFirst')))
    : '';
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
 * @param {Host} host
 * @param {Outcome} check
 * @param {() => void} openTrace
 */
function reportParts(host, check, openTrace) {
  const { report } = check;
  if (!report) return [];
  const several = report.counterexamples.length > 1;
  const cards = report.counterexamples.map((run, i) =>
    runCard(host, several ? say('numbered', { number: i + 1 }) : say('counterexample'), run),
  );
  // The trace goes under its counterexample, or else after them all.
  const traced = report.counterexamples.findIndex(({ input }) => input === report.trace?.input);
  const traceAt = (/** @type {number} */ i) => (i === traced ? tracePart(host, check) : '');
  return [
    ...cards.slice(0, 1),
    report.slow ? runCard(host, say('slowOn'), report.slow) : '',
    mistakePart(report),
    traceAt(0),
    hintsPart(report, openTrace),
    ...cards.slice(1).flatMap((card, i) => [card, traceAt(i + 1)]),
    traceAt(-1),
    report.unrun ? runCard(host, say('cannotRun'), report.unrun) : '',
  ];
}

/**
 * @param {Page} page
 * @param {CodeDrafts} codeDrafts
 * @param {Work} work
 * @param {Host & { openTrace: () => void }} host
 * @returns {(Node | string)[]}
 */
export function resultParts(page, codeDrafts, work, host) {
  const { latest, check } = work.outcomes ?? {};
  const stored = counterexamples.get(codeDrafts.key).cases;
  const kept =
    check?.comparison?.cases ??
    stored.map(({ input, fails }) => ({
      input,
      status: /** @type {'failed' | 'passed'} */ (fails ? 'failed' : 'passed'),
    }));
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
    ...(check ? reportParts(host, check, host.openTrace) : []),
    check === latest ? notes : '',
    keptPart(host, kept),
    check?.report ? triedPart(check.report) : '',
    suiteLink(page, codeDrafts.problem),
  ];
}
