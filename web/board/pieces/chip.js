import { arrow, at, label } from '../canvas.js';
import { colourOf } from '../colours.js';
import { palette } from '../palette.js';

/** @import { PieceShape } from '../poses.js' */

/** In CSS pixels. A thinner chip shows only its colour. */
export const THINNEST_LABELLED = 6.5;
const EASILY_READ = 15;

/** @param {number} cellPixels */
const isRoomy = (cellPixels) => cellPixels > 60;

/**
 * The heights of the chips in a stack, which must fit its cell. If not every label fits, the top chip keeps its
 * full height and the others show only their edges.
 * @param {number} count
 * @param {number} cellPixels
 */
function chipHeights(count, cellPixels) {
  const roomy = isRoomy(cellPixels);
  const tallest = count === 1 ? (roomy ? 0.42 : 0.58) : roomy ? 0.34 : 0.44;
  const even = Math.min(tallest, 1 / count, Math.max(0.9 / count, EASILY_READ / cellPixels));
  if (count === 1 || even * cellPixels >= THINNEST_LABELLED) return { top: even, lower: even };
  return { top: tallest, lower: (1 - tallest) / (count - 1) };
}

/** @type {PieceShape} */
export const chip = {
  size: 0.9,
  swatchWidth: 1.9,

  draw(pen, { piece, angle, lift, sunk, ...size }, _, cell) {
    const { font, shadow, 'chip-ink': ink } = palette();
    const [width, height] = [size.width * cell, size.height * cell];
    /** @param {number} drop */
    const outline = (drop) => {
      pen.beginPath();
      pen.roundRect(-width / 2, -height / 2 + drop, width, height, Math.min(height * 0.3, 12));
    };
    pen.globalAlpha *= 1 - sunk;
    outline(cell * (0.03 + 0.1 * lift));
    pen.fillStyle = shadow;
    pen.fill();
    outline(0);
    pen.fillStyle = colourOf(piece);
    pen.fill();
    pen.strokeStyle = ink;
    pen.lineWidth = Math.min(2, Math.max(0.75, cell / 50));
    pen.stroke();

    if (height < THINNEST_LABELLED) return;
    const glyph = Math.min(height < 16 ? height * 0.95 : height * 0.8, width * (piece.label.length > 1 ? 0.4 : 0.5));
    pen.fillStyle = ink;
    label(pen, piece.label, piece.facing ? -width * 0.21 : 0, 0, { size: glyph, font });
    if (piece.facing) at(pen, width * 0.23, 0, () => arrow(pen, Math.min(height * 0.76, width * 0.35), angle));
  },

  arrange(pile, cellPixels) {
    const { top, lower } = chipHeights(pile.length, cellPixels);
    for (const pose of pile) {
      const { level } = pose.piece;
      pose.width = isRoomy(cellPixels) ? 0.74 : 0.9;
      pose.height = level < pile.length - 1 ? lower : top;
      pose.y += (top + (pile.length - 1) * lower) / 2 - level * lower - pose.height / 2;
    }
  },
};
