import { ease, lerp } from '../easing.js';
import { between } from './parts.js';

/** @import { Cell, Mark, Scene } from '../../client/protocol.js' */
/** @import { MotionKind } from '../motions.js' */

/** The share of a cell in which a piece turns. */
const TURN = 0.35;

/** @type {(from: Cell, to: Cell) => number} */
const gap = (from, to) => Math.hypot(to.row - from.row, to.col - from.col);

/** @param {Cell[]} cells */
const lengthOf = (cells) => cells.reduce((sum, cell, i) => sum + gap(cells[i - 1] ?? cell, cell), 0);

/** @type {(from: number, to: number, t: number) => number} */
const turned = (from, to, t) => from + Math.min(1, t) * Math.atan2(Math.sin(to - from), Math.cos(to - from));

/**
 * Where a piece is on its path at time `t`, and how many of the cells it has passed.
 * @param {Cell[]} cells
 * @param {number} t
 * @param {number} [angle] The way that it faces at the start.
 */
export function along(cells, t, angle = 0) {
  let left = ease(t) * lengthOf(cells);
  for (const [i, from] of cells.entries()) {
    const to = cells[i + 1];
    const length = to ? gap(from, to) : 0;
    if (!to || length === 0) continue;
    angle = turned(angle, Math.atan2(to.row - from.row, to.col - from.col), left / TURN);
    if (left < length) {
      const [x, y] = [lerp(from.col, to.col, left / length), lerp(from.row, to.row, left / length)];
      return { x: x + 0.5, y: y + 0.5, angle, passed: i + 1 };
    }
    left -= length;
  }
  const { row = 0, col = 0 } = cells.at(-1) ?? {};
  return { x: col + 0.5, y: row + 0.5, angle, passed: cells.length };
}

/** @type {WeakMap<Mark[], Map<number | undefined, Cell[] | undefined>>} */
const known = new WeakMap();

/** @param {Mark} mark */
const isPath = ({ shape, piece }) => Boolean(piece) && (shape === 'path' || shape === 'strand');

/** By the piece's id. @param {Scene} scene */
function pathsOf({ marks }) {
  const paths = known.get(marks) ?? new Map(marks.filter(isPath).map((m) => [m.piece, m.cells]));
  known.set(marks, paths);
  return paths;
}

/** @type {MotionKind} */
export const follow = {
  duration(_, to) {
    const longest = [...pathsOf(to).values()].reduce((most, cells = []) => Math.max(most, lengthOf(cells)), 1);
    return Math.min(1800, 420 * Math.sqrt(longest));
  },
  change: [0.8, 1],

  move(from, to, t, { scene }) {
    const pose = between(from, to, ease(t));
    const cells = pathsOf(scene).get(to.piece.id);
    if (!cells?.length) return pose;
    const { x, y, angle } = along(cells, t, from.angle);
    // A piece that shares its first or last cell stands off the centre.
    pose.x += x - 0.5 - lerp(from.piece.col, to.piece.col, ease(t));
    pose.y += y - 0.5 - lerp(from.piece.row, to.piece.row, ease(t));
    if (to.piece.facing) pose.angle = turned(angle, to.angle, Math.max(0, t * 10 - 9));
    return { ...pose, speed: 1 - t ** 8, lift: 0.01 };
  },
};
