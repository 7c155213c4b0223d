import { disc, dot, stroke } from '../canvas.js';
import { BLACK, colourOf, faded, inkOn, mix, WHITE } from '../colours.js';
import { palette } from '../palette.js';
import { write } from '../text.js';
import { sphere } from './parts.js';

/** @import { Pen } from '../canvas.js' */
/** @import { PieceShape } from '../poses.js' */

const KNOBS = 9;
/** The body's radius, as a share of the whole width. */
const BODY = 0.31;

/** @type {(pen: Pen, size: number, colour: string) => void} */
function knobs(pen, size, colour) {
  for (let i = 0; i < KNOBS; i++) {
    const angle = (2 * Math.PI * i) / KNOBS;
    const [x, y] = [size * 0.44 * Math.sin(angle), -size * 0.44 * Math.cos(angle)];
    pen.beginPath();
    pen.moveTo(0, 0);
    pen.lineTo(x, y);
    stroke(pen, colour, size * 0.055);
    dot(pen, x, y, size * 0.06, colour);
  }
}

/** @type {PieceShape} */
export const germ = {
  size: 0.84,

  draw(pen, { piece }, size) {
    const colour = colourOf(piece);
    knobs(pen, size, mix(colour, BLACK, 0.25));
    sphere(pen, size * BODY, colour);
    if (piece.label) return write(pen, piece.label, size * 0.38, size * 0.54, inkOn(colour));
    const spot = faded(WHITE, 0.5);
    dot(pen, size * 0.11, -size * 0.09, size * 0.055, spot);
    dot(pen, -size * 0.11, size * 0.05, size * 0.07, spot);
    dot(pen, size * 0.08, size * 0.15, size * 0.04, spot);
  },
};

/** @type {PieceShape} */
export const hollowGerm = {
  size: 0.72,

  draw(pen, { piece }, size) {
    const colour = colourOf(piece);
    knobs(pen, size, colour);
    disc(pen, size * BODY, palette().floor);
    stroke(pen, colour, Math.max(1, size * 0.055));
  },
};
