import { ease } from '../easing.js';
import { between, distance } from './parts.js';

/** @import { MotionKind } from '../motions.js' */

/** A piece that moves swings round the point that lies one cell behind it. @type {MotionKind} */
export const orbit = {
  duration: () => 800,
  move(from, to, t) {
    const pose = between(from, to, ease(t));
    if (distance(from, to) === 0) return pose;
    pose.x = to.x - Math.cos(to.angle) + Math.cos(pose.angle);
    pose.y = to.y - Math.sin(to.angle) + Math.sin(pose.angle);
    return pose;
  },
};
