// Two games as one replay: the right one, and beside it a mistake's or a program's own.

import { language } from '../lib/language.js';
import { EngineReplay } from '../player/replay.js';
import { say } from './phrases.js';

/** @import { Client } from '../client/client.js' */
/** @import { Replay, Frame } from '../player/replay.js' */
/** @import { Target } from './index.js' */
/** @import { Comparison } from '../client/protocol-mistake.js' */

/** @param {Target} target A trace is sent as raw bytes after the case. */
const inputOf = ({ input, trace }) => (trace === undefined ? input : `${input}\0${trace}`);

/**
 * @param {Client} client
 * @param {Target} target
 */
export function compare(client, target) {
  const { problem, variant, got, difference } = target;
  return client.ask('mistake.compare', { problem, variant, got, difference, lang: language() }, inputOf(target));
}

/** @implements {Replay} */
export class PairedReplay {
  /** @type {[string, string]} */
  titles;
  /** The position at which the boards first differ, or Infinity. */
  firstDifference;
  isTrace;
  #right;
  #wrong;

  /**
   * @param {Client} client
   * @param {Target} target
   * @param {Comparison} comparison
   */
  constructor(client, target, { parting, trace, followed }) {
    const { problem, variant, got, difference } = target;
    const game = { problem, input: inputOf(target) };
    const replay = (/** @type {number} */ side) =>
      new EngineReplay(client, game, language(), { group: 'mistake', variant, got, difference, side });
    this.#right = replay(0);
    this.#wrong = replay(1);
    this.firstDifference = parting?.position ?? Number.POSITIVE_INFINITY;
    this.isTrace = Boolean(trace) || followed;
    this.titles = [say('rightRules'), say(this.isTrace ? 'yourProgram' : 'withMistake')];
  }

  get #longer() {
    return this.#wrong.total > this.#right.total ? this.#wrong : this.#right;
  }

  get total() {
    return this.#longer.total;
  }

  get outline() {
    return this.#longer.outline;
  }

  loadOutline() {
    return this.#longer.loadOutline();
  }

  /** @param {number} position */
  async load(position) {
    // A replay knows its length only once it has a page.
    await Promise.all([this.#right, this.#wrong].map((replay) => replay.total > 0 || replay.load(position)));
    await Promise.all([this.#right, this.#wrong].map((replay) => replay.load(Math.min(position, replay.total))));
  }

  /**
   * @param {number} position
   * @returns {[Frame, Frame] | undefined} A finished game stays on its last scene, with no sentence.
   */
  sidesAt(position) {
    const [right, wrong] = [this.#right, this.#wrong].map((replay) => {
      const frame = replay.frameAt(Math.min(position, replay.total));
      return frame && position > replay.total ? { ...frame, text: '', keyframes: [] } : frame;
    });
    return right && wrong && [right, wrong];
  }

  /**
   * @param {number} position
   * @returns {Frame | undefined}
   */
  frameAt(position) {
    const [right, wrong] = this.sidesAt(position) ?? [];
    if (!right || !wrong) return undefined;
    // Until the first difference the texts match, except that a trace notes a move with no printed line.
    let text = wrong.text || right.text;
    if (position === this.firstDifference)
      text = position === 0 ? say('differsAtStart') : `${say('differsHere')} ${wrong.text}`;
    else if (position > this.firstDifference) text = `${this.titles[wrong.text ? 1 : 0]} · ${wrong.text || right.text}`;
    return { ...right, turn: right.text ? right.turn : wrong.turn, text, beside: wrong };
  }

  /** @param {number} position */
  async stateText(position) {
    const states = [this.#right, this.#wrong].map((replay) => replay.stateText(position));
    return (await Promise.all(states)).map((state, side) => `${this.titles[side]}\n${state}`).join('\n\n');
  }
}
