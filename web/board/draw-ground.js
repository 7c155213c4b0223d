// Draws one cell of the ground: its tile, its colour on the scale, and its number.

import { at, slab } from './canvas.js';
import { heatColour, inkOn, mix, SHADES, shadeOf, toned } from './colours.js';
import { palette } from './palette.js';
import { write } from './text.js';
import * as textures from './textures.js';
import * as tiles from './tiles/list.js';

/** @import { Cell, Ground, Scene, Tile } from '../client/protocol.js' */
/** @import { Pen } from './canvas.js' */

/**
 * Fills the square from the origin to (size, size), over the tile's colour. It is drawn once and then copied.
 * @typedef {(pen: Pen, tile: Tile, size: number, alternate: boolean) => void} TileShape
 */

/** @type {Record<string, TileShape>} */
const SHAPES = { ...tiles };
/** @type {Record<string, import('./textures.js').Texture>} */
const TEXTURES = { ...textures };

/** In CSS pixels. */
export const SMALLEST_NUMBERED = 14;
const SMALLEST_TEXTURED = 24;

/** @type {Tile} */
export const FLAT = { shape: 'flat' };

/** @type {(ground: Ground, cell: Cell) => Tile} */
export const tileAt = ({ kinds, cells, cols }, { row, col }) => kinds[cells[row * cols + col] ?? -1] ?? FLAT;

/** @type {(scene: Scene, cell: Cell) => number} */
export const numberAt = ({ numbers }, { row, col }) => numbers?.[row]?.[col] ?? 0;

/** @type {(ground: Ground, cell: Cell) => boolean} */
export const isOnBoard = ({ rows, cols }, { row, col }) => row >= 0 && row < rows && col >= 0 && col < cols;

/**
 * The origin is the cell's top left corner.
 * @param {Pen} pen
 * @param {Tile} tile
 * @param {number} size
 * @param {boolean} [alternate] Shades every other cell a little, as a help in counting.
 */
export function drawTile(pen, tile, size, alternate = false) {
  if (tile.shape === 'void') return;
  const floor = palette()[alternate ? 'floor-alt' : 'floor'];
  pen.fillStyle = mix(toned(tile.tone, '-tile') ?? floor, floor, (tile.paler ?? 0) / 100);
  pen.fillRect(0, 0, size, size);
  at(pen, 0, 0, () => {
    pen.beginPath();
    pen.rect(0, 0, size, size);
    pen.clip();
    SHAPES[tile.shape]?.(pen, tile, size, alternate);
  });
  if (tile.shape === 'block') return;
  const ratio = pen.getTransform().a;
  const hairline = Math.max(1, Math.round(ratio * 0.75)) / ratio;
  pen.fillStyle = palette().grid;
  pen.fillRect(size - hairline, 0, hairline, size);
  pen.fillRect(0, size - hairline, size - hairline, hairline);
}

/**
 * The origin is the cell's centre.
 * @param {Pen} pen
 * @param {Ground['heat']} heat
 * @param {number} shade
 * @param {number} size
 */
export function drawHeat(pen, heat, shade, size) {
  if (shade === 0) return;
  const colour = heatColour(heat?.tone, shade);
  const side = size < 16 ? size : size * 0.92;
  slab(pen, side, side, size < 16 ? 0 : size * 0.14, colour);
  const texture = size >= SMALLEST_TEXTURED && TEXTURES[heat?.texture ?? ''];
  if (texture) at(pen, 0, 0, () => texture(pen, colour, shade / SHADES, size));
}

/**
 * The origin is the cell's centre.
 * @param {Pen} pen
 * @param {Ground['heat']} heat
 * @param {number} number
 * @param {number} size
 */
export function drawNumber(pen, heat, number, size) {
  if (number <= 0 || size < SMALLEST_NUMBERED) return;
  const shade = shadeOf(heat, number);
  const ink = shade ? inkOn(heatColour(heat?.tone, shade)) : palette()['chip-ink'];
  write(pen, String(number), Math.max(size * 0.34, Math.min(size * 0.55, 13)), size * 0.84, ink);
}
