// What several motions share.

import { arch, lerp, wrapped } from '../easing.js';

/** @import { Ground } from '../../client/protocol.js' */
/** @import { Pose } from '../poses.js' */

/** In cells. @type {(from: Pose, to: Pose) => number} */
export const distance = ({ piece: a }, { piece: b }) => Math.abs(b.row - a.row) + Math.abs(b.col - a.col);

/** Turns the shorter way. @type {(from: Pose, to: Pose, t: number) => number} */
export function angleBetween(from, to, t) {
  const turn = to.angle - from.angle;
  return from.angle + t * (Math.abs(turn) > Math.PI ? turn - Math.sign(turn) * 2 * Math.PI : turn);
}

/** A new pose, which the caller may change. @type {(from: Pose, to: Pose, t: number) => Pose} */
export function between(from, to, t) {
  return {
    piece: to.piece,
    x: lerp(from.x, to.x, t),
    y: lerp(from.y, to.y, t),
    width: lerp(from.width, to.width, t),
    height: lerp(from.height, to.height, t),
    angle: angleBetween(from, to, t),
    sunk: lerp(from.sunk, to.sunk, t),
    lift: 0,
    scale: 1,
    phase: 0,
    speed: distance(from, to) > 0 ? Math.max(0, arch(t)) : 0,
  };
}

/**
 * What to add to a move so that it crosses the edge, if that is the way it faces, or else the shorter way.
 * @type {(move: number, facing: number, size: number) => number}
 */
function detour(move, facing, size) {
  if (Math.abs(facing) < 0.1) return Math.abs(move) > size / 2 ? -Math.sign(move) * size : 0;
  return move * facing < 0 ? Math.sign(facing) * size : 0;
}

/** Like `between`, but across the edges of a ground that wraps. @type {(from: Pose, to: Pose, t: number, ground: Ground) => Pose} */
export function glide(from, to, t, { wraps, rows, cols }) {
  const pose = between(from, to, t);
  if (!wraps) return pose;
  const faces = to.piece.facing ? 1 : 0;
  pose.x = wrapped(pose.x + t * detour(to.piece.col - from.piece.col, faces * Math.cos(to.angle), cols), cols);
  pose.y = wrapped(pose.y + t * detour(to.piece.row - from.piece.row, faces * Math.sin(to.angle), rows), rows);
  return pose;
}
