// What the page and the runner's Workers say to each other.

/** @import { PHRASES } from './phrases.js' */
/** @import { Ending, Note, Place } from './runtime.js' */

/**
 * A phrase for the page to translate.
 * @typedef {[phrase: keyof typeof PHRASES, values?: Record<string, string | number>]} Cause
 *
 * @typedef {object} Outcome How a run ended.
 * @property {Ending} ending
 * @property {Cause | string} [cause] A string is the language's own message.
 * @property {number} [line]
 * @property {number[]} [addresses] The call stack of compiled code, innermost first.
 * @property {boolean} [thrown] A C++ exception ended it.
 * @property {boolean} [needsRestart]
 *
 * @typedef {Outcome & { ms: number, stdout: string, stderr: string, read?: string, wrote?: string }} Report
 *   It holds the output that was not sent ahead, and the names of files that stood in for input and output.
 *
 * @typedef {{ kind: 'compile-error' | 'not-run', output: string, cause?: Cause, places: Place[] }} BuildError
 * @typedef {{ code: Note['code'], cause: Cause, line: number, column: number }} Remark
 *
 * @typedef {object} Update A message that a Worker sends before its reply.
 * @property {{ loaded: number, total: number }} [loading]
 * @property {{ stdout: string, stderr: string }} [printed]
 * @property {Report} [report]
 *
 * @typedef {object} Requests
 * @property {(sizes: Record<string, number>) => void} load
 * @property {(source: string) => { binary: Uint8Array<ArrayBuffer>, remarks: Remark[] } | { buildError: BuildError }} compile
 * @property {(binary: Uint8Array, addresses: number[]) => number | undefined} locate
 * @property {(code: string | Uint8Array<ArrayBuffer>) => BuildError | undefined} open
 * @property {(inputs: string[], timeLimitMs: number) => void} run
 */

export const MEGABYTE = 2 ** 20;
/** What a WebAssembly memory grows by. */
export const PAGE_BYTES = 65536;
/** The problems' own limit. */
export const MAX_MEMORY = 512 * MEGABYTE;
