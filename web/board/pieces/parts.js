// What several pieces share.

import { disc, dot } from '../canvas.js';
import { palette } from '../palette.js';

/** @import { Pen } from '../canvas.js' */
/** @import { Pose } from '../poses.js' */

/** The shadow of a round piece. @type {(pen: Pen, radius: number) => void} */
export function shadow(pen, radius) {
  dot(pen, radius * 0.06, radius * 0.14, radius, palette().shadow);
}

/** A disc that is lit from the top left. @type {(pen: Pen, radius: number, colour: string) => void} */
export function sphere(pen, radius, colour) {
  disc(pen, radius, colour);
  const shine = pen.createRadialGradient(-radius * 0.38, -radius * 0.45, 0, -radius * 0.1, -radius * 0.1, radius * 1.2);
  shine.addColorStop(0, 'rgb(255 255 255 / 60%)');
  shine.addColorStop(0.4, 'rgb(255 255 255 / 0%)');
  shine.addColorStop(0.6, 'rgb(0 0 0 / 0%)');
  shine.addColorStop(1, 'rgb(0 0 0 / 35%)');
  disc(pen, radius, shine);
}

/**
 * Arranges pieces in a ring, as nearly as can be on the sides that they face.
 * @param {Pose[]} pile
 */
export function fanOut(pile) {
  if (pile.length < 2) return;
  const sorted = pile.toSorted((a, b) => a.angle - b.angle);
  const step = (2 * Math.PI) / pile.length;
  const first = sorted.reduce((sum, { angle }, i) => sum + angle - i * step, 0) / pile.length;
  const widest = Math.max(0.16, Math.min(0.48, 0.6 * Math.sin(step / 2)));
  for (const [i, pose] of sorted.entries()) {
    pose.x += 0.28 * Math.cos(first + i * step);
    pose.y += 0.28 * Math.sin(first + i * step);
    pose.width = pose.height = Math.min(widest, pose.width * 0.8);
  }
}
