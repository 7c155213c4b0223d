// Counterexamples are kept from check to check, to show what an edit has fixed.

/** @import { Report, Tally } from '../../client/protocol-check.js' */
/** @import { Kept } from './stored.js' */

/**
 * @typedef {'new' | 'stillFails' | 'failsAgain' | 'fixed' | 'passes' | 'notRun'} CaseStatus
 * @typedef {{ cases: { input: string, status: CaseStatus }[], suiteBefore?: Tally }} Comparison
 */

const MOST_KEPT = 12;
/** A longer input would crowd the drafts out of storage. The check finds it again. */
const LONGEST_KEPT = 20_000;

/**
 * @param {Kept} before What the check was given.
 * @param {Report} report
 * @returns {{ kept: Kept, comparison: Comparison }}
 */
export function compareWithKept(before, report) {
  const retried = before.cases.map(({ input, fails: failed }, i) => {
    const verdict = report.kept[i] ?? 'UNJUDGED';
    const fails = verdict === 'UNJUDGED' ? failed : verdict !== 'AC';
    const judged = fails ? (failed ? 'stillFails' : 'failsAgain') : failed ? 'fixed' : 'passes';
    return { input, fails, status: /** @type {CaseStatus} */ (verdict === 'UNJUDGED' ? 'notRun' : judged) };
  });
  const found = report.counterexamples
    .filter(({ input }) => input.length <= LONGEST_KEPT && !before.cases.some((old) => old.input === input))
    .map(({ input }) => ({ input, fails: true, status: /** @type {CaseStatus} */ ('new') }));
  // Passing cases are dropped first.
  const all = [...found, ...retried].sort((a, b) => Number(b.fails) - Number(a.fails));
  const isCounted = report.suite.run === report.suite.total;
  return {
    kept: {
      cases: all.slice(0, MOST_KEPT).map(({ input, fails }) => ({ input, fails })),
      suite: isCounted ? report.suite : before.suite,
    },
    comparison: { cases: all, suiteBefore: isCounted ? before.suite : undefined },
  };
}
