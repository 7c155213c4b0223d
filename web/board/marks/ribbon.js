import { dot, stroke } from '../canvas.js';
import { BLACK, mix, toned, WHITE } from '../colours.js';
import { ease, lerp } from '../easing.js';
import { palette } from '../palette.js';

/** @import { Cell, Mark } from '../../client/protocol.js' */
/** @import { Pen } from '../canvas.js' */
/** @import { MarkShape, Stage } from '../draw-marks.js' */
/** @typedef {{ x: number, y: number }} Point */

// In cells.
const WIDTH = 0.54;
const TIP = 0.14;
const TAPER = 1.3;
const STROKE = 0.08;

/** @type {(cell: Cell) => Point} */
const centreOf = ({ row, col }) => ({ x: col + 0.5, y: row + 0.5 });

/** @type {(from: Point, to: Point, t: number) => Point} */
const towards = (from, to, t) => ({ x: lerp(from.x, to.x, t), y: lerp(from.y, to.y, t) });

/** From the tip to the piece, as far as both have moved. @type {(mark: Mark, stage: Stage) => Point[]} */
function spineOf({ shape, cells = [], piece }, { poses, moving, progress }) {
  const points = cells.map(centreOf);
  const [tip] = points;
  const oldTip = moving?.from.marks.find((old) => old.shape === shape && old.piece === piece)?.cells?.[0];
  const head = poses.find((pose) => pose.piece.id === piece);
  if (head) points.splice(-1, 1, head);
  return tip && oldTip ? [towards(centreOf(oldTip), tip, ease(progress)), ...points] : points;
}

/** @type {(pen: Pen, spine: Point[], cell: number, colour: string, rim: number) => void} */
function band(pen, spine, cell, colour, rim) {
  let behind = 0;
  for (const [i, from] of spine.entries()) {
    const to = spine[i + 1] ?? from;
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    // A line has one width, so the pointed end is made of short ones.
    const parts = behind < TAPER ? Math.ceil(length / STROKE) : 1;
    for (let part = 0; part < parts; part++) {
      pen.beginPath();
      for (const { x, y } of [towards(from, to, part / parts), towards(from, to, (part + 1) / parts)]) {
        pen.lineTo(x * cell, y * cell);
      }
      behind += length / parts;
      stroke(pen, colour, lerp(TIP, WIDTH, Math.sin((Math.min(1, behind / TAPER) * Math.PI) / 2)) * cell + rim);
    }
  }
}

/** It has a spot on each cell, so that its length can be counted. @type {MarkShape} */
export const ribbon = {
  under(pen, mark, stage) {
    const { cell } = stage;
    const colour = toned(mark.tone) ?? palette().green;
    const spine = spineOf(mark, stage);
    band(pen, spine, cell, mix(colour, BLACK, 0.35), Math.max(1, cell * 0.06));
    band(pen, spine, cell, colour, 0);
    for (const { x, y } of (mark.cells ?? []).slice(1, -1).map(centreOf)) {
      dot(pen, x * cell, y * cell, cell * 0.11, mix(colour, WHITE, 0.6));
    }
  },
};
