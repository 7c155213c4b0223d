import { colourOf, inkOn } from '../colours.js';
import { write } from '../text.js';
import { shadow, sphere } from './parts.js';

/** @import { PieceShape } from '../poses.js' */

/** @type {PieceShape} */
export const ball = {
  size: 0.74,

  draw(pen, { piece }, size) {
    const colour = colourOf(piece);
    shadow(pen, size / 2);
    sphere(pen, size / 2, colour);
    write(pen, piece.label, size * 0.525, size * 0.8, inkOn(colour));
  },

  // Balls can share a cell, in a hole or through a mistake. They are offset so that each is visible.
  arrange(pile) {
    if (pile.length < 2) return;
    for (const [i, pose] of pile.entries()) {
      const shift = (pose.sunk ? 0.2 : 0.36) * (i / (pile.length - 1) - 0.5);
      pose.x += shift;
      pose.y += shift;
      if (!pose.sunk) pose.width = pose.height = pose.width * 0.757;
    }
  },
};
