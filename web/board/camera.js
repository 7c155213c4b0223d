// Which part of a large board is in view. Places are in cells, from the board's top left corner.

import { clamp, ease, lerp } from './easing.js';
import { progressOf } from './motions.js';

/** @import { Scene } from '../client/protocol.js' */
/** @import { Moving } from './motions.js' */

/** In CSS pixels. */
export const CLOSEST = 72;
const CLOSE_UP = 44;
/** Below these cell sizes, a board with a focus opens close up. */
const SMALLEST_WHOLE = { numbers: 17, tiles: 5 };
/** The focus roams this share of the view before the view moves. */
const SLACK = 0.35;

export class Camera {
  /** The cell size that the user chose. Less than what fits shows the whole board. @type {number | undefined} */
  cell;
  /** @type {{ x: number, y: number } | undefined} */
  centre;
  following = true;
  #board = '';

  /**
   * @param {Scene} scene
   * @param {number} fitting The cell size at which the whole board fits.
   */
  cellFor({ ground, numbers, focus }, fitting) {
    const board = [ground.rows, ground.cols, ground.margin].join();
    if (board !== this.#board)
      [this.#board, this.cell, this.centre, this.following] = [board, undefined, undefined, true];
    const opensClose = focus && fitting < SMALLEST_WHOLE[numbers?.length ? 'numbers' : 'tiles'];
    return Math.max(fitting, this.cell ?? (opensClose ? CLOSE_UP : 0));
  }

  /**
   * Moves the centre after the focus, and keeps the view on the board.
   * @param {Scene} scene
   * @param {Moving | undefined} moving
   * @param {number} across How many cells the view holds.
   * @param {number} high
   */
  aim({ ground, focus }, moving, across, high) {
    const { rows, cols, margin = 0 } = ground;
    let { x, y } = this.centre ?? { x: cols / 2, y: rows / 2 };
    if (focus && this.following) {
      const from = moving?.from.focus ?? focus;
      const t = ease(progressOf(moving));
      const [toX, toY] = [lerp(from.col, focus.col, t) + 0.5, lerp(from.row, focus.row, t) + 0.5];
      const jumped = !this.centre || Math.abs(toX - x) > across / 2 || Math.abs(toY - y) > high / 2;
      x = near(x, toX, jumped ? 0 : SLACK * across);
      y = near(y, toY, jumped ? 0 : SLACK * high);
    }
    this.centre = {
      x: near(x, cols / 2, Math.max(0, cols + 2 * margin - across)),
      y: near(y, rows / 2, Math.max(0, rows + 2 * margin - high)),
    };
    return this.centre;
  }
}

/** Brings a value into the span round a middle. @type {(value: number, middle: number, span: number) => number} */
const near = (value, middle, span) => middle - span / 2 + clamp(value - middle + span / 2, span);
