// Two games as one film: the right one, and beside it a mistake's or a program's own.

import { Reel } from '../player/reel.js';
import { language } from '../shell/language.js';
import { say } from './words.js';

/** @import { Client } from '../client/client.js' */
/** @import { Film, Frame } from '../player/reel.js' */
/** @import { Target } from './parts.js' */
/** @import { Comparison } from './protocol.js' */

/** @param {Target} target A trace crosses as raw bytes after the case. */
const inputOf = ({ input, trace }) => (trace === undefined ? input : `${input}\0${trace}`);

/**
 * @param {Client} judge
 * @param {Target} target
 */
export function compare(judge, target) {
  const { problem, reading, got } = target;
  return judge.ask('mistake.compare', { problem, reading, got, lang: language() }, inputOf(target));
}

/** @implements {Film} */
export class PairedFilm {
  /** @type {[string, string]} */
  titles;
  /** The position at which the boards first differ, or Infinity. */
  parting;
  isTrace;
  #right;
  #wrong;

  /**
   * @param {Client} judge
   * @param {Target} target
   * @param {Comparison} comparison
   */
  constructor(judge, target, { parting, trace }) {
    const { problem, reading, got } = target;
    const reel = (/** @type {number} */ side) =>
      new Reel(judge, { problem, input: inputOf(target) }, language(), { group: 'mistake', reading, got, side });
    this.#right = reel(0);
    this.#wrong = reel(1);
    this.parting = parting?.position ?? Number.POSITIVE_INFINITY;
    this.isTrace = Boolean(trace);
    this.titles = [say('rightRules'), say(trace ? 'yourProgram' : 'withMistake')];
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
    // A reel knows its length only once it has a page.
    await Promise.all([this.#right, this.#wrong].map((reel) => reel.total > 0 || reel.load(position)));
    await Promise.all([this.#right, this.#wrong].map((reel) => reel.load(Math.min(position, reel.total))));
  }

  /**
   * @param {number} position
   * @returns {[Frame, Frame] | undefined} A game that is over rests on its last scene, without a sentence.
   */
  sidesAt(position) {
    const [right, wrong] = [this.#right, this.#wrong].map((reel) => {
      const frame = reel.frameAt(Math.min(position, reel.total));
      return frame && position > reel.total ? { ...frame, text: '', keyframes: [] } : frame;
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
    // Before they differ, only a trace has more to say: that a move has no line.
    let text = wrong.text || right.text;
    if (position === this.parting) text = position === 0 ? say('partAtStart') : `${say('partHere')} ${wrong.text}`;
    else if (position > this.parting) text = `${this.titles[wrong.text ? 1 : 0]} · ${wrong.text || right.text}`;
    return { ...right, turn: right.text ? right.turn : wrong.turn, text, beside: wrong };
  }

  /** @param {number} position */
  async stateText(position) {
    const states = [this.#right, this.#wrong].map((reel) => reel.stateText(position));
    return (await Promise.all(states)).map((state, side) => `${this.titles[side]}\n${state}`).join('\n\n');
  }
}
