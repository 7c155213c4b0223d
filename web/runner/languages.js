// For each language, builds a source and opens it in a Worker.

import { packagesReady } from '../lib/packages.js';
import { loadRuntime } from './download.js';
import { inline } from './inline.js';
import { codeOnly } from './notes.js';
import { abortable, Thread } from './thread.js';
import { notRun } from './worker/outcomes.js';

/** @import { BuildError, Outcome, Remark } from './protocol.js' */
/** @import { Language, Options } from './runtime.js' */

/**
 * @typedef {object} Build
 * @property {Thread} thread
 * @property {() => Promise<unknown>} open Readies the thread's Worker, which may be a new one.
 * @property {number} [overtimeMs] Time past the limit for a runtime that stops its own runs.
 * @property {(outcome: Outcome, signal: AbortSignal) => Promise<Partial<Outcome>>} [explain] Adds the source line.
 * @property {Remark[]} [remarks]
 *
 * @typedef {(source: string, options: Options) => Promise<Build | { buildError: BuildError }>} Builder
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
  async javascript(source, options) {
    await load(node, options);
    return openIn(node, source, options.signal);
  },

  async python(source, options) {
    await load(pyodide, options);
    return { overtimeMs: 1500, ...(await openIn(pyodide, source, options.signal)) };
  },

  async cpp(source, { onProgress, signal }) {
    await load(clang, { onProgress, signal });
    onProgress?.({ stage: 'compiling' });
    const compiled = await clang.enqueue(signal, async () => {
      await loadRuntime(clang);
      return clang.ask('compile', [source], { timeoutMs: COMPILING_MS });
    });
    if ('buildError' in compiled) return compiled;
    const { binary, remarks } = compiled;
    return { remarks, explain: explainer(source, binary), ...(await openIn(wasi, binary, signal)) };
  },
};

/**
 * @param {Thread} thread
 * @param {Options} options
 */
async function load(thread, { onProgress, signal }) {
  const { sizes } = await abortable(
    packagesReady(() => onProgress?.({ stage: 'installing' })),
    signal,
  );
  /** @param {import('./protocol.js').Update} update */
  const onUpdate = ({ loading }) => loading && onProgress?.({ stage: 'loading', ...loading });
  await thread.enqueue(signal, () => loadRuntime(thread, sizes, onUpdate));
}

/**
 * @param {Thread} thread
 * @param {string | Uint8Array<ArrayBuffer>} code
 * @param {AbortSignal | undefined} signal
 * @returns {Promise<Build | { buildError: BuildError }>}
 */
async function openIn(thread, code, signal) {
  const open = async () => {
    if (thread.openProgram === code) return;
    thread.openProgram = undefined;
    await loadRuntime(thread);
    const buildError = await thread.ask('open', [code], { timeoutMs: OPENING_MS });
    if (!buildError) thread.openProgram = code;
    return buildError;
  };
  const buildError = await thread.enqueue(signal, open);
  return buildError ? { buildError } : { thread, open };
}

/**
 * @param {string} source
 * @param {Uint8Array} binary
 * @returns {Build['explain']}
 */
function explainer(source, binary) {
  const catches = /\bcatch\s*\(/.test(codeOnly(source));
  /** Shrinking meets the same crash again and again. @type {Map<string, number | undefined>} */
  const lines = new Map();
  return async ({ addresses, line, thrown }, signal) => {
    if (!addresses || line) return {};
    const key = String(addresses);
    const locate = async () => {
      await loadRuntime(clang);
      lines.set(key, await clang.ask('locate', [binary, addresses], { timeoutMs: OPENING_MS }));
    };
    // The outcome is still valid without a line.
    if (!lines.has(key)) await clang.enqueue(signal, locate).catch(() => {});
    return { line: lines.get(key), ...(thrown && catches ? notRun('noCatching') : {}) };
  };
}
