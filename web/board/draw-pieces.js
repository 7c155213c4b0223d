// Draws pieces by their shape.

import { arrow, at, disc, label } from './canvas.js';
import { palette, toned } from './palette.js';
import { THINNEST_LABELLED } from './poses.js';

/** @import { Piece } from '../client/protocol.js' */
/** @import { Pen } from './canvas.js' */
/** @import { Pose } from './poses.js' */

/** @param {Piece} piece */
function colourOf({ tone, id }) {
  const { chips, mark } = palette();
  return toned(tone) ?? (tone === 'varied' ? chips[(id - 1) % chips.length] : undefined) ?? mark;
}

/**
 * @param {Pen} pen
 * @param {Pose} pose
 * @param {number} cell
 */
function drawBall(pen, { piece, width, sunk }, cell) {
  const radius = (width * cell) / 2;
  pen.scale(1 - 0.55 * sunk, 1 - 0.55 * sunk);
  // A fallen ball stays faintly visible, so that a still picture shows which one fell.
  pen.globalAlpha = 1 - 0.45 * sunk;
  at(pen, radius * 0.06, radius * 0.14, () => disc(pen, radius, palette().shadow));
  disc(pen, radius, colourOf(piece));

  const shine = pen.createRadialGradient(-radius * 0.38, -radius * 0.45, 0, -radius * 0.1, -radius * 0.1, radius * 1.2);
  shine.addColorStop(0, 'rgb(255 255 255 / 60%)');
  shine.addColorStop(0.4, 'rgb(255 255 255 / 0%)');
  shine.addColorStop(0.6, 'rgb(0 0 0 / 0%)');
  shine.addColorStop(1, 'rgb(0 0 0 / 35%)');
  disc(pen, radius, shine);
  pen.fillStyle = 'white';
  label(pen, piece.label, 0, 0, { size: radius * 1.05, font: palette().font });
}

/**
 * @param {Pen} pen
 * @param {Pose} pose
 * @param {number} cell
 */
function drawChip(pen, { piece, angle, lift, sunk, ...size }, cell) {
  const { font, shadow, 'chip-ink': ink } = palette();
  const [width, height] = [size.width * cell, size.height * cell];
  /** @param {number} drop */
  const outline = (drop) => {
    pen.beginPath();
    pen.roundRect(-width / 2, -height / 2 + drop, width, height, Math.min(height * 0.3, 12));
  };
  pen.globalAlpha = 1 - sunk;
  outline(cell * (0.03 + 0.1 * lift));
  pen.fillStyle = shadow;
  pen.fill();
  outline(0);
  pen.fillStyle = colourOf(piece);
  pen.fill();
  pen.strokeStyle = ink;
  pen.lineWidth = Math.min(2, Math.max(0.75, cell / 50));
  pen.stroke();

  if (height < THINNEST_LABELLED) return;
  const glyph = Math.min(height < 16 ? height * 0.95 : height * 0.8, width * (piece.label.length > 1 ? 0.4 : 0.5));
  pen.fillStyle = ink;
  label(pen, piece.label, piece.facing ? -width * 0.21 : 0, 0, { size: glyph, font });
  if (piece.facing) at(pen, width * 0.23, 0, () => arrow(pen, Math.min(height * 0.76, width * 0.35), angle));
}

/**
 * @param {Pen} pen
 * @param {Pose[]} poses
 * @param {number} cell
 */
export function drawPieces(pen, poses, cell) {
  const inAir = (/** @type {Pose} */ pose) => Number(pose.lift > 0);
  const order = poses.toSorted((a, b) => b.sunk - a.sunk || inAir(a) - inAir(b) || a.piece.level - b.piece.level);
  for (const pose of order) {
    at(pen, pose.x * cell, pose.y * cell, () => (pose.piece.shape === 'chip' ? drawChip : drawBall)(pen, pose, cell));
  }
}
