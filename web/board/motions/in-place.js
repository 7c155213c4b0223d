// Motions in which pieces stay on their cells.

import { arch, during, ease } from '../easing.js';
import { between } from './parts.js';

/** @import { MotionKind } from '../motions.js' */

/** @type {MotionKind} */
export const hold = { duration: () => 320, change: [0.1, 0.6], move: (from, to, t) => between(from, to, ease(t)) };

/** @type {MotionKind} */
export const spin = {
  duration: () => 460,
  move(from, to, t) {
    if (from.angle === to.angle) return between(from, to, ease(t));
    const push = 0.2 * arch(during(t, 0, 0.45));
    const pose = between(from, to, ease(during(t, 0.3, 1)));
    const place = { x: pose.x + push * Math.cos(from.angle), y: pose.y + push * Math.sin(from.angle) };
    return { ...pose, ...place, lift: 0.01 + 0.5 * arch(t) };
  },
};

/** @type {MotionKind} */
export const swap = {
  duration: () => 560,
  move(from, to, t) {
    const pose = between(from, to, ease(t));
    const rise = Math.sign(to.piece.level - from.piece.level);
    return { ...pose, x: pose.x + 0.42 * rise * arch(t), lift: rise === 0 ? 0 : 0.01 + 0.5 * arch(t) };
  },
};

/** @type {MotionKind} */
export const bump = {
  duration: () => 420,
  move(from, to, t) {
    const pose = between(from, to, ease(during(t, 0, 0.3)));
    const push = to.piece.facing ? 0.2 * arch(during(t, 0, 0.6)) - 0.04 * arch(during(t, 0.6, 1)) : 0;
    return { ...pose, x: pose.x + push * Math.cos(to.angle), y: pose.y + push * Math.sin(to.angle) };
  },
};

/** @type {MotionKind} */
export const spread = {
  duration: (_, to) => Math.min(1600, 300 + 130 * Math.max(0, ...to.marks.map(({ rings = [] }) => rings.length))),
  change: [0.8, 1],
  move: (from, to, t) => between(from, to, ease(t)),
};
