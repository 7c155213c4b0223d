// The board: shows the picture that it is given, and draws only when that or its own size changes.

import { freshPen } from './canvas.js';
import { Painter } from './painter.js';
import { onAppearanceChange } from './palette.js';

/** @import { Cell, Ground } from '../client/protocol.js' */
/** @import { Picture } from './painter.js' */

/**
 * @param {Picture | undefined} a
 * @param {Picture | undefined} b
 * @returns {boolean}
 */
const lookAlike = (a, b) =>
  a === b || (a?.scene === b?.scene && !a?.moving && !b?.moving && lookAlike(a?.beside, b?.beside));

/** It fires "scene" when it is given another, and "fit" when its size changes. */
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

  get scene() {
    return this.#picture?.scene;
  }

  /** The boards on the canvas, one or two, and where each lies. */
  get boards() {
    const picture = this.#picture;
    if (!picture) return [];
    const fits = this.#painter.fits(picture.scene.ground, Boolean(picture.beside));
    return fits.map((fit, side) => ({ ...fit, scene: ((side > 0 && picture.beside) || picture).scene }));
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
   * Where the board lies on the canvas; of two, the first.
   * @param {Ground} ground
   */
  fit(ground) {
    return this.#painter.fits(ground, Boolean(this.#picture?.beside))[0];
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} [side] Of two boards.
   * @returns {Cell | undefined}
   */
  cellAt(x, y, side = 0) {
    const board = this.boards[side];
    if (!board) return undefined;
    const {
      cell,
      left,
      top,
      scene: { ground },
    } = board;
    const [row, col] = [Math.floor((y - top) / cell), Math.floor((x - left) / cell)];
    return row >= 0 && row < ground.rows && col >= 0 && col < ground.cols ? { row, col } : undefined;
  }

  #draw() {
    const { width, height } = this.#size;
    if (this.#picture && width > 0 && height > 0)
      this.#painter.paint(freshPen(this.canvas, width, height), this.#picture);
  }
}
