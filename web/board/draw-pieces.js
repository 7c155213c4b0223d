// Draws pieces by their shape, or as plain spots where they are too small or too many.

import { dot } from './canvas.js';
import { colourOf } from './colours.js';
import { spriteCopier } from './piece-sprites.js';
import { shapeOf } from './poses.js';

/** @import { Pen } from './canvas.js' */
/** @import { Pose } from './poses.js' */

/** In CSS pixels. */
const SMALLEST_CELL = 9;
const MOST_DRAWN = 400;
/** On large cells, spots would hide labels that can be read. */
const [LARGE_CELL, MOST_ON_LARGE_CELLS] = [28, 1000];
const MOST_ROUND = 1500;

/**
 * @param {Pen} pen
 * @param {Pose[]} poses
 * @param {number} cell
 */
function drawSpots(pen, poses, cell) {
  // A few pieces on a huge board must still be found.
  const least = poses.length < 20 ? 4 : 1.5;
  // Changing the pen's colour is slow, so each is set once.
  /** @type {Map<string, Pose[]>} */
  const byColour = new Map();
  for (const pose of poses) {
    const colour = colourOf(pose.piece);
    if (!byColour.get(colour)?.push(pose)) byColour.set(colour, [pose]);
  }
  for (const [colour, group] of byColour) {
    pen.fillStyle = colour;
    for (const { piece, x, y, width, scale, sunk } of group) {
      const size = Math.max(least, width * cell) * scale * (1 - 0.55 * sunk);
      const side = Math.ceil(size * 0.85);
      if (poses.length <= MOST_ROUND && !shapeOf(piece).cornered) dot(pen, x * cell, y * cell, size / 2, colour);
      else pen.fillRect(Math.round(x * cell - side / 2), Math.round(y * cell - side / 2), side, side);
    }
  }
}

/**
 * @param {Pen} pen
 * @param {Pose[]} poses
 * @param {number} cell
 */
export function drawPieces(pen, poses, cell) {
  const most = cell < LARGE_CELL ? MOST_DRAWN : MOST_ON_LARGE_CELLS;
  if (cell < SMALLEST_CELL || poses.length > most) return drawSpots(pen, poses, cell);
  const inAir = (/** @type {Pose} */ pose) => Number(pose.lift > 0);
  const order = poses.toSorted((a, b) => b.sunk - a.sunk || inAir(a) - inAir(b) || a.piece.level - b.piece.level);
  const copySprite = spriteCopier(pen, order, cell);
  for (const [i, pose] of order.entries()) {
    if (copySprite(i)) continue;
    // A fallen piece stays faintly visible, so that a still picture shows which one fell.
    const scale = pose.scale * (1 - 0.55 * pose.sunk);
    pen.save();
    pen.transform(scale, 0, 0, scale, pose.x * cell, pose.y * cell);
    pen.globalAlpha = 1 - 0.45 * pose.sunk;
    shapeOf(pose.piece).draw(pen, pose, pose.width * cell, cell);
    pen.restore();
  }
}
