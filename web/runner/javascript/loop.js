// A run's event loop. Timers fire in their order, without the wait.

/** @import { Run } from '../worker/run.js' */
/** @typedef {{ due: number, act: () => void, cancelled: boolean, ref(): Timer, unref(): Timer }} Timer */

const { port1, port2 } = new MessageChannel();
const enqueueMicrotask = queueMicrotask.bind(globalThis);

/** Lets every promise that can settle do so. */
const settle = () =>
  new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

export class Loop {
  #run;
  #onUncaught;
  #now = 0;
  /** In the order of firing. @type {Timer[]} */
  #timers = [];
  /** @type {(() => void)[]} */
  #ticks = [];

  /**
   * @param {Run} run
   * @param {(error: unknown) => void} onUncaught
   */
  constructor(run, onUncaught) {
    this.#run = run;
    this.#onUncaught = onUncaught;
  }

  /**
   * @param {() => void} act
   * @returns {Timer}
   */
  after(act, delay = 0) {
    const timer = { due: this.#now + delay, act, cancelled: false, ref: () => timer, unref: () => timer };
    this.#timers.splice(this.#timers.findLastIndex(({ due }) => due <= timer.due) + 1, 0, timer);
    return timer;
  }

  /**
   * @param {() => void} act
   * @param {number} delay
   */
  every(act, delay) {
    const again = () => {
      if (timer.cancelled) return;
      this.after(again, delay);
      act();
    };
    const timer = this.after(again, delay);
    return timer;
  }

  /** @param {() => void} act */
  nextTick(act) {
    this.#ticks.push(act);
    enqueueMicrotask(() => this.#attempt(() => {}));
  }

  /**
   * @param {() => void} first
   * @param {() => void} last Called once nothing is left to do.
   */
  async drain(first, last) {
    this.#attempt(first);
    await settle();
    while (this.#timers.length > 0 && !this.#run.outcome) {
      const timer = this.#timers.shift();
      if (!timer || timer.cancelled) continue;
      this.#now = timer.due;
      this.#attempt(timer.act);
      await settle();
    }
    // A rejection that nothing handles is announced a task later.
    await settle();
    this.#attempt(last);
  }

  /** @param {() => void} act */
  #attempt(act) {
    try {
      if (!this.#run.outcome) act();
      while (this.#ticks.length > 0 && !this.#run.outcome) this.#ticks.shift()?.();
    } catch (error) {
      this.#onUncaught(error);
    }
  }
}
