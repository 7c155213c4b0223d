import { at, dot, figure, slab, stroke } from '../canvas.js';
import { BLACK, colourOf, inkOn, mix, WHITE } from '../colours.js';
import { palette } from '../palette.js';
import { write } from '../text.js';

/** @import { PieceShape } from '../poses.js' */

const LIMBS = 'M0 -.7V-.9M-.4 .2L-.66 .5M.4 .2L.66 .5M-.22 .7V1H-.36M.22 .7V1H.36';

/** @type {PieceShape} */
export const robot = {
  size: 0.94,
  swatchSize: 0.9,

  draw(pen, { piece }, size) {
    const radius = size / 2;
    const { blue, gold, grey, 'chip-ink': ink } = palette();
    const colour = colourOf(piece, blue);
    const rim = () => stroke(pen, mix(colour, BLACK, 0.35), Math.max(0.75, radius * 0.05));
    figure(pen, LIMBS, radius, grey, 0.15);
    dot(pen, 0, -radius * 0.92, radius * 0.11, gold);
    at(pen, 0, radius * 0.4, () => {
      slab(pen, radius * 0.9, radius * 0.72, radius * 0.16, colour);
      rim();
      write(pen, piece.label, radius * 0.56, radius * 0.8, inkOn(colour));
    });
    pen.translate(0, -radius * 0.36);
    slab(pen, radius * 1.16, radius * 0.72, radius * 0.24, colour);
    rim();
    slab(pen, radius * 0.88, radius * 0.44, radius * 0.16, mix(colour, WHITE, 0.88));
    for (const x of [-0.16, 0.24]) dot(pen, radius * x, 0, radius * 0.1, ink);
  },
};
