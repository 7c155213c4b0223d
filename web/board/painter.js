// Paints a picture of one board, or of two side by side, into a rectangle.

import { at, freshPen, label, snap } from './canvas.js';
import { drawGround } from './draw-ground.js';
import { drawMarks } from './draw-marks.js';
import { drawPieces } from './draw-pieces.js';
import { tween } from './motions.js';
import { palette } from './palette.js';
import { posesOf } from './poses.js';

/** @import { Ground, Motion, Scene } from '../client/protocol.js' */
/** @import { Pen } from './canvas.js' */

/**
 * @typedef {object} Picture A still scene, or one frame of an animation.
 * @property {Scene} scene
 * @property {{ from: Scene, motion: Motion, elapsed: number, duration: number }} [moving]
 * @property {Picture} [beside] A second board of the same size.
 * @property {[string, string]} [titles] Of the two boards.
 *
 * @typedef {{ cell: number, left: number, top: number }} Fit Where a board lies, in CSS pixels.
 */

const LARGEST_CELL = 124;
const TITLE_HEIGHT = 26;

/** Make a new one when the size or the theme changes. */
export class Painter {
  #width;
  #height;
  #ratio;
  /** The grounds are drawn once and copied into each frame. */
  #backdrop = document.createElement('canvas');
  /** @type {unknown[]} */
  #backdropShows = [];

  /**
   * @param {number} width
   * @param {number} height
   * @param {number} [ratio] Device pixels per CSS pixel.
   */
  constructor(width, height, ratio = devicePixelRatio) {
    this.#width = width;
    this.#height = height;
    this.#ratio = ratio;
  }

  /** @param {Picture} picture Its one or two boards, each with its place on the canvas. */
  boardsOf(picture) {
    const { scene, beside, titles } = picture;
    return this.#fits(scene.ground, Boolean(beside)).map((fit, side) => ({
      ...fit,
      ...((side > 0 && beside) || picture),
      title: titles?.[side],
    }));
  }

  /**
   * @param {Ground} ground
   * @param {boolean} paired Two boards go in a row or in a column, whichever leaves them larger.
   */
  #fits(ground, paired) {
    const [width, height] = [this.#width, this.#height];
    if (!paired) return [this.#fit(ground, 0, 0, width, height)];
    const inRow = this.#fit(ground, 0, TITLE_HEIGHT, width / 2, height - TITLE_HEIGHT);
    const inColumn = this.#fit(ground, 0, TITLE_HEIGHT, width, height / 2 - TITLE_HEIGHT);
    return inRow.cell >= inColumn.cell
      ? [inRow, { ...inRow, left: inRow.left + snap(width / 2, this.#ratio) }]
      : [inColumn, { ...inColumn, top: inColumn.top + snap(height / 2, this.#ratio) }];
  }

  /**
   * @param {Pen} pen
   * @param {Picture} picture
   */
  paint(pen, picture) {
    const boards = this.boardsOf(picture);
    const shows = boards.flatMap(({ scene, title }) => [scene.ground, title]);
    if (shows.length !== this.#backdropShows.length || shows.some((part, i) => part !== this.#backdropShows[i])) {
      const groundPen = freshPen(this.#backdrop, this.#width, this.#height, this.#ratio);
      for (const [side, { scene, title, cell, left, top }] of boards.entries()) {
        at(groundPen, left, top, () => {
          drawGround(groundPen, scene.ground, cell);
          groundPen.fillStyle = palette()[side > 0 ? 'danger' : 'accent'];
          if (title) label(groundPen, title, (scene.ground.cols * cell) / 2, -32, { size: 14, font: palette().font });
        });
      }
      this.#backdropShows = shows;
    }

    pen.drawImage(this.#backdrop, 0, 0, this.#backdrop.width / this.#ratio, this.#backdrop.height / this.#ratio);
    for (const board of boards) at(pen, board.left, board.top, () => drawMoving(pen, board, board.cell));
  }

  /**
   * @param {Ground} ground
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   * @returns {Fit}
   */
  #fit({ rows, cols }, x, y, width, height) {
    const [gutter, margin] = width < 480 ? [17, 6] : [24, 16];
    const room = Math.min((width - gutter - margin) / cols, (height - gutter - margin) / rows);
    const cell = snap(Math.max(1, Math.min(LARGEST_CELL, room)), this.#ratio);
    const centred = (/** @type {number} */ spare) => snap(Math.max(gutter, spare / 2), this.#ratio);
    return { cell, left: x + centred(width - cols * cell), top: y + centred(height - rows * cell) };
  }
}

/**
 * @param {Pen} pen
 * @param {Picture} picture
 * @param {number} cell
 */
function drawMoving(pen, { scene, moving }, cell) {
  let poses = posesOf(scene, cell);
  if (moving) poses = tween(moving.motion, posesOf(moving.from, cell), poses, moving.elapsed, moving.duration);
  const stage = { ground: scene.ground, poses, cell, progress: moving ? moving.elapsed / moving.duration : 1 };
  drawMarks(pen, 'under', scene.marks, stage);
  drawPieces(pen, poses, cell);
  drawMarks(pen, 'over', scene.marks, stage);
}
