// Turns tones and numbers into colours.

import { lerp } from './easing.js';
import { palette } from './palette.js';

/** @import { Ground, Piece } from '../client/protocol.js' */

export const WHITE = 'rgb(255 255 255)';
export const BLACK = 'rgb(0 0 0)';
/** How many shades a colour scale has above 0. */
export const SHADES = 24;

/** @type {Map<string, number[]>} */
const parsed = new Map();

/** @param {string} colour From the palette, or from `mix`. */
function channels(colour) {
  const found = parsed.get(colour) ?? (colour.match(/[\d.]+/g) ?? []).slice(0, 3).map(Number);
  parsed.set(colour, found);
  return found;
}

/** @type {(from: string, to: string, share: number) => string} */
export function mix(from, to, share) {
  const target = channels(to);
  const mixed = channels(from).map((value, i) => Math.round(lerp(value, target[i] ?? 0, share)));
  return `rgb(${mixed.join(' ')})`;
}

/** @type {(colour: string, opacity: number) => string} */
export const faded = (colour, opacity) => `rgb(${channels(colour).join(' ')} / ${opacity})`;

/** @param {string} background Gives dark or white, whichever has more contrast. */
export function inkOn(background) {
  const [red = 0, green = 0, blue = 0] = channels(background).map((value) => (value / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.22 ? palette()['chip-ink'] : WHITE;
}

/**
 * @param {string | undefined} tone
 * @param {'' | '-tile' | '-pattern'} [use] Paler, for the ground and for a pattern on it.
 * @returns {string | undefined} Undefined if the shape chooses its own colour.
 */
export function toned(tone, use = '') {
  if (!tone) return undefined;
  const { chips, floor } = palette();
  const named = /** @type {Record<string, string>} */ (/** @type {unknown} */ (palette()));
  const isChip = tone.startsWith('chip-');
  const colour = isChip ? chips[Number(tone.slice(5)) - 1] : named[tone];
  if (!colour || !use) return colour;
  const strength = use === '-pattern' ? 0.75 : isChip ? 0.6 : 0.24;
  return named[tone + use] ?? mix(floor, colour, strength);
}

/**
 * @param {Piece} piece
 * @param {string} [own] The shape's colour, for a piece without a tone.
 */
export function colourOf({ tone, id }, own = palette().mark) {
  const { chips } = palette();
  return (tone === 'varied' ? chips[(id - 1) % chips.length] : toned(tone)) ?? own;
}

/**
 * The square root keeps small numbers apart.
 * @param {Ground['heat']} heat
 * @param {number} number
 * @returns {number} From 0, for no colour, to SHADES.
 */
export function shadeOf(heat, number) {
  return heat?.most && number > 0 ? Math.ceil(SHADES * Math.sqrt(Math.min(1, number / heat.most))) : 0;
}

/**
 * Runs from nearly the floor's colour, through the tone, to a darker one.
 * @param {string | undefined} tone
 * @param {number} shade
 */
export function heatColour(tone, shade) {
  const colour = toned(tone) ?? palette().mark;
  const share = shade / SHADES;
  if (share < 0.8) return mix(palette().floor, colour, 0.1 + share * 1.125);
  // Squaring deepens a colour, where black would muddy it.
  const deep = channels(colour).map((value) => Math.round(value ** 2 / 300));
  return mix(colour, `rgb(${deep.join(' ')})`, (share - 0.8) * 4);
}
