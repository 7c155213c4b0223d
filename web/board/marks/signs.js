// Small signs on top of the board.

import { ANGLES, disc, arrow as fillArrow } from '../canvas.js';
import { toned } from '../colours.js';
import { palette } from '../palette.js';
import { pill } from '../text.js';
import { centreOn } from './parts.js';

/** @import { MarkShape } from '../draw-marks.js' */

/** @type {MarkShape} */
export const bar = {
  over(pen, { cells, facing = 'right' }, { cell }) {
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
};

/** @type {MarkShape} */
export const arrow = {
  over(pen, { facing = 'right' }, { ground, cell, progress }) {
    const angle = ANGLES[facing];
    const shortfall = 0.5 + 0.25 * Math.max(0, 1 - progress * 4) ** 2;
    const x = ground.cols / 2 + Math.cos(angle) * (ground.cols / 2 - shortfall);
    const y = ground.rows / 2 + Math.sin(angle) * (ground.rows / 2 - shortfall);
    pen.translate(x * cell, y * cell);
    disc(pen, cell * 0.4, palette().gold);
    pen.fillStyle = palette()['chip-ink'];
    fillArrow(pen, cell * 0.48, angle);
  },
};

/** It sits on the top edge, clear of the cell's number. @type {MarkShape} */
export const tag = {
  over(pen, { cells, label = '', tone }, { cell }) {
    centreOn(pen, cells, cell);
    pen.translate(0, -cell * 0.42);
    pill(pen, label, cell, toned(tone) ?? palette()['chip-ink']);
  },
};
