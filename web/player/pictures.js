// What a frame looks like at a moment of its step.

import { durationOf } from '../board/motions.js';

/** @import { Picture } from '../board/painter.js' */
/** @import { Frame } from './replay.js' */

/**
 * How long a frame's step moves, in milliseconds at normal speed.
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
 * @param {number} [elapsed] Left out, the frame is at rest.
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
