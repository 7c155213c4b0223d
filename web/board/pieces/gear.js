// The parts of a gear: a wheel, and teeth on the cells round it.

import { ANGLES, at, disc, dot, figure, stroke } from '../canvas.js';
import { BLACK, colourOf, inkOn, mix, WHITE } from '../colours.js';
import { palette } from '../palette.js';
import { write } from '../text.js';

/** @import { PieceShape } from '../poses.js' */

const TOOTH = 'M-1 -.84L0 -.8L1 -.56Q1.14 -.52 1.14 -.38V.38Q1.14 .52 1 .56L0 .8L-1 .84Z';
const HOLES = 8;

/** It stands one cell from the centre of the cell behind it, on a diagonal too. @type {PieceShape} */
export const tooth = {
  size: 0.8,
  swatchSize: 0.8,

  arrange(pile) {
    for (const pose of pile) {
      const angle = ANGLES[pose.piece.facing ?? 'right'];
      pose.x += Math.cos(angle) - Math.round(Math.cos(angle));
      pose.y += Math.sin(angle) - Math.round(Math.sin(angle));
    }
  },

  draw(pen, { piece, angle }, size) {
    const colour = colourOf(piece);
    at(pen, 0, 0, () => {
      pen.rotate(angle);
      figure(pen, TOOTH, size / 2, colour);
      figure(pen, TOOTH, size / 2, mix(colour, BLACK, 0.35), 0.07);
    });
    pen.translate(size * 0.16 * Math.cos(angle), size * 0.16 * Math.sin(angle));
    write(pen, piece.label, Math.max(11, size * 0.46), size * 0.6, inkOn(colour));
  },
};

/** @type {PieceShape} */
export const wheel = {
  size: 1.8,

  draw(pen, { piece, angle }, size) {
    const radius = size / 2;
    const colour = colourOf(piece, palette().grey);
    const [dark, light] = [mix(colour, BLACK, 0.45), mix(colour, WHITE, 0.8)];
    disc(pen, radius, dark);
    stroke(pen, colour, radius * 0.1);
    for (let i = 0; i < HOLES; i++) {
      const way = angle + (2 * Math.PI * i) / HOLES;
      dot(pen, radius * 0.81 * Math.cos(way), radius * 0.81 * Math.sin(way), radius * 0.04, light);
    }
    disc(pen, radius * 0.34, light);
    write(pen, piece.label, radius * 0.44, radius * 0.6, inkOn(light));
  },
};
