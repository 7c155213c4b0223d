// Starts the worker in whichever way the platform has.

/** @import { Report } from './protocol.js' */

/**
 * @typedef {object} Thread
 * @property {(request: Uint8Array) => void} send
 * @property {(busy: boolean) => void} setBusy An idle thread does not keep Node running.
 * @property {() => void} stop
 */

/**
 * @param {string} program The name of the WebAssembly file. Node has no use for any but the engine.
 * @param {(report: Report) => void} receive
 * @returns {Promise<Thread>}
 */
export async function startThread(program, receive) {
  const url = new URL('./worker.js', import.meta.url);
  return url.protocol === 'file:' ? startInNode(url, receive) : startInBrowser(url, program, receive);
}

/**
 * @param {URL} url
 * @param {string} name
 * @param {(report: Report) => void} receive
 * @returns {Thread}
 */
function startInBrowser(url, name, receive) {
  const worker = new Worker(url, { type: 'module', name });
  worker.onerror = (event) => receive({ died: event.message ?? url.pathname });
  worker.onmessage = ({ data }) => {
    if (data.ready) navigator.locks.request(data.ready, () => receive({ died: 'killed' })).catch(() => {});
    receive(data);
  };
  return { send: (request) => worker.postMessage(request), setBusy: () => {}, stop: () => worker.terminate() };
}

/**
 * @param {URL} url
 * @param {(report: Report) => void} receive
 * @returns {Promise<Thread>}
 */
async function startInNode(url, receive) {
  const { Worker } = await import('node:worker_threads');
  // Flags such as --input-type are for the main script, and would stop this one.
  const worker = new Worker(url, { execArgv: [] });
  worker.on('message', receive);
  worker.on('error', (error) => receive({ died: String(error) }));
  worker.on('exit', () => receive({ died: 'exited' }));
  return {
    send: (request) => worker.postMessage(request),
    setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
    stop: () => void worker.terminate(),
  };
}
