// Small signs on top of the board.

import { ANGLES, disc, figure, arrow as fillArrow } from '../canvas.js';
import { toned, WHITE } from '../colours.js';
import { tileAt } from '../draw-ground.js';
import { during } from '../easing.js';
import { palette } from '../palette.js';
import { pill, SMALLEST_TAGGED, write } from '../text.js';
import { centreOn, onEach } from './parts.js';

/** @import { MarkShape } from '../draw-marks.js' */

/** @type {MarkShape} */
export const bar = {
  over(pen, { cells, tone, facing = 'right' }, { cell }) {
    centreOn(pen, cells, cell);
    pen.rotate(ANGLES[facing]);
    pen.beginPath();
    pen.moveTo(cell / 2, -cell * 0.3);
    pen.lineTo(cell / 2, cell * 0.3);
    // A pale rim keeps it visible against a dark page.
    const thickness = Math.min(8, Math.max(3, cell * 0.08));
    pen.strokeStyle = palette().floor;
    pen.lineWidth = thickness + 2;
    pen.stroke();
    pen.strokeStyle = toned(tone) ?? palette()['chip-ink'];
    pen.lineWidth = thickness;
    pen.stroke();
  },
};

/** @type {MarkShape} */
export const arrow = {
  over(pen, { facing = 'right' }, { ground, cell, progress }) {
    const angle = ANGLES[facing];
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
    /** @param {number} inset */
    const inside = (inset) => ({
      x: ground.cols / 2 + dx * (ground.cols / 2 - inset),
      y: ground.rows / 2 + dy * (ground.rows / 2 - inset),
    });
    const edge = inside(0.5);
    // Without a wall to lie on, it is smaller and keeps off the pieces.
    const onWall = tileAt(ground, { row: Math.floor(edge.y), col: Math.floor(edge.x) }).shape === 'block';
    const radius = onWall ? cell * 0.4 : 14;
    const { x, y } = inside((onWall ? 0.5 : 0) + 0.25 * Math.max(0, 1 - progress * 4) ** 2);
    pen.translate(x * cell, y * cell);
    if (!onWall) disc(pen, radius + 2, palette().floor);
    disc(pen, radius, palette().gold);
    pen.fillStyle = palette()['chip-ink'];
    fillArrow(pen, radius * 1.2, angle);
  },
};

/** It sits on the top edge, clear of the cell's number. @type {MarkShape} */
export const tag = {
  over(pen, { cells = [], label = '', tone }, stage) {
    if (stage.cell < SMALLEST_TAGGED) return;
    onEach(pen, cells, stage, () => {
      pen.translate(0, -stage.cell * 0.44);
      pill(pen, label, stage.cell, toned(tone) ?? palette()['chip-ink']);
    });
  },
};

const LOCK = { body: 'M-.5 -.1h1v.7h-1z', shackle: 'M-.28 0v-.3a.28 .28 0 0 1 .56 0v.3' };

/** @type {MarkShape} */
export const lock = {
  over(pen, { cells = [] }, stage) {
    const { cell, progress } = stage;
    const radius = Math.min(13, Math.max(3, cell * 0.14)) * during(progress, 0.4, 0.8);
    onEach(pen, cells, stage, () => {
      pen.translate(cell * 0.34, -cell * 0.34);
      disc(pen, radius, palette()['chip-ink']);
      figure(pen, LOCK.body, radius * 0.9, palette().gold);
      figure(pen, LOCK.shackle, radius * 0.9, palette().gold, 0.17);
    });
  },
};

const SLASH = 'M-.38 .38L.38 -.38';

/** @type {MarkShape} */
export const strike = {
  over(pen, { cells = [], tone }, stage) {
    onEach(pen, cells, stage, () => figure(pen, SLASH, stage.cell, toned(tone) ?? palette()['chip-ink'], 0.05));
  },
};

/** @type {MarkShape} */
export const seal = {
  over(pen, { cells, label = '', tone }, { cell }) {
    const colour = toned(tone) ?? palette().mark;
    const radius = Math.max(6, cell * 0.24);
    centreOn(pen, cells, cell);
    pen.translate(cell / 2, -cell * 0.62);
    disc(pen, radius, colour);
    write(pen, label, radius * 1.6, radius * 2, WHITE);
  },
};

const CURL = { arc: 'M-.5 .87A1 1 0 1 1 .87 .5', head: 'M1.28 .7L.52 1.14L.48 .24Z' };

/** @type {MarkShape} */
export const curl = {
  over(pen, { cells, facing, tone }, { cell }) {
    const colour = toned(tone) ?? palette().mark;
    centreOn(pen, cells, cell);
    if (facing === 'left') pen.scale(-1, 1);
    figure(pen, CURL.arc, cell * 0.51, colour, 0.24);
    figure(pen, CURL.head, cell * 0.51, colour);
  },
};
