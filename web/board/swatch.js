// Small pictures of one tile or one piece, drawn by the same code as the board.

import { ANGLES, freshPen } from './canvas.js';
import { drawTile } from './draw-ground.js';
import { drawPieces } from './draw-pieces.js';

/** @import { Piece, Tile } from '../client/protocol.js' */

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
 * @param {{ tile: Tile | null, piece: Piece | null }} entry Of the legend or the toolbar.
 * @param {number} size
 */
export function swatchOf({ tile, piece }, size) {
  if (!tile) return piece && pieceSwatch(piece, size);
  const { canvas, pen } = smallCanvas(size, size);
  canvas.className = 'tile-swatch';
  drawTile(pen, tile, size);
  return canvas;
}

/**
 * @param {Piece} piece
 * @param {number} size Its height.
 */
export function pieceSwatch(piece, size) {
  const width = piece.shape === 'chip' ? 1.9 : 1;
  const { canvas, pen } = smallCanvas(Math.ceil(size * width), size);
  const angle = piece.facing ? ANGLES[piece.facing] : 0;
  const pose = { piece, x: width / 2, y: 0.48, width: width - 0.1, height: 0.88, angle, sunk: 0, lift: 0 };
  drawPieces(pen, [pose], size);
  return canvas;
}
