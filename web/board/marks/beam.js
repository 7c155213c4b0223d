import { ANGLES } from '../canvas.js';
import { faded, toned } from '../colours.js';
import { during } from '../easing.js';
import { palette } from '../palette.js';
import { centreOn } from './parts.js';

/** @import { MarkShape } from '../draw-marks.js' */

/** It widens and pales, and is faint enough to leave numbers readable. @type {MarkShape} */
export const beam = {
  under(pen, { cells = [], rings, tone, facing = 'right' }, { cell, moving, progress }) {
    const colour = toned(tone) ?? palette().gold;
    const grown = rings && moving?.motion === 'spread' ? during(progress, 0, 0.85) : 1;
    const length = (cells.length - 0.5) * cell * grown;
    const [near, far] = [cell * 0.12, Math.min(cell * 0.3, cell * 0.12 + length * 0.05)];
    centreOn(pen, cells, cell);
    pen.rotate(ANGLES[facing]);
    const light = pen.createLinearGradient(0, 0, length, 0);
    light.addColorStop(0, faded(colour, 0.55));
    light.addColorStop(1, faded(colour, 0.2));
    pen.fillStyle = light;
    pen.beginPath();
    pen.moveTo(0, -near);
    pen.lineTo(length, -far);
    pen.lineTo(length, far);
    pen.lineTo(0, near);
    pen.fill();
  },
};
