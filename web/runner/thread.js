// A Worker in a runner.html of its own, started on demand and again after it was stopped.

/** @import { News, Requests } from './protocol.js' */

/** A job that is given up may still finish in this time, which saves loading its runtime again. */
const GRACE_MS = 300;
const FIRST_PULSE_MS = 30_000;
const PULSE_MS = 3000;

/** The Worker said nothing for too long. */
export class Silence extends Error {}

export class Thread {
  /** What the living Worker has loaded or opened. It is forgotten with the Worker. @type {unknown} */
  holding;

  #entry;
  #sandboxed;
  /** @type {{ frame: HTMLIFrameElement, work: MessagePort, pulse: MessagePort } | undefined} */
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
  take(signal, job) {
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
   * @param {{ onNews?: (news: News) => void, patienceMs?: number }} options Patience starts anew with each report.
   * @returns {Promise<ReturnType<Requests[Op]>>}
   */
  ask(op, args, { onNews, patienceMs } = {}) {
    this.#live ??= this.#start();
    const { work } = this.#live;
    let watchdog = 0;
    return new Promise((resolve, reject) => {
      const watch = () => {
        clearTimeout(watchdog);
        if (patienceMs) watchdog = window.setTimeout(() => reject(new Silence('no answer')), patienceMs);
      };
      this.#fail = reject;
      work.onmessage = ({ data }) => {
        if ('reply' in data) return resolve(data.reply);
        if ('failure' in data) return this.stop(new Error(data.failure));
        if (data.report) watch();
        onNews?.(data);
      };
      work.postMessage({ op, args });
      watch();
    }).finally(() => {
      clearTimeout(watchdog);
      work.onmessage = null;
    });
  }

  /** Whether the frame answers, as it does however busy its Worker is, unless its process has died. */
  hasPulse(patienceMs = PULSE_MS) {
    const pulse = this.#live?.pulse;
    return new Promise((resolve) => {
      if (!pulse) return resolve(false);
      pulse.onmessage = () => resolve(true);
      pulse.postMessage(null);
      setTimeout(resolve, patienceMs, false);
    });
  }

  /** @param {unknown} [reason] What a request under way is rejected with. */
  stop(reason) {
    this.#live?.work.close();
    this.#live?.pulse.close();
    // The Worker ends with its frame.
    this.#live?.frame.remove();
    this.#live = this.holding = undefined;
    this.#fail?.(reason);
  }

  #start() {
    const [work, pulse] = [new MessageChannel(), new MessageChannel()];
    const frame = Object.assign(document.createElement('iframe'), { hidden: true });
    if (this.#sandboxed) frame.sandbox.add('allow-scripts');
    frame.src = new URL('../runner.html', import.meta.url).href;
    const connect = async () => {
      const [entry] = await Promise.all([this.#entry(), new Promise((onload) => Object.assign(frame, { onload }))]);
      if (this.#live?.frame !== frame) return;
      frame.contentWindow?.postMessage(entry, '*', [work.port2, pulse.port2]);
      // A frame reports a load even if there was nothing to load.
      const heard = new Promise((resolve) => pulse.port1.addEventListener('message', resolve));
      const isAlive = await Promise.race([heard, this.hasPulse(FIRST_PULSE_MS)]);
      if (!isAlive) throw new TypeError('runner.html did not load');
    };
    connect().catch((error) => this.#live?.frame === frame && this.stop(error));
    document.body.append(frame);
    return { frame, work: work.port1, pulse: pulse.port1 };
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
