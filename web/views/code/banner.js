// The banner that shows the verdict, or the progress towards it.

import { button, capitalise, element, scrollBehavior, setText, withId } from '../../lib/dom.js';
import { keepTranslated, translated } from '../../lib/language.js';
import { LANGUAGE_NAMES } from '../../lib/phrases.js';
import { oneLine } from '../../mistakes/widgets.js';
import { say } from './phrases.js';
import { causeOf } from './tester.js';
import { isWorthRetrying, whyNotRun } from './work.js';

/** @import { CodeDrafts } from './code-drafts.js' */
/** @import { Run, Verdict } from '../../client/protocol-check.js' */
/** @import { Activity, Outcome, Stall, Work } from './work.js' */

const TICK_MS = 100;

/**
 * What went wrong, in one line. On a phone the details are out of sight, below the board.
 * @param {Run | undefined} run
 */
function shortReason(run) {
  if (run?.verdict !== 'WA') return capitalise(causeOf(run));
  if (run.differsAt) return translated(run.why);
  const [expected = '', got = ''] = [run.expected, run.stdout].map((text) =>
    text.trim() ? oneLine(text) : say('nothing'),
  );
  return say('mismatch', { expected, got });
}

/**
 * @param {Outcome} outcome
 * @returns {{ verdict: Verdict, headline: string, reason?: string, lines: string[] }}
 */
function summarise(outcome) {
  const { report, run, refusal, skipReason, comparison } = outcome;
  if (run) {
    const headline =
      run.verdict === 'AC' ? say('rightHere') : run.verdict === 'UNJUDGED' ? say('cannotRun') : translated(run.name);
    return {
      verdict: run.verdict,
      headline,
      reason: shortReason(run),
      lines: [say(run.verdict === 'AC' ? 'onlyOneCase' : 'onThisCase')],
    };
  }
  if (refusal?.kind === 'compile-error')
    return {
      verdict: 'CE',
      headline: say('compileError'),
      lines: refusal.places.slice(0, 1).map(({ message }) => message),
    };
  if (!report) {
    const headline = say(refusal ? 'cannotRun' : skipReason === 'stopped' ? 'stoppedTitle' : 'notRunTitle');
    return { verdict: 'UNJUDGED', headline, lines: skipReason === 'stopped' ? [] : [whyNotRun(outcome)] };
  }

  const { verdict, suite, unrun } = report;
  const lines = report.summary.map(translated);
  const before = comparison?.suiteBefore;
  if (before && before.failed + suite.failed > 0) {
    lines.splice(1, 0, say('countBefore', { before: before.failed, now: suite.failed }));
  }
  const needsReason = verdict !== 'AC' && !(verdict === 'WA' && report.mistake);
  const told = { verdict, reason: needsReason ? shortReason(report.counterexamples[0] ?? unrun) : '', lines };
  if (verdict !== 'UNJUDGED')
    return { ...told, headline: translated(report.name), lines: skipReason ? [...lines, say('stopped')] : lines };
  if (skipReason) return { ...told, headline: say('stoppedTitle') };
  if (report.slow) return { ...told, headline: say('outOfTime') };
  if (unrun) return { ...told, headline: say('cannotRun') };
  return { verdict, headline: say('outOfTime'), lines: [...lines, say('slowButRight')] };
}

/**
 * @param {Activity} activity
 * @param {Stall | undefined} stall
 * @param {string} language
 * @returns {{ headline: string, line: string, share?: number }}
 */
function describe({ preparing, batch }, stall, language) {
  if (preparing) {
    const { stage } = preparing;
    const headline = say(stage, { language: LANGUAGE_NAMES[language] ?? language });
    if (stage !== 'loading' || !preparing.total) return { headline, line: '' };
    const { loaded, total } = preparing;
    const megabytes = (/** @type {number} */ bytes) => Math.round(bytes / 1e6);
    return {
      headline,
      line: say('loaded', { loaded: megabytes(loaded), total: megabytes(total) }),
      share: loaded / total,
    };
  }
  if (stall) {
    const [{ seconds }, limit] = [stall, stall.timeLimitMs / 1000];
    return { headline: say('waiting'), line: say('stillRunning', { seconds, limit }), share: seconds / limit };
  }
  if (!batch) return { headline: say('running'), line: '' };
  const { stage, name, done, total, failures } = batch.progress;
  const parts = [`${done} / ${total}`];
  // Later stages seek out failures, so their count would seem to contradict the suite's.
  if (failures > 0 && stage === 'suite') parts.push(say('failures', { failures }));
  return { headline: `${name}…`, line: parts.join(' · '), share: done / total };
}

