// Marks on the lines between the columns.

import { disc, stroke } from '../canvas.js';
import { mix, toned } from '../colours.js';
import { palette } from '../palette.js';
import { write } from '../text.js';
import { centreOn } from './parts.js';

/** @import { MarkShape } from '../draw-marks.js' */

/** How far a strand drops, in cells, on each side of a row's middle as it changes lines. Two that swap then cross. */
const SLOPE = 0.12;
/** It ends so far short of the middle of a cell, clear of a socket's label. */
const END = 0.34;

/** @type {MarkShape} */
export const strand = {
  under(pen, { cells = [], tone, piece }, { cell }) {
    const colour = toned(tone) ?? palette().mark;
    const width = Math.max(1.5, cell * (piece ? 0.17 : 0.09));
    pen.beginPath();
    for (const [i, { row, col }] of cells.entries()) {
      const drop = Number(cells[i - 1]?.row === row) - Number(cells[i + 1]?.row === row);
      const inset = Number(i === 0) - Number(i === cells.length - 1);
      pen.lineTo(col * cell, (row + 0.5 + drop * SLOPE + inset * END) * cell);
    }
    stroke(pen, mix(colour, palette()['chip-ink'], 0.75), width + Math.max(1, cell * 0.04));
    stroke(pen, colour, width);
  },
};

/** @type {MarkShape} */
export const socket = {
  under(pen, { cells, tone, label = '' }, { cell }) {
    const { floor, grey, 'chip-ink': ink } = palette();
    centreOn(pen, cells, cell);
    pen.translate(-cell / 2, 0);
    disc(pen, cell * (tone ? 0.39 : 0.27), floor);
    stroke(pen, toned(tone) ?? grey, Math.max(1, cell * (tone ? 0.11 : 0.04)));
    write(pen, label, Math.max(cell * 0.3, Math.min(9, cell * 0.5)), cell * 0.56, ink);
  },
};
