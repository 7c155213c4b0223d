import { stroke } from '../canvas.js';
import { toned } from '../colours.js';
import { arch, noise, wrapped } from '../easing.js';
import { palette } from '../palette.js';
import { isVisible } from './parts.js';

/** @import { MarkShape } from '../draw-marks.js' */

/** How many drops may be in the air, on one cell and on all. */
const [MOST_ON_CELL, MOST_DROPS] = [9, 2000];

/** @type {MarkShape} */
export const drops = {
  under(pen, { cells = [], tone }, stage) {
    const { cell, moving, progress } = stage;
    if (!moving) return;
    const shown = cells.filter((place) => isVisible(stage, place));
    const count = Math.min(MOST_ON_CELL, Math.ceil(MOST_DROPS / shown.length));
    pen.globalAlpha = Math.max(0, Math.min(1, 3 * arch(progress)));
    pen.beginPath();
    for (const { row, col } of shown) {
      for (let i = 0; i < count; i++) {
        const fallen = wrapped(2.5 * progress + noise(i + 3 * col), 1);
        const [x, y] = [col + 0.27 + (0.54 * (i + 0.5)) / count - 0.08 * fallen, row + 0.3 + 0.5 * fallen];
        pen.moveTo(x * cell, y * cell);
        pen.lineTo((x - 0.016) * cell, (y + 0.1) * cell);
      }
    }
    stroke(pen, toned(tone) ?? palette().blue, Math.max(1, cell * 0.025));
  },
};
