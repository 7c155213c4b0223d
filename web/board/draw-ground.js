// Draws what does not move: the tiles, and the numbers of rows and columns.

import { at, disc, label } from './canvas.js';
import { palette, toned } from './palette.js';

/** @import { Ground, Tile } from '../client/protocol.js' */
/** @import { Pen } from './canvas.js' */

/**
 * Each shape fills the square from the origin to (size, size), over the tile's colour.
 * @type {Record<string, (pen: Pen, tile: Tile, size: number) => void>}
 */
const SHAPES = {
  striped(pen, tile, size) {
    pen.beginPath();
    pen.rect(0, 0, size, size);
    pen.clip();
    pen.beginPath();
    for (let offset = size / 8; offset < 2 * size; offset += size / 4) {
      pen.moveTo(offset, 0);
      pen.lineTo(0, offset);
    }
    strokePattern(pen, tile, size * 0.035);
  },

  crossed(pen, tile, size) {
    const [near, far] = [size * 0.35, size * 0.65];
    pen.beginPath();
    pen.moveTo(near, near);
    pen.lineTo(far, far);
    pen.moveTo(far, near);
    pen.lineTo(near, far);
    strokePattern(pen, tile, size * 0.07);
  },

  block(pen, _, size) {
    fillSquare(pen, palette().wall, size);
    pen.beginPath();
    pen.roundRect(size * 0.05, size * 0.05, size * 0.9, size * 0.9, size * 0.1);
    pen.fillStyle = palette()['wall-light'];
    pen.fill();
  },

  pit(pen, _, size) {
    pen.translate(size / 2, size / 2);
    disc(pen, size * 0.45, palette().gold);
    disc(pen, size * 0.4, palette().wall);
    pen.clip();
    pen.translate(0, size * 0.07);
    disc(pen, size * 0.4, palette().pit);
  },
};

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {number} size
 */
function fillSquare(pen, colour, size) {
  pen.fillStyle = colour;
  pen.fillRect(0, 0, size, size);
}

/**
 * @param {Pen} pen
 * @param {Tile} tile
 * @param {number} width
 */
function strokePattern(pen, tile, width) {
  pen.strokeStyle = toned(tile.tone, '-pattern') ?? palette().grid;
  pen.lineWidth = Math.max(1, width);
  pen.stroke();
}

/**
 * @param {Pen} pen
 * @param {Tile} tile
 * @param {number} size
 * @param {boolean} [alternate] Shades every other cell a little, as a help in counting.
 */
export function drawTile(pen, tile, size, alternate = false) {
  fillSquare(pen, toned(tile.tone, '-tile') ?? palette()[alternate ? 'floor-alt' : 'floor'], size);
  at(pen, 0, 0, () => SHAPES[tile.shape]?.(pen, tile, size));
  if (tile.shape === 'block') return;
  const ratio = pen.getTransform().a;
  const hairline = Math.max(1, Math.round(ratio * 0.75)) / ratio;
  pen.fillStyle = palette().grid;
  pen.fillRect(size - hairline, 0, hairline, size);
  pen.fillRect(0, size - hairline, size - hairline, hairline);
}

/**
 * The origin is the board's top left corner.
 * @param {Pen} pen
 * @param {Ground} ground
 * @param {number} cell
 */
export function drawGround(pen, ground, cell) {
  const { rows, cols, kinds, cells } = ground;
  const { muted, font, grid } = palette();
  const outline = new Path2D();
  outline.roundRect(0, 0, cols * cell, rows * cell, Math.min(10, cell * 0.2));

  at(pen, 0, 0, () => {
    pen.strokeStyle = grid;
    pen.lineWidth = 2;
    pen.stroke(outline);
    pen.clip(outline);
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        const tile = kinds[cells[row * cols + col] ?? 0];
        if (tile) at(pen, col * cell, row * cell, () => drawTile(pen, tile, cell, (row + col) % 2 === 1));
      }
    }
  });

  const style = { size: cell < 36 ? 9.5 : 12, font, weight: 500 };
  const offset = -style.size * 0.95;
  pen.fillStyle = muted;
  for (let row = 0; row < rows; row++) label(pen, String(row + 1), offset, (row + 0.5) * cell, style);
  for (let col = 0; col < cols; col++) label(pen, String(col + 1), (col + 0.5) * cell, offset, style);
}
