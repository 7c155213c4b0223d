import { disc, figure } from '../canvas.js';
import { BLACK, colourOf, faded, mix, WHITE } from '../colours.js';

/** @import { PieceShape } from '../poses.js' */

const ARM = 'M0 -.2C.5 -.4 1 .1 .55 .83C.65 .3 .35 .05 0 .2Z';
const ARMS = 5;

/** @type {PieceShape} */
export const swirl = {
  size: 0.94,

  draw(pen, { piece, phase }, size) {
    const radius = size / 2;
    const colour = colourOf(piece);
    disc(pen, radius * 0.92, faded(mix(colour, WHITE, 0.6), 0.6));
    pen.rotate(-phase * 2 * Math.PI);
    for (let i = 0; i < ARMS; i++) {
      pen.rotate((2 * Math.PI) / ARMS);
      figure(pen, ARM, radius * 1.05, colour);
    }
    disc(pen, radius * 0.26, mix(colour, BLACK, 0.3));
    disc(pen, radius * 0.13, WHITE);
  },
};
