import { at, slab, stroke } from '../canvas.js';
import { colourOf } from '../colours.js';
import { palette } from '../palette.js';
import { write } from '../text.js';

/** @import { PieceShape } from '../poses.js' */

/** A bar that is as full as the piece's size. A label's second word goes on the right. @type {PieceShape} */
export const gauge = {
  size: 0.88,
  cornered: true,
  swatchSize: 0.55,

  /** At the foot of its cell. */
  arrange(pile) {
    for (const pose of pile) pose.y += 0.35;
  },

  draw(pen, { piece }, size, cell) {
    const [width, height] = [cell * gauge.size, Math.max(8, cell * 0.17)];
    const [amount = '', note = ''] = piece.label.split(' ');
    slab(pen, width, height, height * 0.3, palette().floor);
    at(pen, (size - width) / 2, 0, () => slab(pen, size, height, height * 0.3, colourOf(piece)));
    pen.beginPath();
    pen.roundRect(-width / 2, -height / 2, width, height, height * 0.3);
    stroke(pen, palette().grey, 1);
    at(pen, -width * 0.22, 0, () => write(pen, amount, height * 0.9, width * 0.55, palette()['chip-ink']));
    at(pen, width * 0.28, 0, () => write(pen, note, height * 0.7, width * 0.42, palette().wall));
  },
};
