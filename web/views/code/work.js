// Runs and checks the program, one job at a time, and keeps the outcomes.

import { capitalise, messageOf } from '../../lib/dom.js';
import { markPassed } from '../../lib/passed.js';
import { compareWithKept } from './kept.js';
import { say } from './phrases.js';
import { counterexamples } from './stored.js';
import { causeOf, isPageFailure, Tester } from './tester.js';

/** @import { Client } from '../../client/client.js' */
/** @import { Program } from '../../runner/program.js' */
/** @import { Progress, Refusal } from '../../runner/runtime.js' */
/** @import { CodeDrafts } from './code-drafts.js' */
/** @import { Comparison } from './kept.js' */
/** @import { Batch, Report, Run } from '../../client/protocol-check.js' */
/** @import { Job, Timing } from './tester.js' */

/**
 * @typedef {object} Outcome
 * @property {'check' | 'run'} of
 * @property {string} source
 * @property {'empty' | 'java' | 'stopped'} [skipReason]
 * @property {Refusal} [refusal]
 * @property {string} [failure] An error in the page, not in the program.
 * @property {Program} [program]
 * @property {Report} [report]
 * @property {Comparison} [comparison]
 * @property {Timing} [slowest]
 * @property {string} [trace] What the program printed on the case of the report's trace.
 * @property {Run} [run]
 * @property {{ stdout: string, stderr: string }} [whole] The run's full output.
 * @property {Stall} [stall] The run that Stop cut short.
 *
 * @typedef {{ input: string, timeLimitMs: number, seconds: number }} Stall A run that is taking long.
 * @typedef {{ preparing?: Progress, batch?: Batch }} Activity
 */

/** A right program rarely takes this long on one input. */
const STALL_MS = 2000;

/** Fires "change" when work starts or ends. */
export class Work extends EventTarget {
  /** @type {Activity | undefined} */
  activity;
  #codeDrafts;
  #tester;
  /** @type {{ key?: string, stopper: AbortController, stall?: Stall } | undefined} */
  #current;
  /** @type {{ input: string, timeLimitMs: number, since: number } | undefined} */
  #running;
  /** By the draft's key. A run keeps the last check. @type {Map<string, { latest: Outcome, check?: Outcome }>} */
  #outcomes = new Map();

