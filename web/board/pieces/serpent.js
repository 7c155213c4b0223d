import { dot, figure } from '../canvas.js';
import { BLACK, colourOf, mix, WHITE } from '../colours.js';
import { palette } from '../palette.js';

/** @import { PieceShape } from '../poses.js' */

const HEAD = 'M.92 0C.92 .5 .3 .86 -.2 .86C-.7 .86 -.95 .45 -.95 0C-.95 -.45 -.7 -.86 -.2 -.86C.3 -.86 .92 -.5 .92 0Z';
const TONGUE = 'M.8 0H1.12M1.3 -.15L1.12 0L1.3 .15';

/** A head seen from above, with its tongue out. @type {PieceShape} */
export const serpent = {
  size: 0.76,
  swatchSize: 0.76,

  draw(pen, { piece, angle }, size) {
    const radius = size / 2;
    const { green, red, 'chip-ink': ink } = palette();
    const colour = colourOf(piece, green);
    const dark = mix(colour, BLACK, 0.35);
    pen.rotate(angle);
    figure(pen, TONGUE, radius, red, 0.1);
    figure(pen, HEAD, radius, colour);
    figure(pen, HEAD, radius, dark, 0.08);
    for (const side of [-radius, radius]) {
      dot(pen, radius * 0.05, side * 0.42, radius * 0.28, WHITE);
      dot(pen, radius * 0.14, side * 0.4, radius * 0.15, ink);
      dot(pen, radius * 0.68, side * 0.16, radius * 0.05, dark);
    }
  },
};
