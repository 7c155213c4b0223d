// A program that is ready to run, with a watchdog over its runs.

import { messageOf } from '../lib/dom.js';
import { DownloadError } from './download.js';
import { remarkOnFile } from './notes.js';
import { NoResponseError } from './thread.js';
import { word } from './wording.js';
import { failed, notRun, OUT_OF_MEMORY, timedOut } from './worker/outcomes.js';

/** @import { Build } from './languages.js' */
/** @import { Update, Report } from './protocol.js' */
/** @import { Note, Result } from './runtime.js' */

export class Program {
  #source;
  #build;
  #remarks;
  #closing = new AbortController();

  /**
   * @param {string} source
   * @param {Build} build
   */
  constructor(source, build) {
    this.#source = source;
    this.#build = build;
    this.#remarks = new Map(build.remarks?.map((remark) => [remark.code, remark]));
  }

  /**
   * In the page's language. Those about files appear once a run has opened one.
   * @returns {Note[]}
   */
  get notes() {
    return Array.from(this.#remarks.values(), ({ cause, ...rest }) => ({ ...rest, message: word(cause) }));
  }

  /**
   * Runs the inputs in order, and stops after a run that does not end in 'exited' or after a slice of time,
   * so it may return fewer results, but at least one. It rejects only once it is aborted or closed.
   * @param {string[]} inputs
   * @param {{ timeLimitMs: number, signal?: AbortSignal, onStart?: (input: string) => void, findsLine?: boolean }} options
   *   The limit is for each run. Finding the line of a crash takes far longer than a run of C++.
   * @returns {Promise<Result[]>}
   */
  async run(inputs, { timeLimitMs, signal, onStart, findsLine = true }) {
    if (inputs.length === 0) return [];
    const wanted = AbortSignal.any(signal ? [signal, this.#closing.signal] : [this.#closing.signal]);
    const reports = await this.#build.thread.enqueue(wanted, () => this.#watch(inputs, timeLimitMs, onStart));
    const last = reports.at(-1);
    if (last && findsLine) Object.assign(last, await this.#build.explain?.(last, wanted));
    wanted.throwIfAborted();
    return reports.map((report) => this.#resultOf(report));
  }

  /** Stops any run. The language stays loaded for the next program. */
  close() {
    this.#closing.abort();
  }

  /**
   * @param {string[]} inputs
   * @param {number} timeLimitMs
   * @param {(input: string) => void} [onStart]
   */
  async #watch(inputs, timeLimitMs, onStart) {
    const { thread, open, overtimeMs = 0 } = this.#build;
    /** @type {Report[]} */
    const reports = [];
    let [stdout, stderr] = ['', ''];
    const announceNext = () => {
      const next = inputs[reports.length];
      if (next !== undefined) onStart?.(next);
    };
    /** @param {Update} update */
    const onUpdate = ({ report, printed = report }) => {
      stdout += printed?.stdout ?? '';
      stderr += printed?.stderr ?? '';
      if (!report) return;
      reports.push({ ...report, stdout, stderr });
      stdout = stderr = '';
      if (report.ending === 'exited') announceNext();
    };
    try {
      await open();
      announceNext();
      await thread.ask('run', [inputs, timeLimitMs], { onUpdate, timeoutMs: timeLimitMs + overtimeMs });
      if (reports.at(-1)?.needsRestart) thread.stop();
    } catch (error) {
      let outcome = error instanceof DownloadError ? notRun('downloadFailed') : failed(messageOf(error));
      if (error instanceof NoResponseError)
        outcome = (await thread.answersPing()) ? timedOut(timeLimitMs) : OUT_OF_MEMORY;
      thread.stop();
      const underWay = reports.length < inputs.length && reports.every(({ ending }) => ending === 'exited');
      if (underWay)
        reports.push({ ...outcome, stdout, stderr, ms: error instanceof NoResponseError ? timeLimitMs : 0 });
    }
    return reports;
  }

  /**
   * @param {Report} report
   * @returns {Result}
   */
  #resultOf({ ending, stdout, stderr, cause, line, ms, read, wrote }) {
    /** @type {(code: 'reads-file' | 'writes-file', path?: string) => void} */
    const noteFile = (code, path) => {
      if (path && !this.#remarks.has(code)) this.#remarks.set(code, remarkOnFile(this.#source, code, path));
    };
    noteFile('reads-file', read);
    noteFile('writes-file', wrote);
    return { ending, stdout, stderr, cause, line, ms };
  }
}
