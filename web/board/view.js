// The board's canvas. It redraws only when its picture, size or theme changes.

import { freshPen } from './canvas.js';
import { Painter } from './painter.js';
import { onAppearanceChange } from './palette.js';

/** @import { Cell } from '../client/protocol.js' */
/** @import { Picture } from './painter.js' */

/**
 * @param {Picture | undefined} a
 * @param {Picture | undefined} b
 * @returns {boolean}
 */
const lookAlike = (a, b) =>
  a === b || (a?.scene === b?.scene && !a?.moving && !b?.moving && lookAlike(a?.beside, b?.beside));

/** Fires "scene" when the scene changes, and "fit" when its size changes. */
export class BoardView extends EventTarget {
  canvas;
  #size = { width: 0, height: 0 };
  #painter = new Painter(0, 0);
  /** @type {Picture | undefined} */
  #picture;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    super();
    this.canvas = canvas;
    const redraw = () => {
      this.#size = canvas.getBoundingClientRect();
      this.#painter = new Painter(this.#size.width, this.#size.height);
      this.#draw();
      this.dispatchEvent(new Event('fit'));
    };
    new ResizeObserver(redraw).observe(canvas);
    onAppearanceChange(redraw);
  }

  get boards() {
    return this.#picture ? this.#painter.boardsOf(this.#picture) : [];
  }

  /** @param {Picture} picture */
  show(picture) {
    const before = this.#picture;
    if (lookAlike(before, picture)) return;
    const { rows, cols } = picture.scene.ground;
    if (before?.scene.ground !== picture.scene.ground || !before.beside !== !picture.beside) {
      const aspect = picture.beside ? `${2 * cols + 1.6} / ${rows + 2}` : `${cols + 0.6} / ${rows + 0.6}`;
      this.canvas.style.setProperty('--aspect', aspect);
    }
    this.#picture = picture;
    this.#draw();
    if (before?.scene !== picture.scene || before.beside?.scene !== picture.beside?.scene)
      this.dispatchEvent(new Event('scene'));
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} [side] 0 for the first board, 1 for the second.
   * @returns {Cell | undefined}
   */
  cellAt(x, y, side = 0) {
    const board = this.boards[side];
    if (!board) return undefined;
    const { cell, left, top, scene } = board;
    const [row, col] = [Math.floor((y - top) / cell), Math.floor((x - left) / cell)];
    return row >= 0 && row < scene.ground.rows && col >= 0 && col < scene.ground.cols ? { row, col } : undefined;
  }

  #draw() {
    const { width, height } = this.#size;
    if (this.#picture && width > 0 && height > 0)
      this.#painter.paint(freshPen(this.canvas, width, height), this.#picture);
  }
}
