// Short texts on the board, centred on the origin. A text too small to read is left out.

import { label, slab, stroke } from './canvas.js';
import { inkOn } from './colours.js';
import { palette } from './palette.js';

/** @import { Pen } from './canvas.js' */

/** In CSS pixels. */
const SMALLEST = 6.5;
export const SMALLEST_TAGGED = 22;
const DIGIT_WIDTH = 0.64;

/**
 * @param {Pen} pen
 * @param {string} text Digits or capitals.
 * @param {number} size The largest font size.
 * @param {number} room The width that it must fit.
 * @param {string} colour
 */
export function write(pen, text, size, room, colour) {
  const fitted = Math.min(size, room / (DIGIT_WIDTH * text.length));
  if (!text || fitted < SMALLEST) return;
  pen.fillStyle = colour;
  label(pen, text, 0, 0, { size: fitted, font: palette().font });
}

/**
 * Writes on a rounded background, sized for the cell.
 * @param {Pen} pen
 * @param {string} text
 * @param {number} cell
 * @param {string} fill
 */
export function pill(pen, text, cell, fill) {
  if (!text || cell < SMALLEST_TAGGED) return;
  const style = { size: Math.max(9, Math.min(14, cell * 0.21)), font: palette().font };
  pen.font = `700 ${style.size}px ${style.font}`;
  const height = style.size * 1.35;
  const width = Math.max(height, pen.measureText(text).width + style.size * 0.7);
  if (width > cell * 2.2) return;
  slab(pen, width, height, height / 2, fill);
  stroke(pen, palette().floor, 1);
  pen.fillStyle = inkOn(fill);
  label(pen, text, 0, 0, style);
}
