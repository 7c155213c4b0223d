// Where the pieces of a scene stand. Lengths are in cells, from the board's top left corner.

import { ANGLES } from './canvas.js';
import * as pieces from './pieces/list.js';

/** @import { Cell, Piece, Scene } from '../client/protocol.js' */
/** @import { Pen } from './canvas.js' */

/**
 * @typedef {object} Pose
 * @property {Piece} piece
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {number} angle The way that it faces. 0 is to the right.
 * @property {number} sunk How far it has fallen into a hole, from 0 to 1.
 * @property {number} lift How far it is off the board; higher pieces are drawn later.
 * @property {number} scale Below 1 while it appears or vanishes.
 * @property {number} phase Runs from 0 to 1 during a motion, for parts that spin or flap. 0 at rest.
 * @property {number} speed From 0, at rest, to 1.
 * @property {{ heading: number, share: number, label: string }} [tipping] Over its edge, with the label it had.
 */

/**
 * @typedef {object} PieceShape
 * @property {number} size Its usual width, in cells.
 * @property {(pen: Pen, pose: Pose, size: number, cell: number) => void} draw Round the origin, `size` pixels wide.
 * @property {(pile: Pose[], cellPixels: number) => void} [arrange] Moves apart those of this shape on one cell.
 * @property {boolean} [cornered] When too small to draw, it is a square instead of a dot.
 * @property {number} [swatchSize] Its share of a swatch's height, if parts of it stick out.
 * @property {number} [swatchWidth] As a multiple of the height.
 */

/** @type {Record<string, PieceShape>} */
const SHAPES = { ...pieces };

/** @param {Piece} piece */
export const shapeOf = (piece) => SHAPES[piece.shape] ?? pieces.ball;

/**
 * The pieces on a cell, bottom to top.
 * @param {Scene} scene
 * @param {Cell} cell
 */
export function pileAt(scene, { row, col }) {
  return scene.pieces
    .filter((piece) => piece.row === row && piece.col === col && !piece.gone)
    .sort((a, b) => a.level - b.level);
}

/**
 * @param {Piece} piece
 * @returns {Pose} Alone on its cell.
 */
export function poseOf(piece) {
  const width = (shapeOf(piece).size * (piece.size || 100)) / 100;
  const x = piece.col + 0.5;
  const y = piece.row + 0.5;
  const angle = piece.facing ? ANGLES[piece.facing] : 0;
  return { piece, x, y, width, height: width, angle, sunk: piece.gone ? 1 : 0, lift: 0, scale: 1, phase: 0, speed: 0 };
}

/** More columns than any board has. */
const WIDEST = 2048;
const [CROWD, SMALLEST_IN_CROWD] = [2000, 16];

/**
 * The eye cannot follow one of so many small pieces, so arranging or animating them would only take time.
 * @type {(scene: Scene, cellPixels: number) => boolean}
 */
export const hasSpecks = (scene, cellPixels) => scene.pieces.length > CROWD && cellPixels < SMALLEST_IN_CROWD;

/** @type {(poses: Pose[], cellPixels: number) => void} */
function arrangePiles(poses, cellPixels) {
  const shapes = Object.values(SHAPES);
  /** @type {Map<number, Pose[]>} */
  const piles = new Map();
  for (const pose of poses) {
    const { piece, sunk } = pose;
    const key = ((piece.row * WIDEST + piece.col) * shapes.length + shapes.indexOf(shapeOf(piece))) * 2 + sunk;
    if (!piles.get(key)?.push(pose)) piles.set(key, [pose]);
  }
  for (const pile of piles.values()) if (pile[0]) shapeOf(pile[0].piece).arrange?.(pile, cellPixels);
}

/** Only the last few, since a replay keeps many scenes. @type {{ of: Piece[], cellPixels: number, poses: Pose[] }[]} */
const recent = [];
const KEPT = 8;

/**
 * @param {Scene} scene
 * @param {number} cellPixels
 * @returns {Pose[]} In the order of the scene's pieces. They are shared, so do not change them.
 */
export function posesOf(scene, cellPixels) {
  const known = recent.find((entry) => entry.of === scene.pieces && entry.cellPixels === cellPixels);
  if (known) return known.poses;
  const poses = scene.pieces.map(poseOf);
  if (!hasSpecks(scene, cellPixels)) arrangePiles(poses, cellPixels);
  if (recent.unshift({ of: scene.pieces, cellPixels, poses }) > KEPT) recent.pop();
  return poses;
}
