// Draws a crowd's alike pieces once, and copies them. Drawing hundreds of outlines makes a frame slow.

import { freshPen } from './canvas.js';
import { colourOf } from './colours.js';
import { palette } from './palette.js';
import { shapeOf } from './poses.js';

/** @import { Pen } from './canvas.js' */
/** @import { Pose } from './poses.js' */

const CROWD = 100;
/** Making a sprite takes as long as drawing a few pieces. */
const FEWEST_ALIKE = 4;
const MOST_KEPT = 200;
/** A sprite's side, in sizes of its piece, as labels and fins stick out. */
const SIDE = 1.6;

let stock = { look: '', theme: {}, sprites: /** @type {Map<string, HTMLCanvasElement>} */ (new Map()) };

/** Empty for a piece that is off the floor. @type {(pose: Pose, cell: number) => string} */
function keyOf({ piece, width, height, angle, lift, sunk, tipping }, cell) {
  if (lift > 0 || sunk > 0 || tipping) return '';
  const [wide, high] = [Math.round(width * cell), Math.round(height * cell)];
  return [piece.shape, colourOf(piece, ''), piece.label, piece.facing, piece.sides, wide, high, angle].join();
}

/** @type {(pose: Pose, cell: number, ratio: number) => HTMLCanvasElement} */
function spriteOf(pose, cell, ratio) {
  const shape = shapeOf(pose.piece);
  const half = Math.ceil((SIDE / 2) * Math.max(pose.width, shape.size) * cell * ratio) / ratio;
  const sprite = document.createElement('canvas');
  const pen = freshPen(sprite, 2 * half, 2 * half, ratio);
  pen.translate(half, half);
  shape.draw(pen, { ...pose, phase: 0, speed: 0 }, pose.width * cell, cell);
  return sprite;
}

/**
 * @param {Pen} pen
 * @param {Pose[]} poses
 * @param {number} cell
 * @returns {(index: number) => boolean} Copies the sprite of a pose, if it has one.
 */
export function spriteCopier(pen, poses, cell) {
  if (poses.length < CROWD) return () => false;
  const { a: ratio, e: left, f: top } = pen.getTransform();
  const [look, theme] = [`${cell} ${ratio}`, palette()];
  if (look !== stock.look || theme !== stock.theme || stock.sprites.size > MOST_KEPT) {
    stock = { look, theme, sprites: new Map() };
  }
  const keys = poses.map((pose) => keyOf(pose, cell));
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);

  return (index) => {
    const [key, pose] = [keys[index], poses[index]];
    if (!key || !pose || (counts.get(key) ?? 0) < FEWEST_ALIKE) return false;
    const sprite = stock.sprites.get(key) ?? spriteOf(pose, cell, ratio);
    stock.sprites.set(key, sprite);
    const side = sprite.width * pose.scale;
    // On whole device pixels, where a copy is sharp.
    const x = Math.round(left + pose.x * cell * ratio) - left - side / 2;
    const y = Math.round(top + pose.y * cell * ratio) - top - side / 2;
    pen.drawImage(sprite, x / ratio, y / ratio, side / ratio, side / ratio);
    return true;
  };
}
