// Holds the position in a replay and advances it over time. Fires "change" on every change of state.

import { reducedMotion } from '../lib/dom.js';
import { lengthOf, pictureOf } from './pictures.js';
import { neighbours } from './positions.js';

/** @import { BoardView } from '../board/view.js' */
/** @import { Replay, Frame } from './replay.js' */

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 20, 50, 200, 1000];
/** Above this speed, steps are not animated and some are skipped. */
const FASTEST_ANIMATED = 8;
// Times are milliseconds at normal speed.
const USUAL_STEP = 700;
const REST = 320;
/** A longer gap between frames means that the tab was hidden. */
const LONGEST_TICK = 500;
const LOOK_AHEAD = 8;

export class Player extends EventTarget {
  /** @type {Replay | undefined} */
  replay;
  /** How many steps have been applied, counting the one in motion. */
  position = 0;
  playing = false;
  speed = 1;
  /** While it is set, time stands still. */
  waiting = false;
  /** @type {Frame | undefined} The frame on the board. It lags behind the position while a page loads. */
  frame;
  #view;
  #onError;
  /** Time since the current step began; unset when it has ended. @type {number | undefined} */
  #elapsed;
  #until = 0;
  #lastTick = 0;
  #ticking = false;
  #fetching = false;

  /**
   * @param {BoardView} view
   * @param {(error: unknown) => void} onError
   */
  constructor(view, onError) {
    super();
    this.#view = view;
    this.#onError = onError;
  }

  /** Whether the board is still waiting for the position's frame. */
  get loading() {
    return this.#fetching && this.replay !== undefined && !this.replay.frameAt(this.position);
  }

  get total() {
    return this.replay?.total ?? 0;
  }

  /**
   * @param {Replay | undefined} replay Loaded at the position. Without one, the board keeps its last picture.
   * @param {number} [position]
   */
  mount(replay, position = 0) {
    this.replay = replay;
    this.frame = undefined;
    this.seek(position);
    const changed = () => this.replay === replay && this.#changed();
    replay?.loadOutline().then(changed, this.#onError);
  }

  /** @param {number} position */
  seek(position) {
    this.playing = false;
    this.#goTo(position, undefined);
  }

  /** @param {number} [until] The position to pause at. */
  play(until = this.total) {
    if (this.total === 0) return;
    this.playing = true;
    this.#until = Math.min(until, this.total);
    const atRest = this.#elapsed === undefined;
    if (atRest && (this.position === this.total || this.position === 0)) this.#goTo(0, 0);
    else if (atRest) this.#goTo(this.position + 1, 0);
    else this.#changed();
  }

  /** The step in motion is finished first. */
  pause() {
    this.playing = false;
    this.#changed();
  }

  toggle() {
    if (this.playing) this.pause();
    else this.play();
  }

  /** @param {1 | -1} direction */
  step(direction) {
    this.playing = false;
    const animated = direction > 0 && this.position < this.total;
    this.#goTo(this.position + direction, animated ? 0 : undefined);
  }

  /** @param {1 | -1} direction Goes to where a turn ends. */
  async turn(direction) {
    const { replay } = this;
    const outline = replay?.outline ?? (await replay?.loadOutline().catch(this.#onError));
    if (!outline || replay !== this.replay) return;
    const [before = 0, after = this.total] = neighbours(outline.turnEnds, this.position);
    const target = direction > 0 ? after : before;
    if (target === this.position + 1) this.step(1);
    else this.seek(target);
  }

  /** @param {number} speed One of SPEEDS. */
  setSpeed(speed) {
    this.speed = speed;
    this.#changed();
  }

  /** @param {1 | -1} direction */
  shiftSpeed(direction) {
    this.setSpeed(SPEEDS[SPEEDS.indexOf(this.speed) + direction] ?? this.speed);
  }

  get #skipping() {
    return this.playing && this.speed > FASTEST_ANIMATED;
  }

  /**
   * @param {number} position
   * @param {number | undefined} elapsed
   */
  #goTo(position, elapsed) {
    this.position = Math.max(0, Math.min(position, this.total));
    this.#elapsed = elapsed;
    this.#present();
    this.#changed();
    if (elapsed !== undefined && !this.#ticking) {
      this.#ticking = true;
      this.#lastTick = performance.now();
      requestAnimationFrame((now) => this.#tick(now));
    }
  }

  #changed() {
    this.dispatchEvent(new Event('change'));
  }

  #present() {
    const frame = this.replay?.frameAt(this.position);
    if (!frame) {
      this.#fetch(this.position);
      return;
    }
    this.frame = frame;
    const elapsed = this.#skipping || reducedMotion.matches ? undefined : this.#elapsed;
    this.#view.show(pictureOf(frame, this.replay?.titles, elapsed));
    if (!this.playing) return;
    // In order, as the engine is quick only going forward.
    const last = Math.min(this.total, this.position + LOOK_AHEAD);
    for (let ahead = this.position + 1; ahead <= last; ahead++) this.#fetch(ahead);
  }

  /**
   * Asks for one page at a time, so that a drag never queues pages that it has already passed.
   * @param {number} position
   */
  async #fetch(position) {
    const { replay } = this;
    if (!replay || this.#fetching || replay.frameAt(position)) return;
    this.#fetching = true;
    try {
      await replay.load(position);
      // Unpacking a crowded board and drawing it would make one long task.
      if (this.playing) await new Promise((resolve) => setTimeout(resolve));
    } catch (error) {
      this.playing = this.#fetching = false;
      this.#elapsed = undefined;
      this.#changed();
      this.#onError(error);
      return;
    } finally {
      this.#fetching = false;
    }
    // If the position has changed meanwhile, this frame is still the closest one loaded.
    const arrived = replay.frameAt(position);
    if (arrived && replay === this.replay && !replay.frameAt(this.position)) {
      this.frame = arrived;
      this.#view.show(pictureOf(arrived, replay.titles));
    }
    this.#present();
    this.#changed();
  }

  /** @param {number} now */
  #tick(now) {
    const passed = Math.max(0, Math.min(now - this.#lastTick, LONGEST_TICK));
    this.#lastTick = now;
    if (this.#elapsed !== undefined && !(this.waiting && this.playing)) {
      if (this.#skipping) this.#skip(this.#elapsed + passed * this.speed);
      else this.#animate(this.#elapsed + passed * Math.min(this.speed, FASTEST_ANIMATED));
    }
    this.#ticking = this.#elapsed !== undefined;
    if (this.#ticking) requestAnimationFrame((next) => this.#tick(next));
  }

  /** @param {number} elapsed */
  #skip(elapsed) {
    const position = this.position + Math.floor(elapsed / USUAL_STEP);
    if (position >= this.#until) this.seek(this.#until);
    else this.#goTo(position, elapsed % USUAL_STEP);
  }

  /** @param {number} elapsed */
  #animate(elapsed) {
    const frame = this.replay?.frameAt(this.position);
    if (!frame) return;
    const overrun = elapsed - lengthOf(frame);
    if (overrun >= 0 && (!this.playing || this.position >= this.#until)) {
      this.seek(this.position);
    } else if (overrun >= (this.position === 0 ? 2 * REST : REST)) {
      this.#goTo(this.position + 1, 0);
    } else {
      this.#elapsed = elapsed;
      this.#present();
    }
  }
}
