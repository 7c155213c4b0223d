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
 * @property {number} sunk From 0 to 1, at which it is out of sight.
 * @property {number} lift How far it is off the board; higher pieces are drawn later.
 */

/**
 * In CSS pixels. Rather than have its chips get thinner, a pile spills over its cell.
 * @param {number} cellPixels
 */
const legibleHeight = (cellPixels) => (cellPixels < 40 ? 11 : 15);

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
      // Balls share a cell in a hole, or by mistake, and then each must show.
      const sharing = scene.pieces.filter(
        ({ row, col, gone }) => row === piece.row && col === piece.col && gone === piece.gone,
      );
      if (sharing.length < 2) return { ...pose, width: 0.74, height: 0.74 };
      const shift = (piece.gone ? 0.2 : 0.36) * (sharing.indexOf(piece) / (sharing.length - 1) - 0.5);
      const size = piece.gone ? 0.74 : 0.56;
      return { ...pose, x: pose.x + shift, y: pose.y + shift, width: size, height: size };
    }

    const count = Math.max(1, pileAt(scene, piece).length);
    const roomy = cellPixels > 60;
    const tallest = count === 1 ? (roomy ? 0.42 : 0.58) : roomy ? 0.34 : 0.44;
    const height = Math.max(Math.min(tallest, 0.9 / count), legibleHeight(cellPixels) / cellPixels);
    const reach = (count * height) / 2;
    const centre = Math.max(reach, Math.min(pose.y, scene.ground.rows - reach));
    return { ...pose, y: centre + reach - (piece.level + 0.5) * height, width: roomy ? 0.74 : 0.9, height };
  });
}
