// How a source of each language becomes something that a Worker holds ready to run.

import { inline } from './inline.js';
import { Thread } from './thread.js';

/** @import { Objection } from './protocol.js' */
/** @import { Language, Options } from './runtime.js' */
/** @import { Remark } from './notes.js' */

/**
 * @typedef {object} Build
 * @property {Thread} thread
 * @property {() => Promise<Objection | undefined>} open Readies the thread's Worker, which may be a new one.
 * @property {number} [overtimeMs] Time past the limit for a runtime that stops its own runs.
 * @property {(addresses: number[], signal?: AbortSignal) => Promise<number | undefined>} [locate] Finds the line.
 * @property {Remark[]} [remarks]
 *
 * @typedef {(source: string, options: Options) => Promise<Build | { objection: Objection }>} Builder
 */

/** Long enough for any source on a busy machine. */
const OPENING_MS = 60_000;

/** @param {string} path */
const here = (path) => new URL(path, import.meta.url);

// A Worker that exhausts the JavaScript heap takes its whole process down.
const node = new Thread(() => inline(here('javascript/worker.js')), { sandboxed: true });

/**
 * @param {Thread} thread
 * @param {string | Uint8Array<ArrayBuffer>} code
 * @param {Options} options
 * @returns {Promise<Build | { objection: Objection }>}
 */
async function openIn(thread, code, { signal }) {
  const open = async () => {
    if (thread.holding === code) return;
    thread.holding = undefined;
    await thread.ask('load', []);
    const objection = await thread.ask('open', [code], { patienceMs: OPENING_MS });
    if (!objection) thread.holding = code;
    return objection;
  };
  const objection = await thread.take(signal, open);
  return objection ? { objection } : { thread, open };
}

/** @type {Builder} */
const absent = async () => ({
  objection: { kind: 'not-run', output: '', cause: ['missing', { name: 'this language' }], places: [] },
});

/** @type {Record<Language, Builder>} */
export const LANGUAGES = {
  javascript: (source, options) => openIn(node, source, options),
  python: absent,
  cpp: absent,
};
