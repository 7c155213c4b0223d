// Motions that take pieces to other cells.

import { arch, during, ease } from '../easing.js';
import { angleBetween, between, distance, glide } from './parts.js';

/** @import { MotionKind } from '../motions.js' */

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

/** @type {MotionKind} */
export const tumble = {
  duration: () => 680,
  move(from, to, t, { ground }) {
    const pose = glide(from, to, ease(t), ground);
    if (to.piece.shape !== 'cube' || distance(from, to) === 0) return pose;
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
