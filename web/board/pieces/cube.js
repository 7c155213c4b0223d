import { at, slab, stroke } from '../canvas.js';
import { BLACK, colourOf, inkOn, mix, WHITE } from '../colours.js';
import { palette } from '../palette.js';
import { write } from '../text.js';

/** @import { PieceShape } from '../poses.js' */

/** @typedef {[x: number, y: number, z: number]} Vector */

/** How far a point moves left and up on the screen for each unit of height, so that two sides show. */
const [LEAN_X, LEAN_Y] = [0.16, 0.24];

/** Each face's right, down and outward axes. The first is the top. @type {[Vector, Vector, Vector][]} */
// biome-ignore format: a table
const FACES = [
  [[1, 0, 0], [0, 1, 0], [0, 0, 1]], [[-1, 0, 0], [0, 1, 0], [0, 0, -1]],
  [[0, 0, -1], [0, 1, 0], [1, 0, 0]], [[0, 0, 1], [0, 1, 0], [-1, 0, 0]],
  [[1, 0, 0], [0, 0, -1], [0, 1, 0]], [[1, 0, 0], [0, 0, 1], [0, -1, 0]],
];

/** Turns a vector as a cube that tips towards `heading`. @type {(v: Vector, heading: number, by: number) => Vector} */
function tipped([x, y, z], heading, by) {
  const [dx, dy] = [Math.cos(heading), Math.sin(heading)];
  const along = x * dx + y * dy;
  const gain = along * (Math.cos(by) - 1) + z * Math.sin(by);
  return [x + gain * dx, y + gain * dy, z * Math.cos(by) - along * Math.sin(by)];
}

/** @type {(v: Vector) => [number, number]} */
const onScreen = ([x, y, z]) => [x - LEAN_X * z, y - LEAN_Y * z];

/** @type {PieceShape} */
export const cube = {
  size: 0.66,
  swatchSize: 0.7,
  cornered: true,

  draw(pen, { piece, tipping }, size) {
    const colour = colourOf(piece, WHITE);
    const { heading = 0, share = 1, label = '' } = tipping ?? {};
    const turn = ((share - 1) * Math.PI) / 2;
    // On its edge, the cube's centre is higher and its shadow longer.
    const spread = Math.cos(turn) - Math.sin(turn);
    at(pen, size * 0.12, size * 0.16, () => {
      pen.rotate(heading);
      slab(pen, size * spread * 1.04, size * 1.04, size * 0.16, palette().shadow);
    });
    pen.translate(...onScreen([0, 0, size * (spread - 1)]));

    for (const [i, [right, down, outward]] of FACES.entries()) {
      const [x, y, z] = tipped(outward, heading, turn);
      if (LEAN_X * x + LEAN_Y * y + z < 0.02) continue;
      const wasTop = outward[0] * Math.cos(heading) + outward[1] * Math.sin(heading) > 0.5;
      const shaded = mix(colour, BLACK, Math.max(0, 0.26 * (1 - z) + 0.08 * x));
      pen.save();
      pen.transform(
        ...onScreen(tipped(right, heading, turn)),
        ...onScreen(tipped(down, heading, turn)),
        ...onScreen([(x * size) / 2, (y * size) / 2, (z * size) / 2]),
      );
      slab(pen, size, size, size * 0.03, mix(colour, BLACK, 0.3));
      stroke(pen, mix(colour, BLACK, 0.55), Math.max(1, size * 0.025));
      slab(pen, size * 0.96, size * 0.96, size * 0.14, shaded);
      write(pen, i === 0 ? piece.label : wasTop ? label : '', size * 0.62, size * 0.8, inkOn(colour));
      pen.restore();
    }
  },
};
