// What the number in a cell is an amount of. Each is exported under its name in the engine.

import { at, clipTo, figure } from './canvas.js';
import { BLACK, faded, inkOn, mix, WHITE } from './colours.js';
import { noise } from './easing.js';
import { palette } from './palette.js';

/** @import { Pen } from './canvas.js' */

/**
 * Draws over a cell's colour, round its centre, and leaves the number clear. `share` runs from 0 to 1.
 * @typedef {(pen: Pen, colour: string, share: number, size: number) => void} Texture
 */

/** @type {(pen: Pen, size: number) => void} */
function clipToCell(pen, size) {
  clipTo(pen, { x: -size * 0.46, y: -size * 0.46, width: size * 0.92, height: size * 0.92 }, size * 0.14);
}

/** They pile up from the bottom. @type {Texture} */
export function grains(pen, colour, share, size) {
  pen.fillStyle = mix(colour, BLACK, 0.24);
  const depth = 0.06 + 0.74 * share;
  for (let i = 0; i < 4 + 96 * share; i++) {
    const [x, y] = [0.78 * (noise(i) - 0.5), 0.39 - depth * noise(i + 0.4) ** 2];
    const grain = size * (0.02 + 0.022 * noise(i + 0.7));
    if (Math.abs(y) > 0.19) pen.fillRect(x * size - grain / 2, y * size - grain / 2, grain, grain);
  }
}

const PERSON = 'M0 -1a.4 .4 0 0 0 0 .8a.4 .4 0 0 0 0 -.8M-.62 .9V.5a.62 .62 0 0 1 1.24 0V.9Z';

/** One to five people in a row. @type {Texture} */
export function crowd(pen, colour, share, size) {
  const count = Math.ceil(5 * share ** 2);
  const ink = mix(colour, inkOn(colour), 0.6);
  for (let i = 0; i < count; i++) {
    at(pen, (i - (count - 1) / 2) * size * 0.15, size * 0.28, () => figure(pen, PERSON, size * 0.1, ink));
  }
}

const WAVE = 'M-1 0Q-.75 -.16 -.5 0T0 0T.5 0T1 0V1H-1Z';

/** Water that stands higher as there is more. @type {Texture} */
export function waves(pen, colour, share, size) {
  clipToCell(pen, size);
  const deep = faded(mix(colour, palette().blue, 0.6), 0.45);
  at(pen, 0, size * (0.38 - 0.2 * share), () => figure(pen, WAVE, size * 0.46, deep));
  pen.scale(-1, 1);
  at(pen, 0, size * (0.41 - 0.12 * share), () => figure(pen, WAVE, size * 0.46, deep));
}

const FACETS = { lit: 'M-1 -1H1L.72 -.72H-.72V.72L-1 1Z', shaded: 'M1 1H-1L-.72 .72H.72V-.72L1 -1Z' };
const GLINT = 'M-.56 -.3L-.3 -.56M-.56 -.52L-.52 -.56';

/** A clear block with cut edges. @type {Texture} */
export function facets(pen, colour, _, size) {
  clipToCell(pen, size);
  figure(pen, FACETS.lit, size * 0.46, faded(WHITE, 0.55));
  figure(pen, FACETS.shaded, size * 0.46, faded(mix(colour, palette().blue, 0.6), 0.35));
  figure(pen, GLINT, size * 0.46, WHITE, 0.06);
}
