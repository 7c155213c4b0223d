// Where the pieces of a scene stand. Lengths are in cells, from the board's top left corner.

import { ANGLES } from './canvas.js';

/** @import { Piece, Scene } from '../client/protocol.js' */

/**
 * @typedef {object} Pose
 * @property {Piece} piece
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {number} angle Of its arrow.
 * @property {number} sunk How far it has fallen into a hole, from 0 to 1.
 * @property {number} lift How far it is off the board; higher pieces are drawn later.
 */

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

/**
 * The pieces on a cell, bottom to top.
 * @param {Scene} scene
 * @param {{ row: number, col: number }} cell
 */
export function pileAt(scene, { row, col }) {
  return scene.pieces
    .filter((piece) => piece.row === row && piece.col === col && !piece.gone)
    .sort((a, b) => a.level - b.level);
}

/**
 * @param {Scene} scene
 * @param {number} cellPixels
 * @returns {Pose[]} In the order of the scene's pieces.
 */
export function posesOf(scene, cellPixels) {
  return scene.pieces.map((piece) => {
    const angle = piece.facing ? ANGLES[piece.facing] : 0;
    const pose = { piece, x: piece.col + 0.5, y: piece.row + 0.5, angle, sunk: piece.gone ? 1 : 0, lift: 0 };
    if (piece.shape !== 'chip') {
      // Balls can share a cell, in a hole or through a mistake. They are offset so that each is visible.
      const sharing = scene.pieces.filter(
        ({ row, col, gone }) => row === piece.row && col === piece.col && gone === piece.gone,
      );
      if (sharing.length < 2) return { ...pose, width: 0.74, height: 0.74 };
      const shift = (piece.gone ? 0.2 : 0.36) * (sharing.indexOf(piece) / (sharing.length - 1) - 0.5);
      const size = piece.gone ? 0.74 : 0.56;
      return { ...pose, x: pose.x + shift, y: pose.y + shift, width: size, height: size };
    }

    const count = Math.max(1, pileAt(scene, piece).length);
    const { top, lower } = chipHeights(count, cellPixels);
    const height = piece.level < count - 1 ? lower : top;
    const foot = pose.y + (top + (count - 1) * lower) / 2;
    return { ...pose, y: foot - piece.level * lower - height / 2, width: isRoomy(cellPixels) ? 0.74 : 0.9, height };
  });
}
