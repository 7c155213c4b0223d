// Things that swim, seen from the side. Each is 2 units long, with its nose to the right.

import { at, dot, figure } from '../canvas.js';
import { BLACK, colourOf, inkOn, mix, WHITE } from '../colours.js';
import { clamp } from '../easing.js';
import { palette } from '../palette.js';
import { write } from '../text.js';
import { fanOut } from './parts.js';

/** @import { Pen } from '../canvas.js' */
/** @import { PieceShape, Pose } from '../poses.js' */

const FISH = {
  body: 'M1 0C.7 -.72 -.25 -.8 -.62 0C-.25 .8 .7 .72 1 0Z',
  fins: 'M.35 -.5Q.05 -.88 -.32 -.72L-.2 -.4ZM.2 .5Q0 .78 -.25 .7L-.15 .4Z',
  tail: 'M.1 0L-.46 -.48Q-.28 0 -.46 .48Z',
};
const SHARK = {
  body: 'M1 -.08C.6 -.52 -.15 -.58 -.7 -.06V.08C-.2 .52 .65 .56 1 -.08Z',
  fins: 'M.3 -.36Q.1 -.8 -.3 -.92Q-.18 -.6 -.28 -.3ZM.22 .34Q.05 .7 -.28 .76L-.12 .3Z',
  tail: 'M.1 0Q-.08 -.45 -.42 -.62Q-.3 -.2 -.2 .02L-.34 .42Q-.05 .3 .1 0Z',
  jaw: 'M.9 .08L.46 .12Q.54 .27 .66 .28Q.8 .2 .9 .08Z',
  teeth: 'M.88 .08L.79 .18L.73 .11L.66 .21L.6 .12L.54 .2L.48 .11Z',
};

/**
 * Leaves the pen turned the way that the piece faces, and rolled over if that would put its belly up.
 * @type {(pen: Pen, parts: typeof FISH, pose: Pose, radius: number, colour: string) => void}
 */
function swimmer(pen, { body, fins, tail }, { angle, phase, speed }, radius, colour) {
  const dark = mix(colour, BLACK, 0.28);
  pen.rotate(angle);
  pen.scale(1, 2 * clamp(1.1 + 1.7 * Math.cos(angle)) - 1);
  at(pen, -0.58 * radius, 0, () => {
    pen.rotate(0.45 * speed * Math.sin(phase * 8 * Math.PI));
    figure(pen, tail, radius, dark);
  });
  figure(pen, fins, radius, dark);
  figure(pen, body, radius, colour);
  figure(pen, body, radius, dark, 0.05);
}

/** @type {(pen: Pen, x: number, y: number, radius: number) => void} */
function eye(pen, x, y, radius) {
  dot(pen, x, y, radius, WHITE);
  dot(pen, x + radius * 0.2, y, radius * 0.6, palette()['chip-ink']);
}

/** Upright, in the middle of the body. @type {(pen: Pen, pose: Pose, size: number, colour: string) => void} */
function name(pen, { piece, angle }, size, colour) {
  pen.translate(Math.cos(angle) * size * 0.05, Math.sin(angle) * size * 0.05);
  write(pen, piece.label, Math.max(size * 0.34, Math.min(11, size * 0.6)), size * 0.56, inkOn(colour));
}

/** @type {PieceShape} */
export const fish = {
  size: 0.84,
  swatchSize: 0.96,
  arrange: fanOut,

  draw(pen, pose, size) {
    const radius = size / 2;
    const colour = colourOf(pose.piece, palette().orange);
    at(pen, 0, 0, () => {
      swimmer(pen, FISH, pose, radius, colour);
      eye(pen, radius * 0.68, radius * -0.11, radius * 0.12);
    });
    name(pen, pose, size, colour);
  },
};

/** @type {PieceShape} */
export const shark = {
  size: 0.98,
  swatchSize: 0.98,
  arrange: fanOut,

  draw(pen, pose, size) {
    const radius = size / 2;
    const colour = colourOf(pose.piece, palette().blue);
    at(pen, 0, 0, () => {
      swimmer(pen, SHARK, pose, radius, colour);
      figure(pen, SHARK.jaw, radius, palette()['chip-ink']);
      figure(pen, SHARK.teeth, radius, WHITE);
      eye(pen, radius * 0.64, radius * -0.13, radius * 0.085);
    });
    name(pen, pose, size * 0.92, colour);
  },
};
