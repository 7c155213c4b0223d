// Runs the engine, in a Web Worker or a Node worker thread. It answers requests in the order they come.

import '../wasm_exec.js';

/** @import { Report } from './protocol.js' */

/**
 * @typedef {object} EngineGlobals
 * @property {new () => { importObject: WebAssembly.Imports, run(instance: WebAssembly.Instance): Promise<void> }} Go
 * @property {string} [name] The worker's, which is that of the file to run.
 * @property {(request: Uint8Array) => Uint8Array} noripanHandle
 */
const engine = /** @type {EngineGlobals} */ (/** @type {unknown} */ (globalThis));
const url = new URL(`../${engine.name || 'engine'}.wasm`, import.meta.url);
const inNode = url.protocol === 'file:';
const port = /** @type {MessagePort} */ (
  /** @type {unknown} */ (inNode ? (await import('node:worker_threads')).parentPort : globalThis)
);

/** @param {Report} report */
const send = (report) => port.postMessage(report, 'reply' in report ? [report.reply.buffer] : []);

async function compile() {
  if (inNode) return WebAssembly.compile(await (await import('node:fs/promises')).readFile(url));
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url.pathname}: ${response.status}`);
  // Streaming insists on the right media type, which not every static host sends.
  return response.headers.get('content-type') === 'application/wasm'
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * A browser sends no event when it kills a worker, but it does free the worker's locks.
 * @returns {Promise<string>} The name of a lock held for life, or '' where there are none.
 */
function holdLock() {
  if (inNode || !navigator.locks) return Promise.resolve('');
  const name = `noripan-${crypto.randomUUID()}`;
  return new Promise((resolve) => {
    navigator.locks.request(name, () => new Promise(() => resolve(name))).catch(() => resolve(''));
  });
}

try {
  const lock = holdLock();
  const go = new engine.Go();
  go.run(await WebAssembly.instantiate(await compile(), go.importObject)).finally(() => send({ died: 'exited' }));
  port.onmessage = ({ data }) => {
    try {
      send({ reply: engine.noripanHandle(data) });
    } catch (error) {
      send({ died: String(error) });
    }
  };
  send({ ready: await lock });
} catch (error) {
  send({ died: String(error) });
}
