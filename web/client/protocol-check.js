// The types of the check requests, as engine/internal/wire writes them.

/**
 * @typedef {'AC' | 'WA' | 'RE' | 'TLE' | 'OLE' | 'CE' | 'UNJUDGED'} Verdict
 * @typedef {{ en: string, ko: string }} Sentence
 * @typedef {{ total: number, run: number, failed: number }} Tally
 * @typedef {{ id: string, name: Sentence, explanation: Sentence, lookFor: Sentence }} Mistake
 *
 * @typedef {object} Run The result of running the program on one input.
 * @property {Verdict} verdict
 * @property {Sentence} name Of the verdict.
 * @property {string} input
 * @property {string} expected
 * @property {string} stdout
 * @property {string} stderr
 * @property {string} detail How the run ended, as JSON for `causeOf`.
 * @property {number} line Of the source, or 0.
 * @property {Sentence} why
 * @property {number} differsAt The first wrong line of an answer of many lines, or 0.
 * @property {string} variant The known mistake that gives this output, if one does.
 *
 * @typedef {object} Report
 * @property {Verdict} verdict
 * @property {Sentence} name
 * @property {Sentence[]} summary
 * @property {Tally} suite
 * @property {Verdict[]} kept One for each kept counterexample that the check was given.
 * @property {Run[]} counterexamples
 * @property {{ name: Sentence, count: number }[]} tried
 * @property {Mistake | null} mistake
 * @property {{ code: string, message: Sentence, mistake: Mistake | null }[]} hints
 * @property {boolean} explained Whether the mistake or a hint says what is wrong.
 * @property {number[]} passed The places in the suite of the cases that passed.
 * @property {boolean} explainable Whether a search for the cause is of use.
 * @property {boolean} traceable Whether the problem has a trace format.
 * @property {{ seconds: number, isEstimate: boolean }} judgeLimit The online judge's time for the language.
 * @property {Run} [slow] A heavy input on which time ran out. It does not count against the program.
 * @property {Run} [unrun] The first run that the browser could not perform.
 * @property {{ input: string, differs: boolean, message: Sentence }} [trace]
 *
 * @typedef {object} Batch
 * @property {string[]} inputs None once the check is over.
 * @property {number} timeLimitMs
 * @property {{ stage: string, name: string, done: number, total: number, failures: number }} progress
 *
 * @typedef {{
 *   'check.start': Batch,
 *   'check.tell': Batch,
 *   'check.finish': Report,
 *   'check.limit': { timeLimitMs: number },
 *   'check.one': Run,
 *   'check.decode': { text: string },
 *   'check.solution': { source: string },
 *   'check.pack': { files: Record<string, string>, note: string },
 * }} CheckResults
 */

export {};
