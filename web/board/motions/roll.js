import { arch, clamp, ease } from '../easing.js';
import { between, distance } from './parts.js';

/** @import { MotionKind } from '../motions.js' */

const ONE_CELL = 260;
const SETTLE = 300;

/** @param {number} cells */
const timeFor = (cells) => ONE_CELL * Math.sqrt(cells);

/** All pieces accelerate equally, so one never overlaps the one ahead of it. @type {MotionKind} */
export const roll = {
  duration(from, to) {
    const starts = new Map(from.pieces.map((piece) => [piece.id, piece]));
    const farthest = to.pieces.reduce((most, { id, row, col }) => {
      const start = starts.get(id);
      return start ? Math.max(most, Math.abs(row - start.row) + Math.abs(col - start.col)) : most;
    }, 0);
    return timeFor(farthest) + SETTLE;
  },

  move(from, to, _, { elapsed }) {
    const cells = distance(from, to);
    if (cells === 0) return { ...to };
    const arrival = timeFor(cells);
    const settled = clamp((elapsed - arrival) / SETTLE);
    const rebound = to.sunk ? 0 : (0.09 * arch(clamp(settled * 1.6))) / cells;
    return { ...between(from, to, clamp(elapsed / arrival) ** 2 - rebound), sunk: to.sunk * ease(settled) };
  },
};
