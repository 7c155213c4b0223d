// Paints one board: its ground, marks and pieces.

import { at, clipTo, stroke } from './canvas.js';
import { faded } from './colours.js';
import { drawMarks } from './draw-marks.js';
import { drawPieces } from './draw-pieces.js';
import { GroundImage, sameGround } from './ground-image.js';
import { changeOf, progressOf, tween } from './motions.js';
import { palette } from './palette.js';
import { hasSpecks, posesOf } from './poses.js';

/** @import { Ground, Scene } from '../client/protocol.js' */
/** @import { Box, Pen } from './canvas.js' */
/** @import { Range } from './ground-image.js' */
/** @import { Moving } from './motions.js' */
/** @import { Pose } from './poses.js' */

/**
 * Where a board lies, in CSS pixels.
 * @typedef {object} Fit
 * @property {number} cell
 * @property {number} left Of the first column, which may be out of view.
 * @property {number} top
 * @property {Box} frame What is in view, with the ground's margin.
 * @property {boolean} cropped
 */

/** @type {(fit: Fit) => Range} */
export const visibleCells = ({ cell, left, top, frame }) => ({
  top: Math.floor((frame.y - top) / cell + 1e-6),
  left: Math.floor((frame.x - left) / cell + 1e-6),
  bottom: Math.ceil((frame.y + frame.height - top) / cell - 1e-6),
  right: Math.ceil((frame.x + frame.width - left) / cell - 1e-6),
});

/** Adds a copy at the opposite edge for each piece that is crossing one. @type {(poses: Pose[], ground: Ground) => Pose[]} */
function withCopies(poses, { rows, cols }) {
  const all = [...poses];
  for (const pose of poses) {
    if (pose.speed === 0) continue;
    const { x, y } = pose;
    const across = x < 0.5 ? cols : x > cols - 0.5 ? -cols : 0;
    const down = y < 0.5 ? rows : y > rows - 0.5 ? -rows : 0;
    if (across) all.push({ ...pose, x: x + across });
    if (down) all.push({ ...pose, y: y + down });
    if (across && down) all.push({ ...pose, x: x + across, y: y + down });
  }
  return all;
}

/** Make a new one when the theme changes. */
export class ScenePainter {
  /** The ground before a motion and after it, so that one can fade into the other. @type {[GroundImage, GroundImage]} */
  #images;

  /** @param {number} ratio */
  constructor(ratio) {
    this.#images = [new GroundImage(ratio), new GroundImage(ratio)];
  }

  /**
   * @param {Pen} pen
   * @param {Scene} scene
   * @param {Moving | undefined} moving
   * @param {Fit} fit
   */
  paint(pen, scene, moving, fit) {
    const { ground } = scene;
    const { cell, left, top, frame, cropped } = fit;
    const visible = visibleCells(fit);
    const board = { x: 0, y: 0, width: ground.cols * cell, height: ground.rows * cell };
    const radius = Math.min(10, cell * 0.2);
    let poses = posesOf(scene, cell);
    if (moving && !hasSpecks(moving.from, cell)) poses = tween(moving, posesOf(moving.from, cell), poses, scene);
    const stage = { scene, ground, moving, poses, cell, visible, progress: progressOf(moving) };
    if (moving && ground.wraps) poses = withCopies(poses, ground);
    if (cropped) {
      const { top, left, bottom, right } = visible;
      poses = poses.filter(({ x, y }) => x > left - 1 && x < right + 1 && y > top - 1 && y < bottom + 1);
    }

    pen.save();
    if (ground.margin || cropped) {
      pen.beginPath();
      pen.roundRect(frame.x, frame.y, frame.width, frame.height, radius);
      pen.fillStyle = faded(palette().muted, 0.09);
      pen.fill();
      if (cropped) stroke(pen, palette().line, 2);
      if (cropped) pen.clip();
    }
    pen.translate(left, top);
    at(pen, 0, 0, () => {
      if (!ground.kinds.some(({ shape }) => shape === 'void')) drawEdge(pen, board, radius, ground.wraps);
      clipTo(pen, board, radius);
      this.#drawGround(pen, scene, moving, cell, visible);
    });
    drawMarks(pen, 'under', stage);
    at(pen, 0, 0, () => {
      if (ground.wraps) clipTo(pen, board, radius);
      drawPieces(pen, poses, cell);
    });
    drawMarks(pen, 'over', stage);
    pen.restore();
  }

  /** @type {(pen: Pen, scene: Scene, moving: Moving | undefined, cell: number, visible: Range) => void} */
  #drawGround(pen, scene, moving, cell, visible) {
    const change = moving && !sameGround(moving.from, scene) ? changeOf(moving) : 1;
    const [before, after] = this.#images;
    if (moving && change < 1) {
      if (after.shows(moving.from) && !before.shows(moving.from)) this.#images = [after, before];
      this.#images[0].draw(pen, moving.from, cell, visible);
    }
    pen.globalAlpha = change;
    if (change > 0) this.#images[1].draw(pen, scene, cell, visible);
  }
}

/** An edge that wraps is dashed, as it stops nothing. @type {(pen: Pen, board: Box, radius: number, wraps: boolean) => void} */
function drawEdge(pen, { width, height }, radius, wraps) {
  const gap = wraps ? 2.5 : 0;
  pen.beginPath();
  pen.roundRect(-gap, -gap, width + 2 * gap, height + 2 * gap, radius + gap);
  if (wraps) pen.setLineDash([4, 6]);
  stroke(pen, wraps ? palette().accent : palette().grid, wraps ? 1.5 : 2);
  pen.setLineDash([]);
}
