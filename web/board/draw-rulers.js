// Numbers the rows and columns in view. Where cells are small, only every second, fifth or tenth.

import { label } from './canvas.js';
import { palette } from './palette.js';
import { visibleCells } from './scene-painter.js';

/** @import { Ground } from '../client/protocol.js' */
/** @import { Pen } from './canvas.js' */
/** @import { Fit } from './scene-painter.js' */

const STEPS = [1, 2, 5, 10, 20, 50, 100, 200];

/** @type {(pen: Pen, ground: Ground, fit: Fit) => void} */
export function drawRulers(pen, { rows, cols, fromZero, hidesRows, hidesCols }, fit) {
  const { cell, left, top, frame } = fit;
  const visible = visibleCells(fit);
  const first = fromZero ? 0 : 1;
  const digits = String(Math.max(rows, cols)).length;
  const style = { size: cell < 36 || digits > 2 ? 9.5 : 12, font: palette().font, weight: 500 };
  const step = STEPS.find((step) => step * cell >= style.size * (0.2 + 0.62 * digits) * (step > 1 ? 1.5 : 1)) ?? 500;
  const offset = style.size * (digits > 2 ? 1.25 : 0.95);
  pen.fillStyle = palette().muted;
  for (let row = Math.max(0, visible.top); row < Math.min(rows, visible.bottom); row++) {
    const y = top + (row + 0.5) * cell;
    if (hidesRows || (row + first) % step || y < frame.y || y > frame.y + frame.height) continue;
    label(pen, String(row + first), frame.x - offset, y, style);
  }
  for (let col = Math.max(0, visible.left); col < Math.min(cols, visible.right); col++) {
    const x = left + (col + 0.5) * cell;
    if (hidesCols || (col + first) % step || x < frame.x || x > frame.x + frame.width) continue;
    label(pen, String(col + first), x, frame.y - style.size * 0.95, style);
  }
}
