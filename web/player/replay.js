// The steps of one case, fetched from the engine a page at a time.

import { applyChange, sceneOf } from '../client/changes.js';
import { runningTotals } from '../client/packed.js';

/** @import { Client } from '../client/client.js' */
/** @import { Motion, Results, Scene } from '../client/protocol.js' */

/**
 * @typedef {object} Frame A position in the solution, with the step that led to it.
 * @property {Scene} scene The scene after the step.
 * @property {number} turn 0 at the start.
 * @property {string} text
 * @property {{ motion: Motion, from: Scene, to: Scene }[]} keyframes
 * @property {number} [size] About the most bytes that its scenes take.
 * @property {Frame} [beside] The same position on a second board.
 */

/**
 * @typedef {Omit<Results['outline'], 'turnEnds' | 'series'> & { turnEnds: Float64Array, series: Float64Array }} Outline
 *   The series has a number for each position, or none.
 */

/**
 * @typedef {object} Replay What the player plays. An EngineReplay is one; a view may make another kind.
 * @property {number} total
 * @property {(position: number) => Frame | undefined} frameAt
 * @property {(position: number) => Promise<void>} load
 * @property {Outline | undefined} outline
 * @property {() => Promise<Outline>} loadOutline
 * @property {(position: number) => Promise<string>} stateText
 * @property {(chosen: number[]) => Promise<Float64Array>} [matches] If its outline has facets.
 * @property {(positions: number[]) => Promise<string[]>} [sentences] If that is quicker than loading their frames.
 * @property {string} [opening] Replaces the usual sentence before the first step.
 * @property {string} [seriesName] If its outline's series is not the family's.
 * @property {[string, string]} [titles] Of the two boards, if its frames have a second.
 * @property {number} [firstDifference] The position at which two boards first differ.
 */

/**
 * @typedef {object} Page
 * @property {number} from The position before its steps.
 * @property {number} to
 * @property {Frame[]} frames From `from` to `to`.
 * @property {number} size
 */

/** Small enough to arrive within one animation frame. The engine sends fewer steps of a large board. */
const PAGE_STEPS = 16;
/** The fewest pages hold all that the player looks ahead to, even at one step each. */
const KEPT = { fewest: 10, most: 64, size: 64 << 20 };

export class EngineReplay {
  total = 0;
  reason = '';
  /** @type {Outline | undefined} */
  outline;
  #client;
  #request;
  #input;
  #group;
  /** @type {Page[]} Oldest first. */
  #pages = [];
  /** How many steps the engine last thought enough for a page. */
  #pageSteps = PAGE_STEPS;
  /** @type {Promise<void> | undefined} */
  #loading;

  /**
   * @param {Client} client
   * @param {{ problem: string, input: string }} of
   * @param {string} lang
   * @param {{ group?: string } & Record<string, unknown>} [source] For other steps than the solution's: the group
   *   of requests that replays them, and its own fields.
   */
  constructor(client, { problem, input }, lang, { group, ...fields } = {}) {
    this.#client = client;
    this.#group = group;
    this.#request = { ...fields, problem, lang };
    this.#input = input;
  }

  /**
   * @param {number} position How many steps have been applied.
   * @returns {Frame | undefined} Nothing until it is loaded.
   */
  frameAt(position) {
    const page = this.#pages.find(({ from, to }) => (from < position || from === 0) && position <= to);
    return page?.frames[position - page.from];
  }

  /** @param {number} position */
  async load(position) {
    // One page at a time, as the one on its way may hold this position too.
    while (this.#loading) await this.#loading.catch(() => {});
    if (this.frameAt(position)) return;
    this.#loading = this.#fetch(position).finally(() => {
      this.#loading = undefined;
    });
    await this.#loading;
  }

  async loadOutline() {
    if (this.outline) return this.outline;
    const { turnEnds, series, ...rest } = await this.#ask('outline');
    this.outline ??= { ...rest, turnEnds: runningTotals(turnEnds), series: runningTotals(series) };
    return this.outline;
  }

  /** @param {number[]} positions In order, and after the start. */
  async sentences(positions) {
    return (await this.#ask('sentences', { steps: positions.map((position) => position - 1) })).texts;
  }

  /** @param {number} position */
  async stateText(position) {
    return (await this.#ask('state', { from: position })).state;
  }

  /**
   * @param {number[]} chosen For each facet, the index of a filter, or -1 for any.
   * @returns {Promise<Float64Array>} The positions that the kept steps lead to.
   */
  async matches(chosen) {
    return runningTotals((await this.#ask('matches', { chosen })).kept);
  }

  /**
   * @template {'frames' | 'sentences' | 'outline' | 'matches' | 'state'} Verb
   * @param {Verb} verb
   * @param {object} [fields]
   */
  #ask(verb, fields) {
    const op = /** @type {Verb} */ (this.#group ? `${this.#group}.${verb}` : verb);
    return this.#client.ask(op, { ...this.#request, ...fields }, this.#input);
  }

  /** @param {number} position */
  async #fetch(position) {
    const step = Math.max(0, position - 1);
    // Carrying on from a kept page spares the engine from going back, which plays the game again.
    const ends = this.#pages.map(({ to }) => to).filter((to) => to <= step);
    await this.#fetchPage(Math.max(step - (step % this.#pageSteps), ...ends));
    if (position <= this.total && !this.frameAt(position)) await this.#fetchPage(step);
  }

  /** @param {number} from */
  async #fetchPage(from) {
    const { total, reason, start, steps } = await this.#ask('frames', { from, count: PAGE_STEPS });
    this.total = total;
    this.reason = reason;
    if (from + steps.length < total) this.#pageSteps = steps.length;

    let scene = sceneOf(start, (this.frameAt(from) ?? this.#pages.at(-1)?.frames.at(-1))?.scene);
    /** @type {Frame[]} */
    const frames = [{ scene, turn: 0, text: '', keyframes: [] }];
    for (const { turn, text, size, keyframes: changes } of steps) {
      const keyframes = changes.map((change) => {
        const from = scene;
        scene = applyChange(from, change);
        return { motion: change.motion ?? 'hold', from, to: scene };
      });
      frames.push({ scene, turn, text, size, keyframes });
    }

    const pages = this.#pages;
    pages.push({ from, to: from + steps.length, frames, size: sizeOf(frames) });
    while (pages.length > KEPT.most || (pages.length > KEPT.fewest && sizeOf(pages) > KEPT.size)) pages.shift();
  }
}

/** @param {{ size?: number }[]} parts */
const sizeOf = (parts) => parts.reduce((sum, { size = 0 }) => sum + size, 0);
