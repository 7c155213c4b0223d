import { arrow, at, disc, dot } from '../canvas.js';
import { toned } from '../colours.js';
import { arch, during, ease, noise } from '../easing.js';
import { palette } from '../palette.js';
import { isVisible } from './parts.js';

/** @import { MarkShape } from '../draw-marks.js' */

/** In CSS pixels. On smaller cells, a crossing is a plain dot. */
const SMALLEST_ARROWED = 22;
const MOST_ARROWED = 500;
const TRAVELLERS = 4;

/** An arrow on the edge or corner between each pair of cells. During a pour, dots go across. @type {MarkShape} */
export const crossings = {
  over(pen, { cells = [], tone }, stage) {
    const { cell, moving, progress } = stage;
    const colour = toned(tone) ?? palette()['chip-ink'];
    const pairs = cells.flatMap((from, i) => {
      const to = cells[i + 1];
      return to && i % 2 === 0 && isVisible(stage, from) ? [{ from, to }] : [];
    });
    const isPlain = cell < SMALLEST_ARROWED || pairs.length > MOST_ARROWED;
    const pours = moving?.motion === 'pour';
    const radius = Math.min(11, cell * 0.13) * (pours ? 1 : ease(during(progress, 0, 0.6)));
    pen.fillStyle = colour;
    for (const { from, to } of pairs) {
      const [across, down] = [to.col - from.col, to.row - from.row];
      // Two arrows may share a corner, so each stays on the side that it points to.
      const way = across && down ? 0.64 : 0.5;
      const [x, y] = [(from.col + 0.5 + way * across) * cell, (from.row + 0.5 + way * down) * cell];
      if (isPlain) {
        pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
        continue;
      }
      at(pen, x, y, () => {
        pen.rotate(Math.atan2(down, across));
        for (let i = 0; pours && i < TRAVELLERS; i++) {
          const t = during(progress, 0.1 + 0.1 * i, 0.5 + 0.1 * i);
          const along = (t - way) * cell * Math.hypot(across, down);
          dot(pen, along, (noise(i + from.col) - 0.5) * cell * 0.3, cell * 0.045 * Math.max(0, arch(t)), colour);
        }
        disc(pen, radius, colour);
        pen.fillStyle = palette().floor;
        arrow(pen, radius * 1.25, 0);
      });
    }
  },
};
