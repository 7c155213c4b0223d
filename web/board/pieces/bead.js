import { ball } from './ball.js';

/** @import { PieceShape } from '../poses.js' */

/** A ball on the left edge of its cell. @type {PieceShape} */
export const bead = {
  size: 0.62,
  draw: ball.draw,

  arrange(pile) {
    for (const pose of pile) pose.x -= 0.5;
  },
};
