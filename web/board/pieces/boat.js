import { dot, figure } from '../canvas.js';
import { BLACK, colourOf, mix, WHITE } from '../colours.js';
import { palette } from '../palette.js';

/** @import { PieceShape } from '../poses.js' */

const HULL = 'M-1.15 .5H.35Q.2 1 -.15 1H-.75Q-1.05 1 -1.15 .5Z';
const COAT = 'M-.88 .55Q-.9 -.12 -.6 -.12Q-.34 -.12 -.3 .55Z';
const HAT = 'M-.98 -.42L-.6 -.78L-.22 -.42Z';
const ROD = 'M-.42 .3Q-.25 -.6 .2 -.85';

/** Seen from the side, on the bottom edge of its cell. @type {PieceShape} */
export const boat = {
  size: 1,
  swatchSize: 0.86,

  draw(pen, { piece, phase, speed }, size) {
    const radius = size / 2;
    const { red, gold, brown, orange } = palette();
    const colour = colourOf(piece, red);
    pen.translate(-0.2 * radius, 0);
    pen.rotate(0.1 * speed * Math.sin(phase * 2 * Math.PI));
    figure(pen, ROD, radius, brown, 0.09);
    figure(pen, COAT, radius, colour);
    dot(pen, -0.6 * radius, -0.3 * radius, 0.21 * radius, mix(orange, WHITE, 0.6));
    figure(pen, HAT, radius, gold);
    figure(pen, HULL, radius, brown);
    figure(pen, HULL, radius, mix(brown, BLACK, 0.3), 0.05);
  },
};
