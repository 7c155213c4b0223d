// Grains that fly from cell to cell.

import { dot, stroke } from '../canvas.js';
import { BLACK, mix, toned } from '../colours.js';
import { isOnBoard, tileAt } from '../draw-ground.js';
import { arch, during, ease, lerp, noise } from '../easing.js';
import { palette } from '../palette.js';
import { pill } from '../text.js';
import { centreOn, isVisible, onEach, SIDES } from './parts.js';

/** @import { Cell } from '../../client/protocol.js' */
/** @import { Pen } from '../canvas.js' */
/** @import { MarkShape, Stage } from '../draw-marks.js' */

/** How many grains a burst may have in the air. */
const MOST_GRAINS = 1500;

/** @type {(tone: string | undefined, stage: Stage) => string} */
const grainColour = (tone, { ground }) => mix(toned(tone ?? ground.heat?.tone) ?? palette().mark, BLACK, 0.2);

/** @type {(pen: Pen, from: Cell, to: Cell, count: number, colour: string, stage: Stage) => void} */
function stream(pen, from, to, count, colour, { cell, progress }) {
  for (let i = 0; i < count; i++) {
    const seed = i + 17 * to.row + 31 * to.col + 7 * from.col;
    const start = 0.12 + (0.3 * (i + 0.5)) / count;
    const t = during(progress, start, start + 0.45);
    if (t === 0 || t === 1) continue;
    const width = 0.15 + 0.4 * t;
    const x = lerp(from.col, to.col, ease(t)) + 0.5 + width * (noise(seed) - 0.5);
    const y = lerp(from.row, to.row, ease(t)) + 0.5 + width * (noise(seed + 0.3) - 0.5) - 0.1 * arch(t);
    const radius = Math.max(1, cell * (0.022 + 0.03 * noise(seed + 0.6))) * Math.min(1, 3 * arch(t));
    if (radius > 1.8) dot(pen, x * cell, y * cell, radius, colour);
    else pen.fillRect(x * cell - radius, y * cell - radius, 2 * radius, 2 * radius);
  }
}

/** @type {MarkShape} */
export const flow = {
  // A dotted track stays, so that a still picture shows where the grains went.
  under(pen, { cells: [from, to] = [], tone }, stage) {
    if (!from || !to) return;
    const { cell, progress } = stage;
    const length = Math.hypot(to.row - from.row, to.col - from.col);
    const colour = grainColour(tone, stage);
    pen.globalAlpha = 0.6 * during(progress, 0.3, 0.8);
    for (let way = 0.42; way < length - 0.28; way += 0.13) {
      const [x, y] = [lerp(from.col, to.col, way / length), lerp(from.row, to.row, way / length)];
      dot(pen, (x + 0.5) * cell, (y + 0.5) * cell, cell * 0.022, colour);
    }
  },

  over(pen, { cells: [from, to] = [], tone, label = '' }, stage) {
    if (!from || !to) return;
    const colour = grainColour(tone, stage);
    pen.fillStyle = colour;
    stream(pen, from, to, 16, colour, stage);
    pen.globalAlpha = during(stage.progress, 0.55, 0.8);
    centreOn(pen, [to], stage.cell);
    if (isOnBoard(stage.ground, to)) pen.translate(0, -stage.cell * 0.4);
    pill(pen, label, stage.cell, colour);
  },
};

/** @type {MarkShape} */
export const burst = {
  over(pen, { cells = [], tone }, stage) {
    if (!stage.moving) return;
    const shown = cells.filter((place) => isVisible(stage, place));
    const count = Math.min(9, Math.ceil(MOST_GRAINS / SIDES.length / shown.length));
    const every = Math.ceil((shown.length * SIDES.length) / (2 * MOST_GRAINS));
    const colour = grainColour(tone, stage);
    pen.fillStyle = colour;
    for (const from of shown.filter((_, i) => i % every === 0)) {
      for (const [down, across] of SIDES) {
        const to = { row: from.row + down, col: from.col + across };
        const isOpen = isOnBoard(stage.ground, to) && !['block', 'vent'].includes(tileAt(stage.ground, to).shape);
        if (isOpen) stream(pen, from, to, count, colour, stage);
      }
    }
  },
};

const SPARKS = 10;
const MOST_BLASTS = 150;

/** @type {MarkShape} */
export const blast = {
  under(pen, { cells = [], tone }, stage) {
    const { cell, progress } = stage;
    const t = during(progress, 0.25, 0.95);
    const shown = cells.filter((place) => isVisible(stage, place));
    if (t === 0 || t === 1 || shown.length > MOST_BLASTS) return;
    const colour = toned(tone) ?? palette().orange;
    const radius = cell * (0.2 + 0.65 * Math.sqrt(t));
    pen.globalAlpha = 1 - t;
    onEach(pen, shown, stage, () => {
      dot(pen, 0, 0, radius * 0.8, palette().gold);
      stroke(pen, colour, cell * 0.06);
      for (let i = 0; i < SPARKS && cell > 24; i++) {
        pen.rotate((2 * Math.PI) / SPARKS);
        dot(pen, radius * (1 + 0.3 * noise(i)), 0, cell * 0.035, colour);
      }
    });
  },
};
