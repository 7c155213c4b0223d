import { at, dot, figure } from '../canvas.js';
import { BLACK, colourOf, faded, mix, WHITE } from '../colours.js';
import { palette } from '../palette.js';

/** @import { PieceShape } from '../poses.js' */

const FRUIT =
  'M0 -.52C.55 -.95 1.1 -.45 .92 .2C.78 .78 .35 1.05 0 .86C-.35 1.05 -.78 .78 -.92 .2C-1.1 -.45 -.55 -.95 0 -.52Z';
const STALK = 'M0 -.48Q-.02 -.8 -.16 -1';
const LEAF = 'M.02 -.72Q.15 -1.15 .68 -1.08Q.55 -.68 .02 -.72Z';

/** @type {PieceShape} */
export const apple = {
  size: 0.62,
  swatchSize: 0.8,

  draw(pen, { piece }, size) {
    const radius = size / 2;
    const { red, green, brown, shadow } = palette();
    const colour = colourOf(piece, red);
    at(pen, radius * 0.06, radius * 0.12, () => figure(pen, FRUIT, radius, shadow));
    figure(pen, STALK, radius, brown, 0.14);
    figure(pen, FRUIT, radius, colour);
    figure(pen, FRUIT, radius, mix(colour, BLACK, 0.25), 0.05);
    figure(pen, LEAF, radius, green);
    dot(pen, -radius * 0.48, -radius * 0.2, radius * 0.17, faded(WHITE, 0.55));
  },
};
