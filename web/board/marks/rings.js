// Marks that spread over the cells, one ring after another.

import { at, slab } from '../canvas.js';
import { faded, mix, toned } from '../colours.js';
import { clamp, ease } from '../easing.js';
import { palette } from '../palette.js';
import { SMALLEST_TAGGED, write } from '../text.js';
import { isVisible } from './parts.js';

/** @import { Cell, Mark } from '../../client/protocol.js' */
/** @import { MarkShape, Stage } from '../draw-marks.js' */

/** How many rings behind the front a cell has settled. */
const WAKE = 2;

/**
 * Visits the cells in view that the front has come to. `age` is how many rings ago that was, up to WAKE.
 * @type {(mark: Mark, stage: Stage, visit: (cell: Cell, ring: number, age: number) => void) => void}
 */
function onReached({ cells = [], rings = [] }, stage, visit) {
  const front = (stage.moving?.motion === 'spread' ? stage.progress : 1) * (rings.length - 1 + WAKE);
  let first = 0;
  for (const [ring, count] of rings.entries()) {
    if (ring >= front) return;
    for (const place of cells.slice(first, first + count)) {
      if (isVisible(stage, place)) visit(place, ring, clamp(front - ring, WAKE));
    }
    first += count;
  }
}

/** A bright front leaves a pale wash, with each cell's distance in its corner. @type {MarkShape} */
export const ripple = {
  under(pen, mark, stage) {
    const { cell } = stage;
    const colour = toned(mark.tone) ?? palette().mark;
    const ink = mix(colour, palette()['chip-ink'], 0.5);
    onReached(mark, stage, ({ row, col }, ring, age) => {
      const side = cell * 0.92 * ease(clamp(age * 1.5));
      const wash = faded(colour, (ring % 2 ? 0.26 : 0.16) + 0.4 * (1 - age / WAKE));
      at(pen, (col + 0.5) * cell, (row + 0.5) * cell, () => {
        slab(pen, side, side, side * 0.16, wash);
        if (ring === 0 || age < 0.6 || cell < SMALLEST_TAGGED) return;
        pen.translate(-cell * 0.29, -cell * 0.31);
        write(pen, String(ring), Math.max(8, Math.min(14, cell * 0.22)), cell * 0.42, ink);
      });
    });
  },
};
