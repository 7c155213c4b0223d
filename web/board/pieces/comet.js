import { at, disc, figure } from '../canvas.js';
import { BLACK, colourOf, faded, inkOn, mix, WHITE } from '../colours.js';
import { palette } from '../palette.js';
import { write } from '../text.js';
import { fanOut } from './parts.js';

/** @import { PieceShape } from '../poses.js' */

const FLAME = 'M0 -1Q-.5 -1 -.82 -.72L-.6 -.5Q-.85 -.3 -1 0Q-.85 .3 -.6 .5L-.82 .72Q-.5 1 0 1Z';
const POINTER = 'M1.52 0L1.08 .36V-.36Z';

/** @type {PieceShape} */
export const comet = {
  size: 0.64,
  swatchSize: 0.72,
  swatchWidth: 1.4,
  arrange: fanOut,

  draw(pen, { piece, angle, speed }, size) {
    const radius = size / 2;
    const colour = colourOf(piece, palette().orange);
    if (piece.facing) {
      at(pen, 0, 0, () => {
        pen.rotate(angle);
        figure(pen, POINTER, radius, mix(colour, BLACK, 0.45));
        pen.scale(1.6 + 2.4 * speed, 1);
        figure(pen, FLAME, radius, faded(colour, 0.3));
        figure(pen, FLAME, radius * 0.74, faded(colour, 0.55));
      });
    }
    const core = mix(colour, WHITE, 0.86);
    const glow = pen.createRadialGradient(0, 0, radius * 0.5, 0, 0, radius);
    glow.addColorStop(0, core);
    glow.addColorStop(1, colour);
    disc(pen, radius, glow);
    write(pen, piece.label, Math.max(size * 0.5, Math.min(11, size * 0.75)), size * 0.86, inkOn(core));
  },
};
