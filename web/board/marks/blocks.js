import { at, stroke } from '../canvas.js';
import { heatColour, shadeOf, toned } from '../colours.js';
import { drawHeat, drawNumber, numberAt } from '../draw-ground.js';
import { ease } from '../easing.js';
import { palette } from '../palette.js';

/** @import { Pen } from '../canvas.js' */
/** @import { MarkShape, Stage } from '../draw-marks.js' */

/** With more cells in view, they turn as plain squares. */
const MOST_DRAWN = 300;

/**
 * Draws round the block's centre. Its numbers stay upright.
 * @type {(pen: Pen, top: number, left: number, side: number, angle: number, stage: Stage) => void}
 */
function drawCells(pen, top, left, side, angle, { scene, ground: { heat }, cell, visible }) {
  const isPlain = (visible.bottom - visible.top) * (visible.right - visible.left) > MOST_DRAWN;
  for (let i = 0; i < side * side; i++) {
    const [down, across] = [Math.floor(i / side), i % side];
    const number = numberAt(scene, { row: top + down, col: left + across });
    const [x, y, shade] = [(across - side / 2) * cell, (down - side / 2) * cell, shadeOf(heat, number)];
    if (shade === 0) continue;
    if (isPlain || side * side > MOST_DRAWN) {
      pen.fillStyle = heatColour(heat?.tone, shade);
      pen.fillRect(x, y, cell, cell);
      continue;
    }
    at(pen, x + cell / 2, y + cell / 2, () => {
      drawHeat(pen, heat, shade, cell);
      pen.rotate(-angle);
      drawNumber(pen, heat, number, cell);
    });
  }
}

/** During a pour, each block turns into place, and shrinks to pass its neighbours. @type {MarkShape} */
export const blocks = {
  under(pen, { cells: [corner] = [], facing, tone }, stage) {
    const { ground, cell, moving, progress, visible } = stage;
    const side = (corner?.row ?? 0) + 1;
    const width = side * cell;
    const quarters = facing && moving?.motion === 'pour' ? 1 - ease(progress) : 0;
    const angle = ((facing === 'left' ? 1 : -1) * quarters * Math.PI) / 2;
    const scale = 1 / (Math.abs(Math.cos(angle)) + Math.abs(Math.sin(angle)));
    const first = (/** @type {number} */ line) => Math.max(0, line - (line % side));
    pen.fillStyle = palette()['floor-alt'];
    if (quarters > 0) pen.fillRect(0, 0, ground.cols * cell, ground.rows * cell);
    for (let top = first(visible.top); top < Math.min(ground.rows, visible.bottom); top += side) {
      for (let left = first(visible.left); left < Math.min(ground.cols, visible.right); left += side) {
        at(pen, left * cell + width / 2, top * cell + width / 2, () => {
          pen.rotate(angle);
          pen.scale(scale, scale);
          if (quarters > 0) drawCells(pen, top, left, side, angle, stage);
          pen.beginPath();
          pen.rect(-width / 2, -width / 2, width, width);
          stroke(pen, toned(tone) ?? palette().mark, Math.max(0.75, Math.min(4, width * 0.03)));
        });
      }
    }
  },
};
