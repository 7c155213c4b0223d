// Motions that take pieces to other cells.

import { tileAt } from '../draw-ground.js';
import { arch, during, ease, lerp } from '../easing.js';
import { angleBetween, between, distance, glide } from './parts.js';

/** @import { Ground } from '../../client/protocol.js' */
/** @import { MotionKind } from '../motions.js' */
/** @import { Pose } from '../poses.js' */

/** @type {MotionKind} */
export const hop = {
  duration: () => 420,
  move(from, to, t) {
    const pose = between(from, to, ease(t));
    if (distance(from, to) === 0) return pose;
    return { ...pose, y: pose.y - 0.26 * arch(t), lift: 0.01 + arch(t) };
  },
};

/** @type {MotionKind} */
export const slide = {
  // The eye needs longer to follow something across an edge, or round a belt.
  duration: (_, to) => (to.ground.wraps || to.marks.some(({ shape }) => shape === 'belt') ? 1000 : 440),
  move(from, to, t, { ground }) {
    if (from.angle === to.angle || distance(from, to) === 0) return glide(from, to, ease(t), ground);
    const pose = glide(from, to, ease(during(t, 0.35, 1)), ground);
    pose.angle = angleBetween(from, to, ease(during(t, 0, 0.4)));
    return pose;
  },
};

/**
 * Goes round a corner, through void cells if there are any, so that it crosses no other piece.
 * @type {(from: Pose, to: Pose, t: number, ground: Ground) => Pose}
 */
function round(from, to, t, ground) {
  const downFirst = tileAt(ground, { row: to.piece.row, col: from.piece.col }).shape === 'void';
  const corner = Math.abs(downFirst ? to.y - from.y : to.x - from.x) / distance(from, to);
  const [first, second] = [during(t, 0, corner), during(t, corner, 1)];
  const place = {
    x: lerp(from.x, to.x, downFirst ? second : first),
    y: lerp(from.y, to.y, downFirst ? first : second),
  };
  return { ...between(from, to, t), ...place };
}

/** @type {MotionKind} */
export const tumble = {
  duration: () => 680,
  move(from, to, t, { ground }) {
    const pose = glide(from, to, ease(t), ground);
    if (distance(from, to) === 0) return pose;
    if (to.piece.shape !== 'cube') return from.x === to.x || from.y === to.y ? pose : round(from, to, ease(t), ground);
    const heading = Math.atan2(to.y - from.y, to.x - from.x);
    return { ...pose, tipping: { heading, share: ease(t), label: from.piece.label } };
  },
};

/** @type {MotionKind} */
export const pour = {
  duration: () => 1000,
  change: [0.6, 0.85],
  move: (from, to, t, { ground }) => glide(from, to, ease(during(t, 0, 0.4)), ground),
};
