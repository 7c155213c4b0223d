// Node's events, the streams of input and output, and readline.

import { Buffer, textOf } from './buffer.js';

/** @import { Loop } from './loop.js' */
/** @typedef {(...values: any[]) => unknown} Listener */

export class EventEmitter {
  /** @type {Map<string, { listener: Listener, once: boolean }[]>} */
  #entries = new Map();

  /** @type {(type: string, listener: Listener, once?: boolean) => this} */
  on(type, listener, once = false) {
    this.#entries.set(type, [...(this.#entries.get(type) ?? []), { listener, once }]);
    return this;
  }

  /** @type {(type: string, listener: Listener) => this} */
  once(type, listener) {
    return this.on(type, listener, true);
  }

  /** @type {(type: string, listener: Listener) => this} */
  off(type, listener) {
    this.#entries.set(type, this.#entries.get(type)?.filter((entry) => entry.listener !== listener) ?? []);
    return this;
  }

  /** @type {(type: string, listener: Listener) => this} */
  addListener(type, listener) {
    return this.on(type, listener);
  }

  /** @type {(type: string, listener: Listener) => this} */
  removeListener(type, listener) {
    return this.off(type, listener);
  }

  /** @param {string} [type] */
  removeAllListeners(type) {
    if (type) this.#entries.delete(type);
    else this.#entries.clear();
    return this;
  }

  /** @type {(type: string, ...values: unknown[]) => boolean} */
  emit(type, ...values) {
    const entries = this.#entries.get(type) ?? [];
    for (const { listener, once } of entries) {
      if (once) this.off(type, listener);
      listener.apply(this, values);
    }
    return entries.length > 0;
  }
}

/** @type {(emitter: EventEmitter, type: string) => Promise<unknown[]>} */
export const once = (emitter, type) => new Promise((resolve) => emitter.once(type, (...values) => resolve(values)));

/** All of the input comes in one chunk, as from a small file. */
export class Readable extends EventEmitter {
  fd = 0;
  #loop;
  #takeRest;
  #flowing = false;
  #asText = false;

  /**
   * @param {Loop} loop
   * @param {() => string} takeRest
   */
  constructor(loop, takeRest) {
    super();
    this.#loop = loop;
    this.#takeRest = takeRest;
  }

  /** @type {(type: string, listener: Listener, once?: boolean) => this} */
  on(type, listener, once) {
    if (type === 'data' || type === 'readable') this.resume();
    return super.on(type, listener, once);
  }

  /** @param {unknown} encoding */
  setEncoding(encoding) {
    this.#asText = Boolean(encoding);
    return this;
  }

  read() {
    const text = this.#takeRest();
    if (!text) return null;
    const chunk = this.#asText ? text : Buffer.from(text);
    this.emit('data', chunk);
    return chunk;
  }

  resume() {
    if (this.#flowing) return this;
    this.#flowing = true;
    this.#loop.after(() => {
      if (!this.emit('readable')) this.read();
      this.#loop.after(() => {
        this.emit('end');
        this.emit('close');
      });
    });
    return this;
  }

  pause() {
    return this;
  }

  destroy() {
    return this.removeAllListeners();
  }

  async *[Symbol.asyncIterator]() {
    const chunk = this.read();
    if (chunk) yield chunk;
  }
}

export class Writable extends EventEmitter {
  /**
   * @param {Loop} loop
   * @param {(text: string) => void} print
   * @param {number} [fd]
   */
  constructor(loop, print, fd) {
    super();
    this.fd = fd;
    /** @type {(chunk: unknown, ...rest: unknown[]) => boolean} */
    this.write = (chunk, ...rest) => {
      print(textOf(chunk));
      const done = rest.at(-1);
      if (typeof done === 'function') loop.nextTick(() => done());
      return true;
    };
  }

  end(chunk = '') {
    this.write(chunk);
  }
}

/** What readline.createInterface returns. */
export class Interface extends EventEmitter {
  #output;
  #prompt;
  #closed = false;
  /** @type {Listener | undefined} */
  #asking;
  /** @type {AsyncIterableIterator<string | undefined> | undefined} */
  #lines;

  /** @param {{ input: Readable, output?: Writable, prompt?: string }} options */
  constructor({ input, output, prompt = '> ' }) {
    super();
    this.#output = output;
    this.#prompt = prompt;
    let unfinished = '';
    // As in Node, the lines of a chunk keep coming after close().
    input.on('data', (chunk) => {
      if (this.#closed) return;
      const lines = textOf(chunk).split(/\r?\n/);
      unfinished = lines.pop() ?? '';
      for (const line of lines) this.#deliver(line);
    });
    input.on('end', () => {
      if (unfinished && !this.#closed) this.#deliver(unfinished);
      this.close();
    });
  }

  get closed() {
    return this.#closed;
  }

  /** @param {string} line */
  #deliver(line) {
    const asking = this.#asking;
    this.#asking = undefined;
    if (asking) asking(line);
    else this.emit('line', line);
  }

  /** @type {(query: string, answer?: Listener) => Promise<string> | undefined} */
  question(query, answer) {
    if (!answer) return new Promise((resolve) => this.question(query, resolve));
    this.#output?.write(query);
    this.#asking = answer;
  }

  /** @param {string} prompt */
  setPrompt(prompt) {
    this.#prompt = prompt;
  }

  prompt() {
    this.#output?.write(this.#prompt);
  }

  pause() {
    return this;
  }

  resume() {
    return this;
  }

  close() {
    if (this.#closed) return;
    this.#closed = true;
    this.emit('close');
  }

  /** As in Node, every loop shares one iterator. After a `break` it gives the lines that it has, and takes no more. */
  [Symbol.asyncIterator]() {
    this.#lines ??= this.#iterate();
    return this.#lines;
  }

  #iterate() {
    /** @type {string[]} */
    const lines = [];
    let wake = () => {};
    let finished = false;
    const finish = () => {
      finished = true;
      wake();
    };
    this.on('line', (line) => finished || (lines.push(line) && wake())).on('close', finish);
    /** @returns {Promise<IteratorResult<string | undefined>>} */
    const next = async () => {
      if (lines.length > 0) return { done: false, value: lines.shift() };
      if (finished || this.#closed) return { done: true, value: undefined };
      return new Promise((resolve) => {
        const earlier = wake;
        wake = () => {
          wake = () => {};
          earlier();
          resolve(next());
        };
      });
    };
    /** @type {AsyncIterableIterator<string | undefined>} */
    const iterator = {
      next,
      async return() {
        finish();
        return { done: true, value: undefined };
      },
      [Symbol.asyncIterator]: () => iterator,
    };
    return iterator;
  }
}