  /**
   * @param {CodeDrafts} codeDrafts
   * @param {Client} client
   */
  constructor(codeDrafts, client) {
    super();
    this.#codeDrafts = codeDrafts;
    this.#tester = new Tester(client);
    codeDrafts.addEventListener('change', () => {
      if ((this.#current?.key ?? codeDrafts.key) !== codeDrafts.key) this.stop();
    });
  }

  get outcomes() {
    return this.#outcomes.get(this.#codeDrafts.key);
  }

  /** @returns {Stall | undefined} */
  get stall() {
    if (!this.#running) return undefined;
    const { since, ...run } = this.#running;
    const waited = performance.now() - since;
    return waited < STALL_MS ? undefined : { ...run, seconds: Math.floor(waited / 1000) };
  }

  stop() {
    if (!this.#current) return;
    this.#current.stall ??= this.stall;
    this.#current.stopper.abort();
  }

  /** @param {string} input */
  run(input) {
    return this.#perform('run', (program, job) => this.#tester.runOne(program, job, input));
  }

  /** @param {string} pasted The text of the input box. */
  check(pasted) {
    return this.#perform('check', async (program, job) => {
      job.signal.throwIfAborted();
      const { key, solution } = this.#codeDrafts;
      const before = counterexamples.get(key);
      const kept = before.cases.map(({ input }) => input);
      const onBatch = (/** @type {Batch} */ batch) => this.#setActivity({ batch });
      /** @type {Timing | undefined} */
      let slowest;
      const onTimed = (/** @type {Timing} */ run) => {
        // The first run also warms the runtime up, so its time does not count.
        if (!slowest || run.ms > slowest.ms) slowest = slowest ? run : { ...run, ms: 0 };
      };
      const report = await this.#tester.check(program, job, { kept, pasted, onBatch, onTimed });
      /** @type {Partial<Outcome>} */
      const outcome = { report, slowest, skipReason: job.signal.aborted ? 'stopped' : undefined };
      if (solution === undefined) {
        const compared = compareWithKept(before, report);
        counterexamples.set(key, compared.kept);
        outcome.comparison = compared.comparison;
        if (report.verdict === 'AC' && !job.signal.aborted) markPassed(job.problem);
      }
      if (report.trace?.differs && !job.signal.aborted) {
        const again = await this.#tester.runOne(program, job, report.trace.input).catch(() => undefined);
        outcome.trace = again?.whole.stderr;
      }
      return outcome;
    });
  }

  /**
   * @param {Outcome['of']} of
   * @param {(program: Program, job: Job) => Promise<Partial<Outcome>>} act
   * @returns {Promise<Outcome | undefined>} Nothing if other work is under way, or another draft has been opened.
   */
  async #perform(of, act) {
    if (this.#current) return undefined;
    this.#current = { stopper: new AbortController() };
    this.activity = {};
    this.dispatchEvent(new Event('change'));

    await this.#codeDrafts.arriving;
    const { key, source } = this.#codeDrafts;
    this.#current.key = key;
    const { signal } = this.#current.stopper;
    /** @type {Partial<Outcome>} */
    const found = await this.#attempt(act, signal).catch((error) =>
      signal.aborted ? { skipReason: 'stopped' } : { failure: messageOf(error) },
    );
    const latest = { of, source, stall: this.#current.stall, ...found };
    this.#outcomes.set(key, { latest, check: latest.report ? latest : this.#outcomes.get(key)?.check });
    this.#current = this.activity = undefined;
    this.dispatchEvent(new Event('change'));
    return key === this.#codeDrafts.key ? latest : undefined;
  }

  /**
   * @param {(program: Program, job: Job) => Promise<Partial<Outcome>>} act
   * @param {AbortSignal} signal
   * @returns {Promise<Partial<Outcome>>}
   */
  async #attempt(act, signal) {
    const { problem, language, source } = this.#codeDrafts;
    if (language === 'java') return { skipReason: 'java' };
    if (!source.trim()) return { skipReason: 'empty' };
    /** @type {Job} */
    const job = {
      problem,
      language,
      source,
      signal,
      onPreparing: (preparing) => this.#setActivity({ preparing }),
      onRun: (run) => {
        this.#running = run && { ...run, since: performance.now() };
      },
    };
    const prepared = await this.#tester.prepare(job);
    if (prepared.refusal) return prepared;
    this.#setActivity({});
    return { program: prepared.program, ...(await act(prepared.program, job)) };
  }

  /** @param {Activity} activity */
  #setActivity(activity) {
    if (this.#current) this.activity = activity;
  }
}

/** @param {Outcome | undefined} outcome */
export function whyNotRun(outcome) {
  if (!outcome) return say('busy');
  const cause = outcome.refusal?.message ?? outcome.failure;
  return cause ? capitalise(cause) : say(outcome.skipReason ?? 'stopped');
}

/**
 * True if the page failed, as in a cut download. A refusal with a place is about the program instead.
 * @param {Outcome} outcome
 */
export const isWorthRetrying = ({ failure, refusal, run, report }) =>
  Boolean(failure) ||
  (refusal?.kind === 'not-run' && refusal.places.length === 0) ||
  isPageFailure(run ?? report?.unrun);

/**
 * What to mark in the editor.
 * @param {Outcome} outcome
 * @returns {{ line: number, column?: number, message: string }[]}
 */
export function errorsOf({ refusal, report, run }) {
  if (refusal) return refusal.places;
  const runs = [run, ...(report?.counterexamples ?? []), report?.unrun];
  const errors = runs.flatMap((one) => (one?.line ? [{ line: one.line, message: causeOf(one) }] : []));
  return errors.filter(({ line }, i) => errors.findIndex((other) => other.line === line) === i);
}
