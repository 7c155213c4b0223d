import { at, figure, slab, stroke } from '../canvas.js';
import { BLACK, colourOf, mix, WHITE } from '../colours.js';
import { palette } from '../palette.js';
import { write } from '../text.js';

/** @import { PieceShape } from '../poses.js' */

const WHEELS = 'M-.68 -.54h.26M.4 -.54h.26M-.68 .54h.26M.4 .54h.26';
const WINDOWS = 'M.26 -.34L.52 -.42Q.66 0 .52 .42L.26 .34ZM-.54 -.32L-.72 -.38Q-.8 0 -.72 .38L-.54 .32Z';
const LAMPS = 'M.88 -.34l.03 .1M.88 .34l.03 -.1';

/** @type {PieceShape} */
export const car = {
  size: 0.94,
  swatchSize: 0.98,

  draw(pen, { piece, angle }, size) {
    const radius = size / 2;
    const { gold, 'chip-ink': ink } = palette();
    const colour = colourOf(piece, gold);
    at(pen, 0, 0, () => {
      pen.rotate(angle);
      figure(pen, WHEELS, radius, ink, 0.2);
      slab(pen, size, radius * 1.08, radius * 0.34, colour);
      stroke(pen, mix(colour, BLACK, 0.45), Math.max(0.75, radius * 0.05));
      figure(pen, WINDOWS, radius, ink);
      figure(pen, LAMPS, radius, WHITE, 0.13);
    });
    pen.translate(-0.14 * radius * Math.cos(angle), -0.14 * radius * Math.sin(angle));
    slab(pen, radius * 0.62, radius * 0.62, radius * 0.14, mix(colour, WHITE, piece.label ? 1 : 0.4));
    write(pen, piece.label, radius * 0.6, radius * 0.62, ink);
  },
};