/**
 * @param {string} className
 * @param {string[]} lines
 */
const paragraphs = (className, lines) => lines.filter(Boolean).map((line) => element('p', className, line));

/**
 * @param {CodeDrafts} codeDrafts
 * @param {Work} work
 * @param {(action: 'run' | 'find') => void} onRetry
 */
export function createBanner(codeDrafts, work, onRetry) {
  const title = withId('verdict-title', element('h2', 'unseen'));
  const headline = element('p', 'headline');
  const words = element('div', 'words');
  const verdict = Object.assign(element('div', '', headline, words), { id: 'verdict', role: 'status' });
  const bar = withId('code-progress', element('progress', ''));
  const count = element('p', 'aside');
  const stale = element('p', 'aside');
  const retry = button('action retry', () => onRetry(work.outcomes?.latest.of === 'run' ? 'run' : 'find'));
  const toWhere = button('link to-where', () =>
    document.querySelector('.result .where')?.scrollIntoView({ behavior: scrollBehavior() }),
  );
  const banner = element('section', 'panel code-banner', title, verdict, toWhere, retry, bar, count, stale);
  banner.setAttribute('aria-labelledby', title.id);

  let ticker = 0;
  function showProgress() {
    if (!work.activity) return;
    const shown = describe(work.activity, work.stall, codeDrafts.language);
    setText(headline, capitalise(shown.headline));
    setText(count, shown.line);
    if (shown.share === undefined) bar.removeAttribute('value');
    else bar.value = shown.share;
  }

  function show() {
    const outcome = work.activity ? undefined : work.outcomes?.latest;
    const summary = outcome && summarise(outcome);
    const mistake = outcome?.report?.mistake;
    title.textContent = bar.ariaLabel = say('verdict');
    bar.hidden = count.hidden = !work.activity;
    retry.hidden = !outcome || !isWorthRetrying(outcome);
    setText(retry, say('retry'));
    setText(toWhere, `${say('whereToLook')} ↓`);
    const passTone = outcome?.report?.slow ? 'unsure' : 'good';
    banner.dataset.tone = !summary ? 'idle' : ({ AC: passTone, UNJUDGED: 'unsure' }[String(summary.verdict)] ?? 'bad');
    setText(headline, capitalise(summary?.headline ?? say('notYet')));
    const lines = summary?.lines ?? (work.activity ? [] : [say(codeDrafts.language === 'java' ? 'java' : 'promise')]);
    const remarks = [
      outcome && codeDrafts.solution !== undefined ? say('ofSolution') : '',
      mistake ? say('likely', { mistake: translated(mistake.name) }) : '',
      outcome?.stall ? say('stalled', { seconds: outcome.stall.seconds }) : '',
    ];
    words.replaceChildren(
      ...paragraphs('named', remarks),
      ...paragraphs('short-reason', [summary?.reason ?? '']),
      ...paragraphs('', lines),
    );

    // A run on one case gives no verdict on the program, unless it did not compile.
    delete verdict.dataset.verdict;
    delete verdict.dataset.mistakes;
    if (summary && (outcome.of === 'check' || summary.verdict === 'CE')) {
      Object.assign(verdict.dataset, { verdict: summary.verdict, mistakes: mistake?.id ?? '' });
    }

    clearInterval(ticker);
    if (work.activity) ticker = window.setInterval(showProgress, TICK_MS);
    showProgress();
    showStaleness();
  }

  function showStaleness() {
    const outcome = work.outcomes?.latest;
    stale.hidden = Boolean(work.activity) || !outcome || outcome.source === codeDrafts.source;
    setText(stale, say('stale'));
  }

  let shownKey = codeDrafts.key;
  codeDrafts.addEventListener('change', () => {
    if (shownKey === codeDrafts.key) return showStaleness();
    shownKey = codeDrafts.key;
    show();
  });
  work.addEventListener('change', show);
  keepTranslated(show);
  return banner;
}
