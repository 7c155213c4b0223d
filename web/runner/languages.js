// How a source of each language becomes something that a Worker holds ready to run.

import { packagesReady } from '../lib/packages.js';
import { DownloadError, loadRuntime } from './download.js';
import { inline } from './inline.js';
import { bare } from './notes.js';
import { abortable, Thread } from './thread.js';
import { notRun } from './worker/outcomes.js';

/** @import { Objection, Outcome, Remark } from './protocol.js' */
/** @import { Language, Options } from './runtime.js' */

/**
 * @typedef {object} Build
 * @property {Thread} thread
 * @property {() => Promise<unknown>} open Readies the thread's Worker, which may be a new one.
 * @property {number} [overtimeMs] Time past the limit for a runtime that stops its own runs.
 * @property {(outcome: Outcome, signal: AbortSignal) => Promise<Partial<Outcome>>} [explain] What only the source tells.
 * @property {Remark[]} [remarks]
 *
 * @typedef {(source: string, options: Options) => Promise<Build | { objection: Objection }>} Builder
 */

// Long enough for any source on a busy machine.
const OPENING_MS = 60_000;
const COMPILING_MS = 180_000;

/** @param {string} path */
const here = (path) => new URL(path, import.meta.url);

// A Worker that exhausts the JavaScript heap takes its whole process down.
const node = new Thread(() => inline(here('javascript/worker.js')), { sandboxed: true });
const pyodide = new Thread(() => here('python/worker.js').href);
const clang = new Thread(() => here('cpp/compiler.js').href);
const wasi = new Thread(() => here('cpp/worker.js').href);

/** @type {Record<Language, Builder>} */
export const LANGUAGES = {
  javascript: refusingFailedDownloads(async (source, options) => {
    await load(node, options);
    return openIn(node, source, options.signal);
  }),

  python: refusingFailedDownloads(async (source, options) => {
    await load(pyodide, options);
    return { overtimeMs: 1500, ...(await openIn(pyodide, source, options.signal)) };
  }),

  cpp: refusingFailedDownloads(async (source, { onProgress, signal }) => {
    await load(clang, { onProgress, signal });
    onProgress?.({ stage: 'compiling' });
    const compiled = await clang.take(signal, async () => {
      await loadRuntime(clang);
      return clang.ask('compile', [source], { patienceMs: COMPILING_MS });
    });
    if ('objection' in compiled) return compiled;
    const { binary, remarks } = compiled;
    return { remarks, explain: explainer(source, binary), ...(await openIn(wasi, binary, signal)) };
  }),
};

/** @type {(build: Builder) => Builder} */
function refusingFailedDownloads(build) {
  return (source, options) =>
    build(source, options).catch((error) => {
      if (!(error instanceof DownloadError)) throw error;
      return { objection: { kind: 'not-run', output: error.message, cause: ['downloadFailed'], places: [] } };
    });
}

/**
 * @param {Thread} thread
 * @param {Options} options
 */
async function load(thread, { onProgress, signal }) {
  const { sizes } = await abortable(
    packagesReady(() => onProgress?.({ stage: 'installing' })),
    signal,
  );
  /** @param {import('./protocol.js').News} news */
  const onNews = ({ loading }) => loading && onProgress?.({ stage: 'loading', ...loading });
  await thread.take(signal, () => loadRuntime(thread, sizes, onNews));
}

/**
 * @param {Thread} thread
 * @param {string | Uint8Array<ArrayBuffer>} code
 * @param {AbortSignal | undefined} signal
 * @returns {Promise<Build | { objection: Objection }>}
 */
async function openIn(thread, code, signal) {
  const open = async () => {
    if (thread.holding === code) return;
    thread.holding = undefined;
    await loadRuntime(thread);
    const objection = await thread.ask('open', [code], { patienceMs: OPENING_MS });
    if (!objection) thread.holding = code;
    return objection;
  };
  const objection = await thread.take(signal, open);
  return objection ? { objection } : { thread, open };
}

/**
 * @param {string} source
 * @param {Uint8Array} binary
 * @returns {Build['explain']}
 */
function explainer(source, binary) {
  const catches = /\bcatch\s*\(/.test(bare(source));
  /** Shrinking meets the same crash again and again. @type {Map<string, number | undefined>} */
  const lines = new Map();
  return async ({ addresses, line, thrown }, signal) => {
    if (!addresses || line) return {};
    const key = String(addresses);
    const locate = async () => {
      await loadRuntime(clang);
      lines.set(key, await clang.ask('locate', [binary, addresses], { patienceMs: OPENING_MS }));
    };
    // The ending stands without its line.
    if (!lines.has(key)) await clang.take(signal, locate).catch(() => {});
    return { line: lines.get(key), ...(thrown && catches ? notRun('noCatching') : {}) };
  };
}
