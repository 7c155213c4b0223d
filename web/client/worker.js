// Runs the engine, in a Web Worker or a Node worker thread. It answers requests in the order they come.

import '../wasm_exec.js';

/** @import { Report } from './protocol.js' */

/**
 * @typedef {object} EngineGlobals
 * @property {new () => { importObject: WebAssembly.Imports, run(instance: WebAssembly.Instance): Promise<void> }} Go
 * @property {(request: Uint8Array) => Uint8Array} noripanHandle
 */
const engine = /** @type {EngineGlobals} */ (/** @type {unknown} */ (globalThis));
const inNode = import.meta.url.startsWith('file:');
const port = /** @type {MessagePort} */ (
  /** @type {unknown} */ (inNode ? (await import('node:worker_threads')).parentPort : globalThis)
);

/** @param {Report} report */
const send = (report) => port.postMessage(report, 'reply' in report ? [report.reply.buffer] : []);

/**
 * A browser sends no event when it kills a worker, but it does free the worker's locks.
 * @returns {Promise<string>} The name of a lock that is never released, or '' without Web Locks.
 */
function holdLock() {
  if (inNode || !navigator.locks) return Promise.resolve('');
  const name = `noripan-${crypto.randomUUID()}`;
  return new Promise((resolve) => {
    navigator.locks.request(name, () => new Promise(() => resolve(name))).catch(() => resolve(''));
  });
}

const lock = holdLock();

/** @param {WebAssembly.Module} program */
async function start(program) {
  const go = new engine.Go();
  go.run(await WebAssembly.instantiate(program, go.importObject)).finally(() => send({ died: 'exited' }));
  send({ ready: await lock });
}

port.onmessage = async ({ data }) => {
  try {
    if (data instanceof WebAssembly.Module) await start(data);
    else send({ reply: engine.noripanHandle(data) });
  } catch (error) {
    send({ died: String(error) });
  }
};
