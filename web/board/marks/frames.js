// Marks that go round cells.

import { disc, figure, stroke } from '../canvas.js';
import { faded, toned } from '../colours.js';
import { during } from '../easing.js';
import { palette } from '../palette.js';
import { centreOn, isVisible, SIDES } from './parts.js';

/** @import { Mark } from '../../client/protocol.js' */
/** @import { Pen } from '../canvas.js' */
/** @import { MarkShape, Stage } from '../draw-marks.js' */

/**
 * @param {Pen} pen
 * @param {number} side
 * @param {string} colour
 * @param {number} thickness
 */
function frame(pen, side, colour, thickness) {
  pen.beginPath();
  pen.roundRect(-side / 2, -side / 2, side, side, side * 0.12);
  stroke(pen, colour, thickness);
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
  figure(pen, sign, radius, ink, 0.24);
}

/** @type {MarkShape} */
export const outline = {
  under(pen, { cells = [], tone }, stage) {
    const { cell } = stage;
    const thickness = Math.min(4, Math.max(cell < 16 ? 1 : 2, cell * 0.045));
    const side = Math.max(1, cell - thickness);
    for (const place of cells.filter((place) => isVisible(stage, place))) {
      pen.beginPath();
      pen.roundRect(place.col * cell + thickness / 2, place.row * cell + thickness / 2, side, side, side * 0.12);
      stroke(pen, toned(tone) ?? palette().mark, thickness);
    }
  },
};

/** @type {MarkShape} */
export const halo = {
  // Only the glow, which would wash out the pieces if it lay over them.
  under(pen, mark, stage) {
    pen.shadowColor = palette().gold;
    pen.shadowBlur = stage.cell * 0.35 * devicePixelRatio;
    ring(pen, mark, stage);
  },
  over: (pen, mark, stage) => badge(pen, mark, stage, palette().gold, palette()['chip-ink'], TICK),
};

/** @type {MarkShape} */
export const flag = {
  over(pen, mark, stage) {
    const wrong = toned(mark.tone);
    badge(pen, mark, stage, wrong ?? palette().mark, palette().floor, wrong ? CROSS : TICK);
  },
};

/** @type {MarkShape} */
export const tint = {
  under(pen, { cells = [], tone }, stage) {
    const { cell, progress } = stage;
    const colour = toned(tone) ?? palette().mark;
    const shown = cells.filter((place) => isVisible(stage, place));
    const keyOf = (/** @type {number} */ row, /** @type {number} */ col) => row * 4096 + col;
    const inside = new Set(shown.map(({ row, col }) => keyOf(row, col)));
    pen.globalAlpha = during(progress, 0, 0.4);
    pen.fillStyle = faded(colour, 0.24);
    pen.beginPath();
    for (const { row, col } of shown) {
      pen.fillRect(col * cell, row * cell, cell, cell);
      for (const [down, across] of SIDES) {
        if (inside.has(keyOf(row + down, col + across))) continue;
        const [x, y] = [col + (1 + across) / 2, row + (1 + down) / 2];
        pen.moveTo((x - down / 2) * cell, (y - across / 2) * cell);
        pen.lineTo((x + down / 2) * cell, (y + across / 2) * cell);
      }
    }
    stroke(pen, colour, Math.min(3, Math.max(1, cell * 0.05)));
  },
};
