// One run, in any language: its input, output, files and outcome.

import { MEGABYTE } from '../protocol.js';
import { notRun } from './outcomes.js';

/** @import { Update, Outcome, Report } from '../protocol.js' */

// The command line's limits. Standard error is merely cut, keeping the end, where a traceback is.
const MAX_STDOUT = 8 * MEGABYTE;
const MAX_STDERR = 2 * MEGABYTE;
const KEPT_END = 8 << 10;

// Output is sent as it is printed, so that it is not lost if the run is killed.
const EAGER_WRITES = 200;
const SEND_EVERY_MS = 20;

const now = performance.now.bind(performance);

/** Thrown to end the program. The reason is in `Run.outcome`. */
export const HALT = Symbol('halt');

export class Run {
  /** The first outcome is final, even if the program catches HALT. @type {Outcome | undefined} */
  outcome;

  #send;
  #started = now();
  #sent = this.#started;
  #writes = 0;
  #unsent = { stdout: '', stderr: '' };
  #sizes = { stdout: 0, stderr: 0, files: 0 };
  #stderrEnd = '';
  /** @type {string | undefined} */
  #read;
  /** @type {Map<string, string>} */
  #written = new Map();

  /**
   * @param {string} input
   * @param {number} timeLimitMs
   * @param {(update: Update) => void} send
   */
  constructor(input, timeLimitMs, send) {
    this.input = input;
    this.timeLimitMs = timeLimitMs;
    this.#send = send;
  }

  get ms() {
    return now() - this.#started;
  }

  /**
   * @param {Outcome} outcome
   * @returns {never}
   */
  halt(outcome) {
    this.outcome ??= outcome;
    throw HALT;
  }

  /** @param {string} text */
  print(text) {
    this.#count('stdout', text);
    this.#unsent.stdout += text;
    this.#sendAhead();
  }

  /** @param {string} text */
  printError(text) {
    if (this.outcome) throw HALT;
    const room = Math.max(MAX_STDERR - this.#sizes.stderr, 0);
    this.#sizes.stderr += text.length;
    if (text.length > room) this.#stderrEnd += text.slice(room);
    if (this.#stderrEnd.length > 2 * KEPT_END) this.#stderrEnd = this.#stderrEnd.slice(-KEPT_END);
    if (room === 0) return;
    this.#unsent.stderr += text.slice(0, room);
    this.#sendAhead();
  }

  /** @param {string} path Whatever its name, the file holds the input. */
  openToRead(path) {
    if (this.#written.has(path)) this.halt(notRun('readsBack', { name: path }));
    if (!/(^|\/)dev\/(stdin|fd\/0)$/.test(path)) this.#read ??= path;
  }

  /**
   * @param {string} path
   * @returns {(text: string) => void}
   */
  openToWrite(path) {
    const device = /(?:^|\/)dev\/(stdout|stderr|null)$/.exec(path)?.[1];
    if (device === 'stdout') return (text) => this.print(text);
    if (device === 'stderr') return (text) => this.printError(text);
    if (device) return () => {};
    this.#written.set(path, this.#written.get(path) ?? '');
    return (text) => {
      this.#count('files', text);
      this.#written.set(path, this.#written.get(path) + text);
    };
  }

  /**
   * @param {Outcome} outcome
   * @returns {Report}
   */
  report(outcome) {
    let { stdout, stderr } = this.#unsent;
    if (this.#stderrEnd) stderr += `\n…\n${this.#stderrEnd}`;
    const filed = this.#sizes.stdout === 0 ? [...this.#written].find(([, text]) => text) : undefined;
    if (filed) stdout = filed[1];
    return { ...outcome, ms: this.ms, stdout, stderr, read: this.#read, wrote: filed?.[0] };
  }

  /**
   * @param {'stdout' | 'files'} kind
   * @param {string} text
   */
  #count(kind, text) {
    if (this.outcome) throw HALT;
    this.#sizes[kind] += text.length;
    if (this.#sizes[kind] <= MAX_STDOUT) return;
    this.halt({ ending: 'flooded', cause: ['tooMuchText', { megabytes: MAX_STDOUT / MEGABYTE }] });
  }

  #sendAhead() {
    if (++this.#writes > EAGER_WRITES && now() - this.#sent < SEND_EVERY_MS) return;
    this.#send({ printed: this.#unsent });
    this.#unsent = { stdout: '', stderr: '' };
    this.#sent = now();
  }
}

/**
 * Decodes a stream whose writes may split a character.
 * @param {(text: string) => void} print
 * @returns {(bytes: Uint8Array) => void}
 */
export function decoding(print) {
  const decoder = new TextDecoder();
  return (bytes) => print(decoder.decode(bytes, { stream: true }));
}
