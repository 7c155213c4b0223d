// Things that are built into the floor.

import { disc, figure, slab } from '../canvas.js';
import { BLACK, mix, toned, WHITE } from '../colours.js';
import { palette } from '../palette.js';

/** @import { TileShape } from '../draw-ground.js' */

/** @type {TileShape} */
export function block(pen, { tone }, size) {
  const colour = toned(tone);
  pen.fillStyle = colour ? mix(colour, BLACK, 0.25) : palette().wall;
  pen.fillRect(0, 0, size, size);
  pen.translate(size / 2, size / 2);
  slab(pen, size * 0.9, size * 0.9, size * 0.1, colour ?? palette()['wall-light']);
}

/** @type {TileShape} */
export function bricks(pen, { tone }, size) {
  const colour = toned(tone) ?? palette().brown;
  pen.fillStyle = mix(colour, WHITE, 0.7);
  pen.fillRect(0, 0, size, size);
  const [width, height, joint] = [size / 2, size / 4, Math.max(0.75, size * 0.035)];
  for (let row = 0; row < 4; row++) {
    for (let col = 0; col < 3; col++) {
      pen.fillStyle = mix(colour, BLACK, 0.08 * ((row + 2 * col) % 3));
      pen.fillRect((col - (row % 2) / 2) * width + joint / 2, row * height + joint / 2, width - joint, height - joint);
    }
  }
}

/** @type {TileShape} */
export function pit(pen, _, size) {
  pen.translate(size / 2, size / 2);
  disc(pen, size * 0.45, palette().gold);
  disc(pen, size * 0.4, palette().wall);
  pen.clip();
  pen.translate(0, size * 0.07);
  disc(pen, size * 0.4, palette().pit);
}

const BLADE = 'M0 0C-.55 -.35 -.4 -.95 .1 -.92C.5 -.85 .35 -.35 0 0';

/** A fan in its case. @type {TileShape} */
export function vent(pen, { tone }, size) {
  const colour = toned(tone) ?? palette().mark;
  pen.translate(size / 2, size / 2);
  slab(pen, size * 0.96, size * 0.96, size * 0.16, colour);
  disc(pen, size * 0.39, mix(colour, WHITE, 0.75));
  disc(pen, size * 0.355, mix(colour, BLACK, 0.55));
  for (let i = 0; i < 5; i++) {
    pen.rotate((2 * Math.PI) / 5);
    figure(pen, BLADE, size * 0.34, mix(colour, WHITE, 0.75));
  }
  disc(pen, size * 0.07, colour);
}

/** @type {TileShape} */
export function plank(pen, { tone }, size) {
  const colour = toned(tone) ?? palette().brown;
  pen.fillStyle = mix(colour, BLACK, 0.3);
  pen.fillRect(0, size * 0.27, size, size * 0.46);
  pen.fillStyle = colour;
  pen.fillRect(0, size * 0.3, size, size * 0.38);
}
