// Animates pieces from one scene to the next. They are matched by id: new ones appear, and missing ones vanish.

import { arch, clamp, during, ease } from './easing.js';
import * as motions from './motions/list.js';
import { between, distance } from './motions/parts.js';

/** @import { Ground, Motion, Scene } from '../client/protocol.js' */
/** @import { Pose } from './poses.js' */

/**
 * @typedef {object} MotionKind
 * @property {(from: Scene, to: Scene) => number} duration In milliseconds at normal speed.
 * @property {(from: Pose, to: Pose, t: number, at: { elapsed: number, ground: Ground, scene: Scene }) => Pose} move
 *   Returns a new pose. `t` runs from 0 to 1.
 * @property {[start: number, end: number]} [change] When tiles, numbers and counters change. Default: on arrival.
 *
 * @typedef {{ from: Scene, motion: Motion, elapsed: number, duration: number }} Moving
 */

/** @type {Record<string, MotionKind>} */
const KINDS = { ...motions };

/** @param {Motion} motion */
const kindOf = (motion) => KINDS[motion] ?? motions.hold;

/** @type {(motion: Motion, from: Scene, to: Scene) => number} */
export const durationOf = (motion, from, to) => kindOf(motion).duration(from, to);

/** @param {Moving | undefined} moving */
export const progressOf = (moving) => (moving ? clamp(moving.elapsed / moving.duration) : 1);

/** @param {Moving | undefined} moving Gives how far tiles, numbers and counters have changed, from 0 to 1. */
export const changeOf = (moving) =>
  moving ? during(progressOf(moving), ...(kindOf(moving.motion).change ?? [0.6, 0.95])) : 1;

/** @type {WeakMap<Pose[], { from: WeakRef<Pose[]>, starts: (Pose | undefined)[], vanished: Pose[] }>} */
const matches = new WeakMap();

/**
 * @param {Pose[]} from
 * @param {Pose[]} to
 */
function match(from, to) {
  const known = matches.get(to);
  if (known?.from.deref() === from) return known;
  /** @type {Map<number, Pose>} */
  const left = new Map();
  for (const pose of from) left.set(pose.piece.id, pose);
  const starts = to.map(({ piece }) => left.get(piece.id));
  for (const { piece } of to) left.delete(piece.id);
  const found = { from: new WeakRef(from), starts, vanished: [...left.values()] };
  matches.set(to, found);
  return found;
}

/** @param {Pose} pose Pieces come from the middle of their cell and end there, so that they split and fuse. */
const centred = (pose) => ({ ...pose, x: pose.piece.col + 0.5, y: pose.piece.row + 0.5 });

/**
 * @param {Moving} moving
 * @param {Pose[]} from
 * @param {Pose[]} to
 * @param {Scene} scene
 */
export function tween(moving, from, to, scene) {
  const { starts, vanished } = match(from, to);
  const { move } = kindOf(moving.motion);
  const t = progressOf(moving);
  const now = { elapsed: moving.elapsed, ground: scene.ground, scene };
  const leaving = ease(during(t, 0, 0.6));
  const poses = (leaving < 1 ? vanished : []).map((start) => {
    const pose = between(start, centred(start), leaving);
    pose.scale = 1 - leaving ** 2;
    return pose;
  });

  for (const [i, end] of to.entries()) {
    const start = starts[i];
    const pose = start ? move(start, end, t, now) : between(centred(end), end, ease(during(t, 0.3, 1)));
    if (!start) {
      pose.scale = ease(during(t, 0.1, 0.55)) + 0.18 * arch(during(t, 0.35, 1));
    } else if ((start.piece.label !== end.piece.label || start.piece.tone !== end.piece.tone) && !pose.tipping) {
      // A new label or tone pops in once the piece has arrived.
      const arrival = distance(start, end) > 0 ? 0.7 : 0.1;
      if (t < arrival) pose.piece = start.piece;
      pose.scale = 1 + 0.2 * arch(during(t, arrival, 1));
    }
    pose.phase = t;
    if (pose.scale > 0) poses.push(pose);
  }
  return poses;
}
