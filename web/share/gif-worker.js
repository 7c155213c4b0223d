// Encodes one GIF. Its frames share a palette, and each holds only the pixels that have changed.

import { applyPalette, GIFEncoder, quantize } from '../packages/gif.js';

/**
 * @typedef {{ verb: 'sample', pixels: Uint8ClampedArray }
 *   | { verb: 'add', pixels: Uint8ClampedArray, width: number, delay: number }
 *   | { verb: 'finish' }} GifRequest All samples come before the first frame.
 */

const UNCHANGED = 255;
/** The disposal method that leaves a frame under the next. */
const KEEP = 1;
/** This many of the commonest colours are kept exactly, so that a white background stays white. */
const EXACT = 48;

const encoder = GIFEncoder();
/** How often each colour was seen. @type {Map<number, number>} */
const sampled = new Map();
/** @type {number[][] | undefined} */
let colours;
/** @type {Uint32Array | undefined} */
let previous;
/** Kept for the whole GIF, so that a colour never flickers between two entries. @type {Map<number, number>} */
const indexOf = new Map();

/** @param {Iterable<number>} pixels */
const bytesOf = (pixels) => new Uint8Array(Uint32Array.from(pixels).buffer);

function chooseColours() {
  const common = [...sampled].sort((a, b) => b[1] - a[1]).slice(0, EXACT);
  const exact = common.map(([pixel], i) => {
    indexOf.set(pixel, i);
    return [...bytesOf([pixel]).subarray(0, 3)];
  });
  return [...exact, ...quantize(bytesOf(sampled.keys()), UNCHANGED - EXACT)];
}

/**
 * @param {Uint32Array} pixels
 * @param {number} width
 * @param {number} delay
 */
function add(pixels, width, delay) {
  colours ??= chooseColours();
  const unknown = new Set(pixels.filter((pixel, i) => pixel !== previous?.[i] && !indexOf.has(pixel)));
  const nearest = applyPalette(bytesOf(unknown), colours);
  for (const [i, pixel] of [...unknown].entries()) indexOf.set(pixel, nearest[i] ?? 0);

  const indexes = new Uint8Array(pixels.length).fill(UNCHANGED);
  pixels.forEach((pixel, i) => {
    if (pixel !== previous?.[i]) indexes[i] = indexOf.get(pixel) ?? 0;
  });
  const full = Array.from({ length: UNCHANGED + 1 }, (_, i) => colours?.[i] ?? [0, 0, 0]);
  const own = previous ? { transparent: true, transparentIndex: UNCHANGED } : { palette: full };
  encoder.writeFrame(indexes, width, pixels.length / width, { ...own, delay, dispose: KEEP });
  previous = pixels;
}

/** @param {MessageEvent<GifRequest>} message */
self.onmessage = ({ data: request }) => {
  if (request.verb === 'finish') {
    encoder.finish();
    return self.postMessage(encoder.bytes());
  }
  const pixels = new Uint32Array(request.pixels.buffer);
  if (request.verb === 'add') add(pixels, request.width, request.delay);
  else for (const pixel of pixels) sampled.set(pixel, (sampled.get(pixel) ?? 0) + 1);
  self.postMessage(undefined);
};
