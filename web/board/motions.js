// Animates pieces from one scene to the next.

/** @import { Motion, Piece, Scene } from '../client/protocol.js' */
/** @import { Pose } from './poses.js' */

// Times are milliseconds at normal speed.
const ROLL_ONE_CELL = 260;
const SETTLE = 300;
const DURATIONS = { hop: 420, spin: 460, swap: 560, hold: 320 };

/**
 * @param {Piece} a
 * @param {Piece | undefined} b
 */
const distance = (a, b) => (b ? Math.abs(b.row - a.row) + Math.abs(b.col - a.col) : 0);

/** @param {number} cells */
const rollTime = (cells) => ROLL_ONE_CELL * Math.sqrt(cells);

/** @param {number} value */
export const clamp = (value, most = 1) => Math.max(0, Math.min(value, most));

/** @param {number} t */
const ease = (t) => t * t * (3 - 2 * t);

/** @param {number} t Rises from 0 to 1 and falls back. */
const arch = (t) => Math.sin(Math.PI * t);

/**
 * @param {Motion} motion
 * @param {Scene} from
 * @param {Scene} to
 */
export function durationOf(motion, from, to) {
  if (motion !== 'roll') return DURATIONS[motion];
  return rollTime(Math.max(0, ...from.pieces.map((piece, i) => distance(piece, to.pieces[i])))) + SETTLE;
}

/**
 * @param {Pose} from
 * @param {Pose} to
 * @param {number} t
 * @returns {Pose}
 */
function between(from, to, t) {
  /** @param {'x' | 'y' | 'width' | 'height' | 'angle' | 'sunk'} key */
  const mix = (key) => from[key] + (to[key] - from[key]) * t;
  const size = { width: mix('width'), height: mix('height') };
  return { ...to, ...size, x: mix('x'), y: mix('y'), angle: mix('angle'), sunk: mix('sunk') };
}

/** @type {Record<Motion, (from: Pose, to: Pose, t: number, elapsed: number) => Pose>} */
const TWEENS = {
  // All pieces accelerate equally, so one never overlaps the one ahead of it.
  roll(from, to, _, elapsed) {
    const cells = distance(from.piece, to.piece);
    if (cells === 0) return to;
    const arrival = rollTime(cells);
    const settled = clamp((elapsed - arrival) / SETTLE);
    const rebound = to.sunk ? 0 : (0.09 * arch(clamp(settled * 1.6))) / cells;
    return { ...between(from, to, clamp(elapsed / arrival) ** 2 - rebound), sunk: to.sunk * ease(settled) };
  },

  hop(from, to, t) {
    const pose = between(from, to, ease(t));
    if (distance(from.piece, to.piece) === 0) return pose;
    return { ...pose, y: pose.y - 0.26 * arch(t), lift: 0.01 + arch(t) };
  },

  spin(from, to, t) {
    if (from.angle === to.angle) return between(from, to, ease(t));
    const bump = 0.2 * arch(clamp(t / 0.45));
    const pose = between(from, to, ease(clamp((t - 0.3) / 0.7)));
    const place = { x: pose.x + bump * Math.cos(from.angle), y: pose.y + bump * Math.sin(from.angle) };
    return { ...pose, ...place, lift: 0.01 + 0.5 * arch(t) };
  },

  swap(from, to, t) {
    const pose = between(from, to, ease(t));
    const rise = Math.sign(to.piece.level - from.piece.level);
    return { ...pose, x: pose.x + 0.42 * rise * arch(t), lift: rise === 0 ? 0 : 0.01 + 0.5 * arch(t) };
  },

  hold: (from, to, t) => between(from, to, ease(t)),
};

/**
 * @param {Motion} motion
 * @param {Pose[]} from
 * @param {Pose[]} to
 * @param {number} elapsed
 * @param {number} duration
 */
export function tween(motion, from, to, elapsed, duration) {
  return to.map((target, i) => TWEENS[motion](from[i] ?? target, target, clamp(elapsed / duration), elapsed));
}
