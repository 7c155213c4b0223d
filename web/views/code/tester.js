// Runs a program for the judge: on one case, or through a whole check.

import { language as pageLanguage } from '../../lib/language.js';
import { prepare } from '../../runner/runtime.js';
import { word } from '../../runner/wording.js';
import { say } from './phrases.js';

/** @import { Client } from '../../client/client.js' */
/** @import { Program } from '../../runner/program.js' */
/** @import { Result } from '../../runner/runtime.js' */
/** @import { Batch, Run } from '../../client/protocol-check.js' */

/**
 * @typedef {object} Job
 * @property {string} problem
 * @property {'cpp' | 'python' | 'javascript'} language
 * @property {string} source
 * @property {AbortSignal} signal
 * @property {(progress: import('../../runner/runtime.js').Progress) => void} onPreparing
 * @property {(run?: { input: string, timeLimitMs: number }) => void} onRun Called before each run and after the last.
 *
 * @typedef {Omit<Result, 'ending' | 'ms'> & { ending: Result['ending'] | 'refused' }} Reported
 *   What the engine is told of a run. 'refused' is for an edit that did not compile.
 */

/** @typedef {{ input: string, ms: number }} Timing */

/** The judge treats these as crashes. The detail tells them apart. */
const CRASHES = ['out-of-bounds', 'out-of-memory'];
const encoder = new TextEncoder();

/** @param {Reported} result */
function endingOf({ ending, cause }) {
  if (CRASHES.includes(ending)) return 'crashed';
  // Whether that is the program's fault depends on the case, which the judge knows.
  return ending === 'not-run' && cause?.[0] === 'tooDeep' ? 'too-deep' : ending;
}

/**
 * The outputs are sent as raw bytes after the JSON.
 * @param {Reported[]} results
 */
export function encodeResults(results) {
  const streams = results.map(({ stdout, stderr }) => [encoder.encode(stdout), encoder.encode(stderr)]);
  const bytes = new Uint8Array(streams.flat().reduce((size, { length }) => size + length, 0));
  let offset = 0;
  for (const stream of streams.flat()) {
    bytes.set(stream, offset);
    offset += stream.length;
  }
  const summaries = results.map((result, i) => ({
    ending: endingOf(result),
    detail: result.cause && JSON.stringify(result.cause),
    line: result.line,
    sizes: streams[i]?.map(({ length }) => length),
  }));
  return { summaries, bytes };
}

/** @param {Run | undefined} run The cause is stored untranslated, so that it follows the page's language. */
export function causeOf(run) {
  if (!run?.detail) return '';
  const cause = JSON.parse(run.detail);
  return run.verdict === 'RE' && cause[0] === 'tooDeep' ? say('endlessRecursion') : word(cause);
}

/** @param {Run | undefined} run True if the page itself failed, so that a retry may work. */
export const isPageFailure = (run) =>
  run?.verdict === 'UNJUDGED' && ['runtimeFailed', 'downloadFailed'].includes(JSON.parse(run.detail || '[]')[0]);

/**
 * @param {Program} program
 * @param {Job} job
 * @param {Pick<Batch, 'inputs' | 'timeLimitMs'>} batch
 */
const runBatch = (program, { signal, onRun }, { inputs, timeLimitMs }) =>
  program.run(inputs, { timeLimitMs, signal, onStart: (input) => onRun({ input, timeLimitMs }) }).finally(onRun);

export class Tester {
  #client;
  /** The last program, which need not be compiled again. @type {{ key: string, program: Program } | undefined} */
  #ready;

  /** @param {Client} client */
  constructor(client) {
    this.#client = client;
  }

  /**
   * @param {Job} job
   * @returns {ReturnType<typeof prepare>}
   */
  async prepare({ language, source, signal, onPreparing }) {
    const key = `${language}\n${source}`;
    if (this.#ready?.key === key) return this.#ready;
    this.#ready?.program.close();
    this.#ready = undefined;
    const prepared = await prepare(language, source, { signal, onProgress: onPreparing });
    if (prepared.program) this.#ready = { key, program: prepared.program };
    return prepared;
  }

  /**
   * @param {Program} program
   * @param {Job} job
   * @param {string} input
   */
  async runOne(program, job, input) {
    const { problem, language, signal } = job;
    const { timeLimitMs } = await this.#client.ask('check.limit', { problem, language });
    const batch = { inputs: [input], timeLimitMs };
    let results = await runBatch(program, job, batch);
    // As in a check, a time-out is retried once, in case the machine was busy.
    if (results[0]?.ending === 'timed-out') results = await runBatch(program, job, batch);
    signal.throwIfAborted();
    const { summaries, bytes } = encodeResults(results);
    const run = await this.#client.ask('check.one', { problem, language, case: input, results: summaries }, bytes);
    return { run, whole: /** @type {Result} */ (results[0]) };
  }

  /**
   * Once stopped, it reports what was found until then.
   * @param {Program} program
   * @param {Job} job
   * @param {{ kept: string[], pasted: string, onBatch: (batch: Batch) => void, onTimed?: (run: Timing) => void }} options
   */
  async check(program, job, { kept, pasted, onBatch, onTimed }) {
    const { problem, language, signal } = job;
    let batch = await this.#client.ask('check.start', { problem, language, kept, lang: pageLanguage() }, pasted);
    try {
      while (batch.inputs.length > 0 && !signal.aborted) {
        onBatch(batch);
        const results = await runBatch(program, job, batch);
        if (signal.aborted) break;
        for (const [i, { ms }] of results.entries()) onTimed?.({ input: batch.inputs[i] ?? '', ms });
        const { summaries, bytes } = encodeResults(results);
        batch = await this.#client.ask('check.tell', { results: summaries, lang: pageLanguage() }, bytes);
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    }
    return this.#client.ask('check.finish', { lang: pageLanguage() });
  }
}
