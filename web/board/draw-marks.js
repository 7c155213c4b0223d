// Draws the annotations of a scene, some under the pieces and some over them.

import { at } from './canvas.js';
import * as marks from './marks/list.js';

/** @import { Ground, Mark, Scene } from '../client/protocol.js' */
/** @import { Pen } from './canvas.js' */
/** @import { Range } from './ground-image.js' */
/** @import { Moving } from './motions.js' */
/** @import { Pose } from './poses.js' */

/**
 * @typedef {object} Stage
 * @property {Scene} scene
 * @property {Ground} ground
 * @property {Moving | undefined} moving
 * @property {Pose[]} poses
 * @property {number} cell In CSS pixels.
 * @property {Range} visible
 * @property {number} progress Of the keyframe, from 0 to 1. It is 1 at rest.
 *
 * @typedef {(pen: Pen, mark: Mark, stage: Stage) => void} DrawMark The origin is the board's top left corner.
 * @typedef {{ under?: DrawMark, over?: DrawMark }} MarkShape
 */

/** @type {Record<string, MarkShape>} */
const SHAPES = { ...marks };

/**
 * @param {Pen} pen
 * @param {'under' | 'over'} layer
 * @param {Stage} stage
 */
export function drawMarks(pen, layer, stage) {
  for (const mark of stage.scene.marks) {
    const draw = SHAPES[mark.shape]?.[layer];
    if (draw) at(pen, 0, 0, () => draw(pen, mark, stage));
  }
}
