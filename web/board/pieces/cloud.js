import { at, figure } from '../canvas.js';
import { colourOf, mix, WHITE } from '../colours.js';
import { palette } from '../palette.js';

/** @import { PieceShape } from '../poses.js' */

const PUFFS = 'M-.66 .42A.32 .32 0 0 1 -.66 -.22A.44 .44 0 0 1 .14 -.36A.3 .3 0 0 1 .62 -.16A.29 .29 0 0 1 .68 .42Z';

/** It floats at the top of its cell, clear of the number. @type {PieceShape} */
export const cloud = {
  size: 0.7,
  swatchSize: 1.2,
  swatchWidth: 1.4,

  draw(pen, { piece }, size, cell) {
    const radius = size / 2;
    const colour = colourOf(piece, palette().grey);
    // A swatch is drawn larger than its cell, and has no number to avoid.
    pen.translate(0, size < cell ? -cell * 0.29 : 0);
    at(pen, 0, radius * 0.1, () => figure(pen, PUFFS, radius, palette().shadow));
    const light = mix(colour, WHITE, 0.9);
    figure(pen, PUFFS, radius, light);
    figure(pen, PUFFS, radius, colour, 0.07);
  },
};
