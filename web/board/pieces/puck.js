import { disc, dot, figure, stroke } from '../canvas.js';
import { colourOf, faded, mix, WHITE } from '../colours.js';
import { palette } from '../palette.js';
import { shadow } from './parts.js';

/** @import { PieceShape } from '../poses.js' */

const ARROW = 'M.5 0L-.3 .42L-.12 0L-.3 -.42Z';
const BRUSH = 'M-1 0H1M-.5 -.87L.5 .87M-.5 .87L.5 -.87';

/** A round machine with a lamp, a bumper and two brushes at its front. @type {PieceShape} */
export const puck = {
  size: 0.76,
  swatchSize: 0.82,

  draw(pen, { piece, angle, phase }, size) {
    const radius = size / 2;
    const colour = colourOf(piece);
    const { gold, 'chip-ink': ink } = palette();
    shadow(pen, radius);
    pen.rotate(angle);

    const beam = pen.createRadialGradient(0, 0, radius, 0, 0, radius * 2);
    beam.addColorStop(0, faded(gold, 0.75));
    beam.addColorStop(1, faded(gold, 0));
    pen.beginPath();
    pen.moveTo(0, 0);
    pen.arc(0, 0, radius * 2, -0.42, 0.42);
    pen.fillStyle = beam;
    pen.fill();

    for (const side of [-1, 1]) {
      pen.save();
      pen.translate(radius * 0.62, side * radius * 0.72);
      pen.rotate(-side * phase * 2 * Math.PI);
      figure(pen, BRUSH, radius * 0.36, ink, 0.14);
      pen.restore();
    }
    disc(pen, radius, mix(colour, WHITE, 0.88));
    stroke(pen, mix(colour, ink, 0.5), Math.max(0.75, radius * 0.05));
    pen.beginPath();
    pen.arc(0, 0, radius * 0.91, -1.15, 1.15);
    stroke(pen, ink, radius * 0.2);
    dot(pen, radius * 0.91, 0, radius * 0.1, gold);
    disc(pen, radius * 0.68, colour);
    figure(pen, ARROW, radius, WHITE);
  },
};
