// Small boards, which share one drawing of the ground.

import { freshPen } from '../../board/canvas.js';
import { drawPieces } from '../../board/draw-pieces.js';
import { GroundImage } from '../../board/ground-image.js';
import { posesOf } from '../../board/poses.js';

/** @import { Scene } from '../../client/protocol.js' */

/**
 * Call it again when the size or the theme changes.
 * @param {number} cell
 * @param {number} [ratio]
 * @returns {(scene: Scene) => HTMLCanvasElement}
 */
export function thumbnails(cell, ratio = devicePixelRatio) {
  const backdrop = new GroundImage(ratio);
  return (scene) => {
    const { ground } = scene;
    const [width, height] = [ground.cols * cell, ground.rows * cell];
    const canvas = document.createElement('canvas');
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    const pen = freshPen(canvas, width, height, ratio);
    backdrop.draw(pen, scene, cell);
    // At this size a piece must fill its cell to be seen, and its label could not be read.
    const poses = posesOf(scene, cell).map((pose) => ({
      ...pose,
      width: 1.1,
      height: 1.1,
      piece: { ...pose.piece, label: '' },
    }));
    drawPieces(pen, poses, cell);
    return canvas;
  };
}
