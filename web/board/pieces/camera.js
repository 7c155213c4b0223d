import { at, disc, figure } from '../canvas.js';
import { colourOf, inkOn } from '../colours.js';
import { palette } from '../palette.js';
import { write } from '../text.js';
import { shadow, sphere } from './parts.js';

/** @import { PieceShape } from '../poses.js' */

// SVG paths that point right, and end at 1.
const BARREL = 'M.3 -.2H.66L.94 -.34V.34L.66 .2H.3Z';
const GLASS = 'M.95 -.26V.26';

/** @type {PieceShape} */
export const camera = {
  size: 0.9,

  draw(pen, { piece, angle }, size) {
    const [radius, colour] = [size / 2, colourOf(piece)];
    const { gold, 'chip-ink': ink } = palette();
    shadow(pen, radius * 0.58);
    for (let side = 0; side < 4; side++) {
      if (((piece.sides ?? 1) >> side) % 2 === 0) continue;
      at(pen, 0, 0, () => {
        pen.rotate(angle + (side * Math.PI) / 2);
        figure(pen, BARREL, radius, ink);
        figure(pen, GLASS, radius, gold, 0.12);
      });
    }
    disc(pen, radius * 0.58, ink);
    sphere(pen, radius * 0.51, colour);
    write(pen, piece.label, radius * 0.72, radius, inkOn(colour));
  },
};
