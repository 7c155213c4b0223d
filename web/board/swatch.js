// Small pictures of one tile or one piece, drawn by the same code as the board.

import { freshPen } from './canvas.js';
import { shadeOf } from './colours.js';
import { drawHeat, drawNumber, drawTile } from './draw-ground.js';
import { drawPieces } from './draw-pieces.js';
import { poseOf, shapeOf } from './poses.js';

/** @import { Ground, Piece, Tile } from '../client/protocol.js' */

/**
 * @param {number} width
 * @param {number} height
 */
function smallCanvas(width, height) {
  const canvas = document.createElement('canvas');
  canvas.style.width = `${width}px`;
  canvas.style.height = `${height}px`;
  canvas.ariaHidden = 'true';
  return { canvas, pen: freshPen(canvas, width, height) };
}

/**
 * @param {{ tile?: Tile | null, piece?: Piece | null, number?: number, heat?: Ground['heat'] }} entry Of the legend or the toolbar.
 * @param {number} size
 */
export function swatchOf({ tile, piece, number = 0, heat }, size) {
  if (!tile) return piece && pieceSwatch(piece, size);
  const { canvas, pen } = smallCanvas(size, size);
  canvas.className = 'tile-swatch';
  drawTile(pen, tile, size);
  pen.translate(size / 2, size / 2);
  drawHeat(pen, heat, shadeOf(heat, number), size);
  drawNumber(pen, heat, number, size);
  return canvas;
}

/**
 * @param {Piece} piece
 * @param {number} size Its height.
 */
export function pieceSwatch(piece, size) {
  const { swatchWidth: width = 1, swatchSize = 0.88 } = shapeOf(piece);
  const { canvas, pen } = smallCanvas(Math.ceil(size * width), size);
  const pose = {
    ...poseOf(piece),
    x: width / 2,
    y: 0.48,
    width: piece.shape === 'chip' ? width - 0.1 : swatchSize,
    height: swatchSize,
    sunk: 0,
  };
  drawPieces(pen, [pose], size);
  return canvas;
}
