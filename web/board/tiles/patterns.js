// Floors with a pattern, so that they differ by more than colour.

import { dot, stroke } from '../canvas.js';
import { toned } from '../colours.js';
import { noise } from '../easing.js';
import { palette } from '../palette.js';

/** @import { TileShape } from '../draw-ground.js' */

/** @param {string | undefined} tone */
const patternColour = (tone) => toned(tone, '-pattern') ?? palette().grid;

/** @type {TileShape} */
export function striped(pen, { tone }, size) {
  pen.beginPath();
  for (let offset = size / 8; offset < 2 * size; offset += size / 4) {
    pen.moveTo(offset, 0);
    pen.lineTo(0, offset);
  }
  stroke(pen, patternColour(tone), Math.max(1, size * 0.035));
}

/** @type {TileShape} */
export function crossed(pen, { tone }, size) {
  const [near, far] = [size * 0.35, size * 0.65];
  pen.beginPath();
  pen.moveTo(near, near);
  pen.lineTo(far, far);
  pen.moveTo(far, near);
  pen.lineTo(near, far);
  stroke(pen, patternColour(tone), Math.max(1, size * 0.07));
}

/** @type {TileShape} */
export function speckled(pen, { tone }, size, alternate) {
  const across = size < 30 ? 3 : 4;
  for (let i = 0; i < across * across; i++) {
    const seed = i + (alternate ? 40 : 0);
    const x = ((i % across) + 0.2 + 0.6 * noise(seed)) / across;
    const y = (Math.floor(i / across) + 0.2 + 0.6 * noise(seed + 0.3)) / across;
    dot(pen, x * size, y * size, Math.max(0.6, size * (0.012 + 0.028 * noise(seed + 0.6))), patternColour(tone));
  }
}
