import { at, slab } from '../canvas.js';
import { BLACK, colourOf, inkOn, mix } from '../colours.js';
import { write } from '../text.js';

/** @import { PieceShape } from '../poses.js' */

/** @type {PieceShape} */
export const square = {
  size: 0.9,
  cornered: true,

  draw(pen, { piece }, size) {
    const colour = colourOf(piece);
    const edge = size * 0.055;
    slab(pen, size, size, size * 0.13, mix(colour, BLACK, 0.24));
    at(pen, 0, -edge / 2, () => {
      slab(pen, size - 1, size - edge - 1, size * 0.12, colour);
      write(pen, piece.label, Math.max(size * 0.44, Math.min(12, size * 0.7)), size * 0.84, inkOn(colour));
    });
  },
};
