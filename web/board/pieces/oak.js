import { at, figure } from '../canvas.js';
import { BLACK, colourOf, inkOn, mix } from '../colours.js';
import { palette } from '../palette.js';
import { write } from '../text.js';

/** @import { PieceShape } from '../poses.js' */

const TRUNK = 'M-.13 .3H.13L.18 1H-.18Z';
const CROWN = 'M-.5 .44A.46 .46 0 0 1 -.58 -.44A.58 .58 0 0 1 .58 -.44A.46 .46 0 0 1 .5 .44Q0 .64 -.5 .44Z';
/** The share of a cell's height in which trees stand. A gauge fits below. */
const PLOT = 0.74;

/** A label such as "3×8" puts the 3 on the crown, and the rest by the trunk. @type {PieceShape} */
export const oak = {
  size: 0.6,
  swatchSize: 1,

  /** In rows, by level. */
  arrange(pile) {
    const across = pile.length <= 3 ? pile.length : Math.ceil(Math.sqrt(pile.length * 1.25));
    const rows = Math.ceil(pile.length / across);
    const scale = Math.min(1, 1 / across / oak.size, PLOT / rows / oak.size);
    for (const [i, pose] of pile.toSorted((a, b) => a.piece.level - b.piece.level).entries()) {
      pose.width = pose.height = pose.width * scale;
      pose.x += 0.96 * (((i % across) + 0.5) / across - 0.5);
      pose.y += 0.02 + (PLOT * (Math.floor(i / across) + 0.5)) / rows - 0.5;
    }
  },

  draw(pen, { piece }, size) {
    const radius = size / 2;
    const colour = colourOf(piece, palette().green);
    const [name = '', count] = piece.label.split('×');
    figure(pen, TRUNK, radius, mix(palette().brown, BLACK, 0.2));
    figure(pen, CROWN, radius, colour);
    if (size > 20) figure(pen, CROWN, radius, mix(colour, BLACK, 0.3), 0.06);
    at(pen, 0, -radius * 0.18, () => write(pen, name, size * 0.46, size * 0.75, inkOn(colour)));
    if (!count) return;
    pen.translate(radius * 0.72, radius * 0.82);
    write(pen, `×${count}`, Math.max(8, size * 0.26), size * 0.62, palette()['chip-ink']);
  },
};
