// Things that stand to one side of their cell, with a label.

import { figure } from '../canvas.js';
import { BLACK, colourOf, inkOn, mix } from '../colours.js';
import { palette } from '../palette.js';
import { write } from '../text.js';

/** @import { Pen } from '../canvas.js' */
/** @import { Piece } from '../../client/protocol.js' */
/** @import { PieceShape } from '../poses.js' */

const PERSON = 'M-.82 .9V.35Q-.82 -.1 -.3 -.1T.22 .35V.9ZM-.3 -.18a.33 .33 0 1 0 -.01 0Z';
const POLE = 'M.14 -.86V.86';
const CLOTH = 'M.14 -.86H1.04L.88 -.48L1.04 -.1H.14Z';

/** @type {(pen: Pen, piece: Piece, outline: string, radius: number, x: number, y: number) => void} */
function labelled(pen, piece, outline, radius, x, y) {
  const colour = colourOf(piece);
  figure(pen, outline, radius, colour);
  figure(pen, outline, radius, mix(colour, BLACK, 0.55), 0.07);
  pen.translate(x * radius, y * radius);
  write(pen, piece.label, radius * 0.66, radius * 0.86, inkOn(colour));
}

/** @type {PieceShape} */
export const person = {
  size: 0.86,
  draw: (pen, { piece }, size) => labelled(pen, piece, PERSON, size / 2, -0.3, 0.44),
};

/** @type {PieceShape} */
export const pennant = {
  size: 0.86,
  cornered: true,

  draw(pen, { piece }, size) {
    figure(pen, POLE, size / 2, palette().grey, 0.1);
    labelled(pen, piece, CLOTH, size / 2, 0.53, -0.48);
  },

  // Each is lower and further left than the one before, so that all their labels show.
  arrange(pile) {
    if (pile.length < 2) return;
    for (const [i, pose] of pile.entries()) {
      const share = i / (pile.length - 1);
      pose.x += 0.1 - 0.3 * share;
      pose.y += -0.1 + 0.3 * share;
      pose.width = pose.height = pose.width * 0.75;
    }
  },
};
