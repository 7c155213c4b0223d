// Turns a frame and a time into a picture to paint.

import { durationOf } from '../board/motions.js';

/** @import { Picture } from '../board/painter.js' */
/** @import { Frame } from './replay.js' */

/**
 * The length of a step's animation, in milliseconds at normal speed.
 * @param {Frame} frame
 * @returns {number}
 */
export function lengthOf({ keyframes, beside }) {
  const own = keyframes.reduce((sum, { motion, from, to }) => sum + durationOf(motion, from, to), 0);
  return Math.max(own, beside ? lengthOf(beside) : 0);
}

/**
 * @param {Frame} frame
 * @param {Picture['titles']} titles
 * @param {number} [elapsed] Default: the end of the animation.
 * @returns {Picture}
 */
export function pictureOf(frame, titles, elapsed = Number.POSITIVE_INFINITY) {
  const rest = { titles, beside: frame.beside && pictureOf(frame.beside, undefined, elapsed) };
  let left = elapsed;
  for (const { motion, from, to } of frame.keyframes) {
    const duration = durationOf(motion, from, to);
    if (left < duration) return { ...rest, scene: to, moving: { from, motion, elapsed: left, duration } };
    left -= duration;
  }
  return { ...rest, scene: frame.scene };
}
