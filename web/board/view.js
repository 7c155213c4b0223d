// The board: shows the picture that it is given, and draws only when that or its own size changes.

import { at, freshPen, snap } from './canvas.js';
import { drawGround } from './draw-ground.js';
import { drawMarks } from './draw-marks.js';
import { drawPieces } from './draw-pieces.js';
import { tween } from './motions.js';
import { onLooksChange } from './palette.js';
import { posesOf } from './poses.js';

/** @import { Cell, Ground, Motion, Scene } from '../client/protocol.js' */

/**
 * @typedef {object} Picture A scene at rest, or on its way from another.
 * @property {Scene} scene
 * @property {{ from: Scene, motion: Motion, elapsed: number, duration: number }} [moving]
 */

const LARGEST_CELL = 124;

export class BoardView extends EventTarget {
  #canvas;
  #size = { width: 0, height: 0 };
  /** @type {Picture | undefined} */
  #picture;
  /** The ground is drawn once and copied into each frame. */
  #backdrop = document.createElement('canvas');
  /** @type {Ground | undefined} */
  #backdropShows;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    super();
    this.#canvas = canvas;
    const redraw = () => {
      this.#backdropShows = undefined;
      this.#size = canvas.getBoundingClientRect();
      this.#draw();
    };
    new ResizeObserver(redraw).observe(canvas);
    onLooksChange(redraw);
  }

  get scene() {
    return this.#picture?.scene;
  }

  /** @param {Picture} picture */
  show(picture) {
    const before = this.#picture;
    if (before?.scene === picture.scene && !before.moving && !picture.moving) return;
    const { rows, cols } = picture.scene.ground;
    if (before?.scene.ground !== picture.scene.ground)
      this.#canvas.style.setProperty('--aspect', `${cols + 0.6} / ${rows + 0.6}`);
    this.#picture = picture;
    this.#draw();
    if (before?.scene !== picture.scene) this.dispatchEvent(new Event('scene'));
  }

  /**
   * Where the board lies on the canvas, in CSS pixels.
   * @param {Ground} ground
   */
  fit({ rows, cols }) {
    const { width, height } = this.#size;
    const [gutter, margin] = width < 480 ? [17, 6] : [24, 16];
    const room = Math.min((width - gutter - margin) / cols, (height - gutter - margin) / rows);
    const cell = snap(Math.max(1, Math.min(LARGEST_CELL, room)));
    const centred = (/** @type {number} */ spare) => snap(Math.max(gutter, spare / 2));
    return { cell, left: centred(width - cols * cell), top: centred(height - rows * cell) };
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {Cell | undefined}
   */
  cellAt(x, y) {
    const ground = this.scene?.ground;
    if (!ground) return undefined;
    const { cell, left, top } = this.fit(ground);
    const [row, col] = [Math.floor((y - top) / cell), Math.floor((x - left) / cell)];
    return row >= 0 && row < ground.rows && col >= 0 && col < ground.cols ? { row, col } : undefined;
  }

  #draw() {
    const { width, height } = this.#size;
    if (!this.#picture || width === 0 || height === 0) return;
    const { scene, moving } = this.#picture;
    const { ground, marks } = scene;
    const { cell, left, top } = this.fit(ground);
    if (this.#backdropShows !== ground) {
      const groundPen = freshPen(this.#backdrop, width, height);
      at(groundPen, left, top, () => drawGround(groundPen, ground, cell));
      this.#backdropShows = ground;
    }

    let poses = posesOf(scene, cell);
    if (moving) poses = tween(moving.motion, posesOf(moving.from, cell), poses, moving.elapsed, moving.duration);
    const stage = { ground, poses, cell, progress: moving ? moving.elapsed / moving.duration : 1 };
    const pen = freshPen(this.#canvas, width, height);
    pen.drawImage(this.#backdrop, 0, 0, this.#canvas.width / devicePixelRatio, this.#canvas.height / devicePixelRatio);
    pen.translate(left, top);
    drawMarks(pen, 'under', marks, stage);
    drawPieces(pen, poses, cell);
    drawMarks(pen, 'over', marks, stage);
  }
}
