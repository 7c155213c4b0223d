// The steps of one case, fetched from the engine a page at a time.

/** @import { Client } from '../client/client.js' */
/** @import { Change, Motion, Results, Scene } from '../client/protocol.js' */

/**
 * @typedef {object} Frame A position in the solution, with the step that led to it.
 * @property {Scene} scene The scene after the step.
 * @property {number} turn 0 at the start.
 * @property {string} text
 * @property {{ motion: Motion, from: Scene, to: Scene }[]} keyframes
 * @property {Frame} [beside] The same position on a second board.
 */

/**
 * @typedef {object} Replay What the player plays. An EngineReplay is one; a view may make another kind.
 * @property {number} total
 * @property {(position: number) => Frame | undefined} frameAt
 * @property {(position: number) => Promise<void>} load
 * @property {Results['outline'] | undefined} outline
 * @property {() => Promise<Results['outline']>} loadOutline
 * @property {(position: number) => Promise<string>} stateText
 * @property {(chosen: number[]) => Promise<number[]>} [matches] If its outline has facets.
 * @property {string} [opening] Replaces the usual sentence before the first step.
 * @property {string} [seriesName] If its outline's series is not the family's.
 * @property {[string, string]} [titles] Of the two boards, if its frames have a second.
 * @property {number} [firstDifference] The position at which two boards first differ.
 */

/** Small enough to arrive within one animation frame. */
const PAGE_STEPS = 16;
const KEPT_PAGES = 64;

/** @param {number} position */
const pageOf = (position) => Math.floor(Math.max(0, position - 1) / PAGE_STEPS);

/**
 * @param {Scene} scene
 * @param {Change} change
 * @returns {Scene}
 */
export function applyChange(scene, { ground = scene.ground, pieces = [], marks = [] }) {
  return { ground, marks, pieces: scene.pieces.map((old) => pieces.find(({ id }) => id === old.id) ?? old) };
}

export class EngineReplay {
  total = 0;
  reason = '';
  /** @type {Results['outline'] | undefined} */
  outline;
  #client;
  #request;
  #input;
  #group;
  /** @type {Map<number, Frame[]>} Each starts with the position before its steps. */
  #pages = new Map();
  /** @type {Map<number, Promise<void>>} */
  #loading = new Map();
  /** @type {Scene['ground'] | undefined} */
  #lastGround;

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
    const page = pageOf(position);
    return this.#pages.get(page)?.[position - page * PAGE_STEPS];
  }

  /** @param {number} position */
  async load(position) {
    const page = pageOf(position);
    if (this.#pages.has(page)) return;
    if (!this.#loading.has(page)) {
      const loaded = this.#fetchPage(page).finally(() => this.#loading.delete(page));
      this.#loading.set(page, loaded);
    }
    await this.#loading.get(page);
  }

  async loadOutline() {
    this.outline ??= await this.#ask('outline');
    return this.outline;
  }

  /** @param {number} position */
  async stateText(position) {
    return (await this.#ask('state', { from: position })).state;
  }

  /**
   * @param {number[]} chosen For each facet, the index of a filter, or -1 for any.
   * @returns {Promise<number[]>} The positions that the kept steps lead to.
   */
  async matches(chosen) {
    const { kept } = await this.#ask('matches', { chosen });
    return [...kept.matchAll(/1/g)].map(({ index }) => index + 1);
  }

  /**
   * @template {'frames' | 'outline' | 'matches' | 'state'} Verb
   * @param {Verb} verb
   * @param {object} [fields]
   */
  #ask(verb, fields) {
    const op = /** @type {Verb} */ (this.#group ? `${this.#group}.${verb}` : verb);
    return this.#client.ask(op, { ...this.#request, ...fields }, this.#input);
  }

  /** @param {number} page */
  async #fetchPage(page) {
    const range = { from: page * PAGE_STEPS, count: PAGE_STEPS };
    const { total, reason, start, steps } = await this.#ask('frames', range);
    this.total = total;
    this.reason = reason;

    // The board redraws its ground only for a new object, so an equal one is reused.
    if (JSON.stringify(start.ground) !== JSON.stringify(this.#lastGround)) this.#lastGround = start.ground;
    let scene = /** @type {Scene} */ ({ pieces: [], marks: [], ...start, ground: this.#lastGround });
    /** @type {Frame[]} */
    const frames = [{ scene, turn: 0, text: '', keyframes: [] }];
    for (const { turn, text, keyframes: changes } of steps) {
      const keyframes = changes.map((change) => {
        const from = scene;
        scene = applyChange(from, change);
        return { motion: change.motion ?? 'hold', from, to: scene };
      });
      frames.push({ scene, turn, text, keyframes });
    }

    this.#pages.set(page, frames);
    const [oldest] = this.#pages.keys();
    if (this.#pages.size > KEPT_PAGES && oldest !== undefined) this.#pages.delete(oldest);
  }
}
