// The endings that every language shares.

/** @import { Cause, Outcome } from '../protocol.js' */

/** @type {Outcome} Only a restart frees the Worker's memory. */
export const OUT_OF_MEMORY = { ending: 'out-of-memory', cause: ['tooMuchMemory'], needsRestart: true };

/** @type {(code: number) => Outcome} */
export const exited = (code) =>
  code & 0xff ? { ending: 'crashed', cause: ['exitCode', { code }] } : { ending: 'exited' };

/** @type {(limitMs: number) => Outcome} */
export const timedOut = (limitMs) => ({
  ending: 'timed-out',
  cause: ['tookTooLong', { seconds: Math.round(limitMs / 100) / 10 }],
});

/** @type {(...cause: Cause) => Outcome} */
export const notRun = (...cause) => ({ ending: 'not-run', cause });

/** @type {(text: string) => Outcome} */
export const failed = (text) => ({ ...notRun('runtimeFailed', { text }), needsRestart: true });

/** @param {unknown} error Matches the messages of Chromium, Safari and Firefox. */
export const isStackOverflow = (error) =>
  error instanceof Error && /^Maximum call stack size exceeded|^too much recursion/.test(error.message);
