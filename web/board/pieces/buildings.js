import { at, figure } from '../canvas.js';
import { BLACK, colourOf, mix, WHITE } from '../colours.js';
import { palette } from '../palette.js';
import { write } from '../text.js';

/** @import { Pen } from '../canvas.js' */
/** @import { PieceShape } from '../poses.js' */

// SVG paths that run from -1 to 1.
const HOUSE = { front: 'M-.72 -.2H.72V.9H-.72Z', roof: 'M-1 -.1L0 -.95L1 -.1Z', door: 'M-.2 .9V.25H.2V.9Z' };
const SHOP = {
  front: 'M-.85 -.4H.85V.92H-.85Z',
  awning:
    'M-.82 -.9H.82L1 -.3a.2 .2 0 0 1 -.4 0a.2 .2 0 0 1 -.4 0a.2 .2 0 0 1 -.4 0a.2 .2 0 0 1 -.4 0a.2 .2 0 0 1 -.4 0Z',
  stripes: 'M-.49 -.9H-.16L-.2 -.3a.2 .2 0 0 1 -.4 0ZM.16 -.9H.49L.6 -.3a.2 .2 0 0 1 -.4 0Z',
  meat: 'M-.5 .2a.27 .27 0 0 1 .42 -.12L.2 .46L.12 .56L-.34 .52a.27 .27 0 0 1 -.16 -.32Z',
  bone: 'M.14 .5L.42 .66M.42 .66l.1 -.04M.42 .66l.02 .1',
};

/** @type {(pen: Pen, outline: string, radius: number, colour: string) => void} */
function outlined(pen, outline, radius, colour) {
  figure(pen, outline, radius, colour);
  figure(pen, outline, radius, palette()['chip-ink'], 0.06);
}

/** @type {(pen: Pen, label: string, radius: number) => void} */
function sign(pen, label, radius) {
  at(pen, 0, radius * 0.42, () => write(pen, label, radius * 0.85, radius * 1.3, palette()['chip-ink']));
}

/** @type {PieceShape} */
export const house = {
  size: 0.7,

  draw(pen, { piece }, size) {
    const [radius, colour] = [size / 2, colourOf(piece, palette().brown)];
    outlined(pen, HOUSE.front, radius, mix(colour, WHITE, 0.85));
    outlined(pen, HOUSE.roof, radius, colour);
    if (piece.label) sign(pen, piece.label, radius);
    else figure(pen, HOUSE.door, radius, mix(colour, BLACK, 0.3));
  },
};

/** @type {PieceShape} */
export const shop = {
  size: 0.84,
  cornered: true,

  draw(pen, { piece }, size) {
    const [radius, colour] = [size / 2, colourOf(piece)];
    outlined(pen, SHOP.front, radius, mix(colour, WHITE, 0.75));
    figure(pen, SHOP.awning, radius, colour);
    figure(pen, SHOP.stripes, radius, WHITE);
    figure(pen, SHOP.awning, radius, palette()['chip-ink'], 0.06);
    if (piece.label) return sign(pen, piece.label, radius);
    figure(pen, SHOP.bone, radius, palette()['chip-ink'], 0.2);
    figure(pen, SHOP.bone, radius, WHITE, 0.11);
    outlined(pen, SHOP.meat, radius, mix(colour, palette().brown, 0.7));
  },
};
