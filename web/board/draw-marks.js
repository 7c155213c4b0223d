// Draws the annotations of a scene, some under the pieces and some over them.

import { ANGLES, arrow, at, disc } from './canvas.js';
import { palette, toned } from './palette.js';

/** @import { Cell, Ground, Mark } from '../client/protocol.js' */
/** @import { Pen } from './canvas.js' */
/** @import { Pose } from './poses.js' */

/**
 * @typedef {object} Stage
 * @property {Ground} ground
 * @property {Pose[]} poses
 * @property {number} cell
 * @property {number} progress Of the keyframe, from 0 to 1.
 *
 * @typedef {Record<string, (pen: Pen, mark: Mark, stage: Stage) => void>} Layer
 */

/**
 * @param {Pen} pen
 * @param {Cell[] | undefined} cells
 * @param {number} size
 */
function centreOn(pen, cells, size) {
  const { row, col } = cells?.[0] ?? { row: 0, col: 0 };
  pen.translate((col + 0.5) * size, (row + 0.5) * size);
}

/**
 * @param {Pen} pen
 * @param {number} side
 * @param {string} colour
 * @param {number} thickness
 */
function frame(pen, side, colour, thickness) {
  pen.beginPath();
  pen.roundRect(-side / 2, -side / 2, side, side, side * 0.12);
  pen.strokeStyle = colour;
  pen.lineWidth = thickness;
  pen.stroke();
}

/**
 * Draws a frame that shrinks onto a cell, and leaves the origin at the cell's centre.
 * @param {Pen} pen
 * @param {Mark} mark
 * @param {Stage} stage
 * @param {string} [colour]
 */
function ring(pen, { cells }, { cell, progress }, colour = palette().gold) {
  const thickness = Math.min(6, Math.max(2.5, cell * 0.07));
  const side = (1 + 0.5 * (1 - progress) ** 2) * cell + thickness;
  centreOn(pen, cells, cell);
  pen.globalAlpha = progress;
  frame(pen, side, colour, thickness);
  return side;
}

// SVG paths that fit a circle of radius 1.
const TICK = 'M-.45 0L-.12 .35L.45 -.35';
const CROSS = 'M-.36 -.36L.36 .36M-.36 .36L.36 -.36';

/**
 * A ring with a sign on its corner.
 * @param {Pen} pen
 * @param {Mark} mark
 * @param {Stage} stage
 * @param {string} colour
 * @param {string} ink
 * @param {string} sign
 */
function badge(pen, mark, stage, colour, ink, sign) {
  const radius = Math.min(15, Math.max(6, stage.cell * 0.17));
  const side = ring(pen, mark, stage, colour);
  pen.translate(side / 2, -side / 2);
  disc(pen, radius, colour);
  pen.scale(radius, radius);
  pen.strokeStyle = ink;
  pen.lineWidth = 0.24;
  pen.stroke(new Path2D(sign));
}

/** @type {Layer} */
const UNDER = {
  // Older segments are fainter. Red and blue are offset, so that both show on a shared path.
  trail(pen, { cells = [], piece, tone }, { poses, cell }) {
    const side = tone === 'red' ? -0.07 : tone === 'blue' ? 0.07 : 0;
    const points = cells.map(({ row, col }) => ({ x: col + 0.5, y: row + 0.5 }));
    const head = poses.find((pose) => pose.piece.id === piece);
    if (head) points.push(head.piece.shape === 'chip' ? { x: head.piece.col + 0.5, y: head.piece.row + 0.5 } : head);
    pen.translate(side * cell, side * cell);
    const colour = toned(tone) ?? palette().mark;
    pen.strokeStyle = colour;
    pen.lineWidth = Math.min(7, cell * 0.08);
    points.forEach((from, i) => {
      const to = points[i + 1];
      if (!to) return;
      pen.globalAlpha = Math.max(0.16, 0.75 * 0.62 ** (points.length - 2 - i));
      pen.beginPath();
      pen.moveTo(from.x * cell, from.y * cell);
      pen.lineTo(to.x * cell, to.y * cell);
      pen.stroke();
      at(pen, from.x * cell, from.y * cell, () => disc(pen, pen.lineWidth * 1.15, colour));
    });
  },

  outline(pen, { cells }, { cell }) {
    const thickness = Math.min(4, Math.max(2, cell * 0.045));
    centreOn(pen, cells, cell);
    frame(pen, cell - thickness, palette().mark, thickness);
  },

  // Only the glow, which would wash out the pieces if it lay over them.
  halo(pen, mark, stage) {
    pen.shadowColor = palette().gold;
    pen.shadowBlur = stage.cell * 0.35 * devicePixelRatio;
    ring(pen, mark, stage);
  },
};

/** @type {Layer} */
const OVER = {
  bar(pen, { cells, facing = 'right' }, { cell }) {
    centreOn(pen, cells, cell);
    pen.rotate(ANGLES[facing]);
    pen.beginPath();
    pen.moveTo(cell / 2, -cell * 0.3);
    pen.lineTo(cell / 2, cell * 0.3);
    // A pale rim keeps it visible against a dark page.
    const thickness = Math.min(8, Math.max(3, cell * 0.08));
    pen.strokeStyle = palette().floor;
    pen.lineWidth = thickness + 2;
    pen.stroke();
    pen.strokeStyle = palette()['chip-ink'];
    pen.lineWidth = thickness;
    pen.stroke();
  },

  arrow(pen, { facing = 'right' }, { ground, cell, progress }) {
    const angle = ANGLES[facing];
    const shortfall = 0.5 + 0.25 * Math.max(0, 1 - progress * 4) ** 2;
    const x = ground.cols / 2 + Math.cos(angle) * (ground.cols / 2 - shortfall);
    const y = ground.rows / 2 + Math.sin(angle) * (ground.rows / 2 - shortfall);
    pen.translate(x * cell, y * cell);
    disc(pen, cell * 0.4, palette().gold);
    pen.fillStyle = palette()['chip-ink'];
    arrow(pen, cell * 0.48, angle);
  },

  halo: (pen, mark, stage) => badge(pen, mark, stage, palette().gold, palette()['chip-ink'], TICK),

  flag(pen, mark, stage) {
    const wrong = toned(mark.tone);
    badge(pen, mark, stage, wrong ?? palette().mark, palette().floor, wrong ? CROSS : TICK);
  },
};

/**
 * @param {Pen} pen
 * @param {'under' | 'over'} layer
 * @param {Mark[]} marks
 * @param {Stage} stage
 */
export function drawMarks(pen, layer, marks, stage) {
  const shapes = layer === 'under' ? UNDER : OVER;
  for (const mark of marks) at(pen, 0, 0, () => shapes[mark.shape]?.(pen, mark, stage));
}
