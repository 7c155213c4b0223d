// Lines through cells.

import { at, disc, dot, figure, stroke } from '../canvas.js';
import { toned } from '../colours.js';
import { ease, lerp } from '../easing.js';
import { along } from '../motions/follow.js';
import { palette } from '../palette.js';

/** @import { MarkShape } from '../draw-marks.js' */

/** @type {MarkShape} */
export const trail = {
  // Older segments are fainter. Red and blue are offset, so that both show on a shared path.
  under(pen, { cells = [], piece, tone }, { poses, cell }) {
    const side = tone === 'red' ? -0.07 : tone === 'blue' ? 0.07 : 0;
    const points = cells.map(({ row, col }) => ({ x: col + 0.5, y: row + 0.5 }));
    const head = poses.find((pose) => pose.piece.id === piece);
    if (head) points.push(head.piece.shape === 'chip' ? { x: head.piece.col + 0.5, y: head.piece.row + 0.5 } : head);
    pen.translate(side * cell, side * cell);
    const colour = toned(tone) ?? palette().mark;
    pen.strokeStyle = colour;
    pen.lineWidth = Math.min(7, cell * 0.08);
    points.forEach((from, i) => {
      const to = points[i + 1];
      if (!to) return;
      pen.globalAlpha = Math.max(0.16, 0.75 * 0.62 ** (points.length - 2 - i));
      pen.beginPath();
      pen.moveTo(from.x * cell, from.y * cell);
      pen.lineTo(to.x * cell, to.y * cell);
      pen.stroke();
      at(pen, from.x * cell, from.y * cell, () => disc(pen, pen.lineWidth * 1.15, colour));
    });
  },
};

/** @type {MarkShape} */
export const route = {
  under(pen, { cells = [], piece, tone }, { scene, poses, cell }) {
    const colour = toned(tone) ?? palette().mark;
    // Over numbers it is a pale band, since a line would strike them out.
    const isBand = Boolean(scene.numbers);
    const width = Math.max(1, isBand ? cell * 0.36 : Math.min(5, cell * 0.06));
    const head = piece && poses.find((pose) => pose.piece.id === piece);
    pen.globalAlpha = isBand ? 0.14 : 0.45;
    pen.beginPath();
    for (const { row, col } of cells) pen.lineTo((col + 0.5) * cell, (row + 0.5) * cell);
    if (head) pen.lineTo(head.x * cell, head.y * cell);
    stroke(pen, colour, width);
    const [start] = cells;
    if (start && !isBand) dot(pen, (start.col + 0.5) * cell, (start.row + 0.5) * cell, width * 1.4, colour);
  },
};

/** Dotted ahead of its piece, and solid behind. @type {MarkShape} */
export const path = {
  under(pen, { cells = [], tone }, { cell, moving, progress }) {
    const [start] = cells;
    if (!start) return;
    const colour = toned(tone) ?? palette().mark;
    const width = Math.max(1, Math.min(5, cell * 0.07));
    const { x, y, passed } = along(cells, moving?.motion === 'follow' ? progress : 1);
    /** @param {typeof cells} part */
    const draw = (part) => {
      pen.beginPath();
      for (const { row, col } of part) pen.lineTo((col + 0.5) * cell, (row + 0.5) * cell);
      pen.lineTo(x * cell, y * cell);
      stroke(pen, colour, width);
    };
    pen.globalAlpha = 0.65;
    dot(pen, (start.col + 0.5) * cell, (start.row + 0.5) * cell, width * 1.4, colour);
    draw(cells.slice(0, passed));
    pen.setLineDash([0, width * 2.2]);
    draw(cells.slice(passed).reverse());
  },
};

const HOOK = 'M0 -.5V.45a.45 .45 0 0 1 -.9 0V.1l.25 .25';

/** @type {MarkShape} */
export const hook = {
  over(pen, { cells: [from, to] = [], piece }, { poses, cell, progress }) {
    if (!from) return;
    const top = from.row + 0.1;
    const held = poses.find((pose) => pose.piece.id === piece);
    const end = held ? held.y - 0.15 : lerp(top, (to ?? from).row + 0.35, ease(progress));
    const colour = palette().brown;
    pen.translate((from.col + 0.5) * cell, 0);
    pen.beginPath();
    pen.moveTo(0, top * cell);
    pen.lineTo(0, end * cell);
    stroke(pen, colour, Math.max(1, Math.min(2.5, cell * 0.03)));
    at(pen, 0, end * cell, () => figure(pen, HOOK, cell * 0.16, palette().floor, 0.5));
    at(pen, 0, end * cell, () => figure(pen, HOOK, cell * 0.16, palette()['chip-ink'], 0.26));
  },
};
