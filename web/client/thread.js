// Starts the engine's worker in a browser or Node, and compiles the WebAssembly meanwhile.

/** @import { Report } from './protocol.js' */

/**
 * @typedef {object} Thread
 * @property {(message: WebAssembly.Module | Uint8Array) => void} send The program first, then requests.
 * @property {(busy: boolean) => void} setBusy An idle thread does not keep Node running.
 * @property {() => void} stop
 */

/**
 * @param {(report: Report) => void} receive
 * @returns {Promise<Thread>}
 */
export async function startThread(receive) {
  const [script, file] = [new URL('./worker.js', import.meta.url), new URL('../engine.wasm', import.meta.url)];
  const inNode = script.protocol === 'file:';
  const thread = inNode ? await startInNode(script, receive) : startInBrowser(script, receive);
  (inNode ? compileFile(file) : compileDownload(file))
    .then(thread.send)
    .catch((error) => receive({ died: String(error) }));
  return thread;
}

/** @param {URL} url */
const compileFile = async (url) => WebAssembly.compile(await (await import('node:fs/promises')).readFile(url));

/** @param {URL} url */
async function compileDownload(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url.pathname}: ${response.status}`);
  // Streaming needs the right media type, which not every static host sends.
  return response.headers.get('content-type') === 'application/wasm'
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * @param {URL} url
 * @param {(report: Report) => void} receive
 * @returns {Thread}
 */
function startInBrowser(url, receive) {
  const worker = new Worker(url, { type: 'module' });
  worker.onerror = (event) => receive({ died: event.message ?? url.pathname });
  worker.onmessage = ({ data }) => {
    if (data.ready) navigator.locks.request(data.ready, () => receive({ died: 'killed' })).catch(() => {});
    receive(data);
  };
  return { send: (message) => worker.postMessage(message), setBusy: () => {}, stop: () => worker.terminate() };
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
    send: (message) => worker.postMessage(message),
    setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
    stop: () => void worker.terminate(),
  };
}
