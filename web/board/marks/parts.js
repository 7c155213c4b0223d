// What several marks share.

import { at } from '../canvas.js';

/** @import { Cell } from '../../client/protocol.js' */
/** @import { Pen } from '../canvas.js' */
/** @import { Stage } from '../draw-marks.js' */

/** The four sides of a cell. @type {[down: number, across: number][]} */
// biome-ignore format: a table
export const SIDES = [[0, 1], [1, 0], [0, -1], [-1, 0]];

/** Moves the origin to the centre of the first cell. @type {(pen: Pen, cells: Cell[] | undefined, size: number) => void} */
export function centreOn(pen, cells, size) {
  const { row, col } = cells?.[0] ?? { row: 0, col: 0 };
  pen.translate((col + 0.5) * size, (row + 0.5) * size);
}

/** True also for a cell just outside the view. @type {(stage: Stage, cell: Cell) => boolean} */
export const isVisible = ({ visible: { top, left, bottom, right } }, { row, col }) =>
  row >= top - 1 && row <= bottom && col >= left - 1 && col <= right;

/**
 * Runs `draw` with the origin at the centre of each cell in view.
 * @type {(pen: Pen, cells: Cell[], stage: Stage, draw: (cell: Cell, index: number) => void) => void}
 */
export function onEach(pen, cells, stage, draw) {
  for (const [i, cell] of cells.entries()) {
    if (isVisible(stage, cell))
      at(pen, (cell.col + 0.5) * stage.cell, (cell.row + 0.5) * stage.cell, () => draw(cell, i));
  }
}
