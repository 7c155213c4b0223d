import { at, figure, stroke } from '../canvas.js';
import { faded, shadeOf, toned } from '../colours.js';
import { drawHeat, drawNumber, drawTile, numberAt, tileAt } from '../draw-ground.js';
import { ease } from '../easing.js';
import { palette } from '../palette.js';
import { onEach } from './parts.js';

/** @import { Cell, Scene } from '../../client/protocol.js' */
/** @import { Pen } from '../canvas.js' */
/** @import { MarkShape, Stage } from '../draw-marks.js' */

const CHEVRON = 'M-.45 -.9L.45 0L-.45 .9';

/** Covers the cells, and moves their old numbers along. @type {(pen: Pen, cells: Cell[], from: Scene, stage: Stage) => void} */
function carry(pen, cells, from, stage) {
  const { scene, ground, cell } = stage;
  const t = ease(stage.progress);
  onEach(pen, cells, stage, (place) => {
    pen.translate(-cell / 2, -cell / 2);
    drawTile(pen, tileAt(ground, place), cell, (place.row + place.col) % 2 === 1);
  });
  onEach(pen, cells, stage, (place, i) => {
    const next = cells[i + 1] ?? place;
    const number = numberAt(from, place);
    // A number that does not arrive is swallowed on the way.
    const scale = next !== place && numberAt(scene, next) > 0 ? 1 : 1 - t;
    pen.transform(scale, 0, 0, scale, (next.col - place.col) * t * cell, (next.row - place.row) * t * cell);
    drawHeat(pen, ground.heat, shadeOf(ground.heat, number), cell);
    drawNumber(pen, ground.heat, number, cell);
  });
}

/** The arrows lie between the cells, clear of their numbers and under any piece. @type {MarkShape} */
export const belt = {
  under(pen, { cells = [], tone }, stage) {
    if (stage.moving?.motion === 'slide' && stage.cell >= 6) carry(pen, cells, stage.moving.from, stage);
    pen.beginPath();
    for (const { row, col } of cells) pen.lineTo((col + 0.5) * stage.cell, (row + 0.5) * stage.cell);
    stroke(pen, faded(toned(tone) ?? palette().mark, 0.13), stage.cell * 0.44);

    const { cell } = stage;
    const size = Math.max(1.5, cell * (cell < 24 ? 0.2 : 0.11));
    onEach(pen, cells, stage, (place, i) => {
      const next = cells[i + 1];
      if (!next) return;
      const [across, down] = [next.col - place.col, next.row - place.row];
      at(pen, (across * cell) / 2, (down * cell) / 2, () => {
        pen.rotate(Math.atan2(down, across));
        figure(pen, CHEVRON, size, palette().floor, 0.95);
        figure(pen, CHEVRON, size, toned(tone) ?? palette().mark, 0.5);
      });
    });
  },
};
