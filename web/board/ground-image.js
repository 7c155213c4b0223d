// Keeps a drawing of the ground, and redraws only the cells that change.

import { at, freshPen } from './canvas.js';
import { SHADES, shadeOf } from './colours.js';
import { drawHeat, drawNumber, drawTile, FLAT, SMALLEST_NUMBERED } from './draw-ground.js';
import { palette } from './palette.js';

/** @import { Ground, Scene, Tile } from '../client/protocol.js' */
/** @import { Pen } from './canvas.js' */

/** @typedef {{ top: number, left: number, bottom: number, right: number }} Range Of cells. The ends are outside it. */

/** In CSS pixels. A smaller cell is one plain colour. */
export const SMALLEST_DRAWN = 6;
const MOST_DRAWN = { tiles: 3000, heat: 900 };
/** The drawing grows by this many cells at once, so that it lasts while the view moves. */
const CHUNK = 3;
const SAMPLE_SIZE = 16;

/** Numbers the tiles alike for all grounds. @type {Map<string, number>} */
const tileIds = new Map();

/** @param {Tile} tile */
function idOf({ shape, tone, paler }) {
  const key = `${shape} ${tone} ${paler}`;
  if (!tileIds.has(key)) tileIds.set(key, tileIds.size);
  return tileIds.get(key) ?? 0;
}

/** @type {(pen: Pen, tile: Tile, heat: Ground['heat'], shade: number, size: number, alternate: boolean) => void} */
function drawCell(pen, tile, heat, shade, size, alternate) {
  drawTile(pen, tile, size, alternate);
  at(pen, size / 2, size / 2, () => drawHeat(pen, heat, shade, size));
}

/** The mean colour of a cell, as a pixel. @type {(tile: Tile, heat: Ground['heat'], shade: number) => number} */
function pixelOf(tile, heat, shade) {
  const canvas = document.createElement('canvas');
  canvas.getContext('2d', { willReadFrequently: true });
  const pen = freshPen(canvas, SAMPLE_SIZE, SAMPLE_SIZE, 1);
  drawCell(pen, tile, heat, shade, SAMPLE_SIZE, false);
  const { data } = pen.getImageData(0, 0, SAMPLE_SIZE, SAMPLE_SIZE);
  const mean = Uint8Array.from([0, 1, 2, 3], (channel) => {
    let sum = 0;
    for (let i = channel; i < data.length; i += 4) sum += data[i] ?? 0;
    return sum / SAMPLE_SIZE ** 2;
  });
  return new Uint32Array(mean.buffer)[0] ?? 0;
}

/** @typedef {{ colours: number[], sprites: HTMLCanvasElement[] }} Stock Drawn cells, by tile and shade. */

/** The last few, which all images share. @type {(Stock & { look: string, theme: object })[]} */
const stocks = [];
const KEPT = 6;

/** @param {string} look */
function stockFor(look) {
  const theme = palette();
  const known = stocks.find((stock) => stock.look === look && stock.theme === theme);
  const stock = known ?? { look, theme, colours: [], sprites: [] };
  if (!known && stocks.unshift(stock) > KEPT) stocks.pop();
  return stock;
}

/** @type {(pen: Pen, range: Range, cell: number, hairline: number) => void} */
function drawGrid(pen, { top, left, bottom, right }, cell, hairline) {
  pen.fillStyle = palette().grid;
  for (let row = top; row < bottom; row++) pen.fillRect(left * cell, row * cell, (right - left) * cell, hairline);
  for (let col = left; col < right; col++) pen.fillRect(col * cell, top * cell, hairline, (bottom - top) * cell);
}

/** Make a new one when the theme changes. */
export class GroundImage {
  #canvas = document.createElement('canvas');
  #pen = freshPen(this.#canvas, 1, 1);
  #ratio;
  /** All that forces a new drawing when it changes. */
  #setup = '';
  /** @type {Scene | undefined} */
  #scene;
  #tiles = new Int32Array();
  #numbers = new Int32Array();
  /** One pixel for each cell, while cells are too small or too many to draw. @type {ImageData | undefined} */
  #pixels;

  /** @param {number} ratio */
  constructor(ratio) {
    this.#ratio = ratio;
  }

  /** @param {Scene} scene */
  shows(scene) {
    return this.#scene !== undefined && sameGround(this.#scene, scene);
  }

