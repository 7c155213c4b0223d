// A Worker in a runner.html of its own, started on demand and again after it was stopped.

/** @import { Update, Requests } from './protocol.js' */

/** An aborted job gets this long to finish, which saves reloading its runtime. */
const GRACE_MS = 300;
const FIRST_PING_MS = 30_000;
const PING_MS = 3000;

export class NoResponseError extends Error {}

export class Thread {
  /** The program that the Worker has open. Cleared when the Worker stops. @type {unknown} */
  openProgram;

  #entry;
  #sandboxed;
  /** @type {{ frame: HTMLIFrameElement, work: MessagePort, ping: MessagePort } | undefined} */
  #live;
  /** @type {((error: unknown) => void) | undefined} */
  #fail;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {() => string | Promise<string>} entry The URL of a module that exports start(port).
   * @param {{ sandboxed?: boolean }} options A sandboxed frame has no origin and, where the browser
   *   can, a process of its own, which may die without the page.
   */
  constructor(entry, { sandboxed = false } = {}) {
    this.#entry = entry;
    this.#sandboxed = sandboxed;
  }

  /**
   * Does one job at a time. An abort rejects at once.
   * @template T
   * @param {AbortSignal | undefined} signal
   * @param {() => Promise<T>} job
   * @returns {Promise<T>}
   */
  enqueue(signal, job) {
    const turn = this.#queue.then(async () => {
      signal?.throwIfAborted();
      let grace = 0;
      const giveUp = () => {
        grace = window.setTimeout(() => this.stop(signal?.reason), GRACE_MS);
      };
      signal?.addEventListener('abort', giveUp);
      try {
        return await job();
      } finally {
        signal?.removeEventListener('abort', giveUp);
        clearTimeout(grace);
      }
    });
    this.#queue = turn.catch(() => {});
    return abortable(turn, signal);
  }

  /**
   * @template {keyof Requests} Op
   * @param {Op} op
   * @param {Parameters<Requests[Op]>} args
   * @param {{ onUpdate?: (update: Update) => void, timeoutMs?: number }} options Each report resets the timeout.
   * @returns {Promise<ReturnType<Requests[Op]>>}
   */
  ask(op, args, { onUpdate, timeoutMs } = {}) {
    this.#live ??= this.#start();
    const { work } = this.#live;
    let watchdog = 0;
    return new Promise((resolve, reject) => {
      const watch = () => {
        clearTimeout(watchdog);
        if (timeoutMs) watchdog = window.setTimeout(() => reject(new NoResponseError('no answer')), timeoutMs);
      };
      this.#fail = reject;
      work.onmessage = ({ data }) => {
        if ('reply' in data) return resolve(data.reply);
        if ('failure' in data) return this.stop(new Error(data.failure));
        if (data.report) watch();
        onUpdate?.(data);
      };
      work.postMessage({ op, args });
      watch();
    }).finally(() => {
      clearTimeout(watchdog);
      work.onmessage = null;
    });
  }

  /** The frame answers even while its Worker is busy, so no answer means that its process has died. */
  answersPing(timeoutMs = PING_MS) {
    const ping = this.#live?.ping;
    return new Promise((resolve) => {
      if (!ping) return resolve(false);
      ping.onmessage = () => resolve(true);
      ping.postMessage(null);
      setTimeout(resolve, timeoutMs, false);
    });
  }

  /** @param {unknown} [reason] What a request under way is rejected with. */
  stop(reason) {
    this.#live?.work.close();
    this.#live?.ping.close();
    // The Worker ends with its frame.
    this.#live?.frame.remove();
    this.#live = this.openProgram = undefined;
    this.#fail?.(reason);
  }

  #start() {
    const [work, ping] = [new MessageChannel(), new MessageChannel()];
    const frame = Object.assign(document.createElement('iframe'), { hidden: true });
    if (this.#sandboxed) frame.sandbox.add('allow-scripts');
    frame.src = new URL('../runner.html', import.meta.url).href;
    const connect = async () => {
      const [entry] = await Promise.all([this.#entry(), new Promise((onload) => Object.assign(frame, { onload }))]);
      if (this.#live?.frame !== frame) return;
      frame.contentWindow?.postMessage(entry, '*', [work.port2, ping.port2]);
      // A frame reports a load even if there was nothing to load.
      const heard = new Promise((resolve) => ping.port1.addEventListener('message', resolve));
      const isAlive = await Promise.race([heard, this.answersPing(FIRST_PING_MS)]);
      if (!isAlive) throw new TypeError('runner.html did not load');
    };
    connect().catch((error) => this.#live?.frame === frame && this.stop(error));
    document.body.append(frame);
    return { frame, work: work.port1, ping: ping.port1 };
  }
}

/**
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal | undefined} signal
 * @returns {Promise<T>}
 */
export function abortable(promise, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    promise.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}