  /**
   * The origin is the board's top left corner.
   * @param {Pen} pen
   * @param {Scene} scene
   * @param {number} cell
   * @param {Range} [visible]
   */
  draw(pen, scene, cell, visible) {
    const { rows, cols, heat } = scene.ground;
    const whole = { top: 0, left: 0, bottom: rows, right: cols };
    const { top, left, bottom, right } = visible ?? whole;
    const crowded = (bottom - top) * (right - left) > MOST_DRAWN[heat ? 'heat' : 'tiles'];
    const plain = cell < SMALLEST_DRAWN || (crowded && cell < SMALLEST_NUMBERED);
    const down = (/** @type {number} */ index) => Math.max(0, Math.floor(index / CHUNK) * CHUNK);
    const up = (/** @type {number} */ index, /** @type {number} */ most) => Math.min(most, down(index + CHUNK - 1));
    const range = plain
      ? whole
      : { top: down(top), left: down(left), bottom: up(bottom, rows), right: up(right, cols) };
    const [across, high] = [range.right - range.left, range.bottom - range.top];
    if (across <= 0 || high <= 0) return;

    const look = [plain || cell, this.#ratio, heat?.tone, heat?.texture].join();
    const setup = [look, heat?.most, cols, ...Object.values(range)].join();
    if (setup !== this.#setup) {
      [this.#setup, this.#scene] = [setup, undefined];
      this.#tiles = new Int32Array(across * high).fill(-1);
      this.#numbers = new Int32Array(across * high);
      this.#pixels = plain ? new ImageData(cols, rows) : undefined;
      if (plain) freshPen(this.#canvas, cols, rows, 1);
      else freshPen(this.#canvas, across * cell, high * cell, this.#ratio);
    }
    if (!this.shows(scene)) this.#update(scene, cell, range, stockFor(look));
    pen.imageSmoothingEnabled = cell * this.#ratio < 2;
    pen.drawImage(this.#canvas, range.left * cell, range.top * cell, across * cell, high * cell);
    if (plain && cell >= SMALLEST_DRAWN) drawGrid(pen, { top, left, bottom, right }, cell, 1 / this.#ratio);
  }

  /**
   * @param {Scene} scene
   * @param {number} cell
   * @param {Range} range
   * @param {Stock} stock
   */
  #update(scene, cell, { top, left, bottom, right }, { colours, sprites }) {
    const { ground, numbers } = scene;
    const { kinds, cells, cols, heat } = ground;
    const [ids, flat] = [kinds.map(idOf), idOf(FLAT)];
    const pixels = this.#pixels && new Uint32Array(this.#pixels.data.buffer);
    const [drawnTiles, drawnNumbers] = [this.#tiles, this.#numbers];
    for (let row = top; row < bottom; row++) {
      const line = numbers?.[row];
      if (ground === this.#scene?.ground && line === this.#scene.numbers?.[row]) continue;
      for (let col = left, i = (row - top) * (right - left); col < right; col++, i++) {
        const kind = cells.length > 0 ? (cells[row * cols + col] ?? 0) : kinds.length;
        const id = ids[kind] ?? flat;
        const number = line?.[col] ?? 0;
        if (drawnTiles[i] === id && drawnNumbers[i] === number) continue;
        drawnTiles[i] = id;
        drawnNumbers[i] = number;
        const shade = shadeOf(heat, number);
        const key = id * (SHADES + 1) + shade;
        if (pixels) {
          colours[key] ??= pixelOf(kinds[kind] ?? FLAT, heat, shade);
          pixels[i] = colours[key];
          continue;
        }
        const alternate = shade > 0 ? 0 : (row + col) % 2;
        const sprite = sprites[2 * key + alternate] ?? document.createElement('canvas');
        if (!sprites[2 * key + alternate]) {
          drawCell(freshPen(sprite, cell, cell, this.#ratio), kinds[kind] ?? FLAT, heat, shade, cell, alternate > 0);
          sprites[2 * key + alternate] = sprite;
        }
        this.#stamp(sprite, heat, number, (col - left) * cell, (row - top) * cell, cell);
      }
    }
    if (this.#pixels) this.#pen.putImageData(this.#pixels, 0, 0);
    this.#scene = scene;
  }

  /** @type {(sprite: HTMLCanvasElement, heat: Ground['heat'], number: number, x: number, y: number, cell: number) => void} */
  #stamp(sprite, heat, number, x, y, cell) {
    const pen = this.#pen;
    if (this.#scene) pen.clearRect(x, y, cell, cell);
    pen.drawImage(sprite, x, y, cell, cell);
    if (number <= 0) return;
    // Cheaper than saving and restoring the pen.
    pen.translate(x + cell / 2, y + cell / 2);
    drawNumber(pen, heat, number, cell);
    pen.setTransform(this.#ratio, 0, 0, this.#ratio, 0, 0);
  }
}

/** @type {(a: Scene, b: Scene) => boolean} */
export function sameGround(a, b) {
  if (a.ground !== b.ground) return false;
  return a.numbers === b.numbers || Boolean(a.numbers?.every((line, row) => line === b.numbers?.[row]));
}
