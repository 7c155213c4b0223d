// Replays a range of steps, and has a worker encode it.

import { lengthOf } from '../player/pictures.js';
import { say } from './phrases.js';
import { Poster } from './poster.js';
import { framesOf } from './range.js';

/** @import { Frame } from '../player/replay.js' */
/** @import { GifRequest } from './gif-worker.js' */
/** @import { PosterSource } from './poster.js' */

/** @typedef {{ frame: Frame, position: number, elapsed?: number, delay: number }} GifFrame */

export const FRAME_CAP = 600;
// Times are milliseconds. A GIF counts in hundredths of a second.
const MOTION_DELAY = 50;
const REST_DELAY = 700;
const END_DELAY = 2000;
/** How many frames are sampled to choose the palette. */
const SAMPLES = 8;

/**
 * @param {Frame[]} frames
 * @param {number} from The position of the first frame, which is not animated.
 * @returns {GifFrame[]}
 */
function gifFramesOf(frames, from) {
  const animated = frames.flatMap((frame, i) => {
    const position = from + i;
    const length = i === 0 ? 0 : Math.max(0, Math.ceil(lengthOf(frame) / MOTION_DELAY) - 1);
    const motion = Array.from({ length }, (_, n) => (n + 1) * MOTION_DELAY);
    const rest = { frame, position, delay: i === frames.length - 1 ? END_DELAY : REST_DELAY };
    return /** @type {GifFrame[]} */ ([...motion.map((elapsed) => ({ ...rest, elapsed, delay: MOTION_DELAY })), rest]);
  });
  return animated.length <= FRAME_CAP ? animated : animated.filter(({ elapsed }) => elapsed === undefined);
}

/**
 * @param {PosterSource} source
 * @param {{ from: number, to: number }} range Of fewer than FRAME_CAP steps.
 * @param {{ signal: AbortSignal, onProgress: (done: number, count: number) => void }} options
 */
export async function makeGif(source, { from, to }, { signal, onProgress }) {
  const frames = await framesOf(source.replay, from, to, signal);
  const gifFrames = gifFramesOf(frames, from);
  const poster = new Poster(source, frames, 1);
  const pixelsOf = (/** @type {GifFrame} */ { frame, position, elapsed }) =>
    poster.paint(frame, position, elapsed).pixels;

  const worker = new Worker(new URL('./gif-worker.js', import.meta.url), { type: 'module' });
  /** @type {(request: GifRequest) => Promise<Uint8Array<ArrayBuffer>>} */
  const ask = (request) =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      signal.onabort = () => reject(signal.reason);
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () => reject(new Error(say('noEncoder')));
      worker.postMessage(request, 'pixels' in request ? [request.pixels.buffer] : []);
    });

  try {
    const spacing = Math.ceil(gifFrames.length / SAMPLES);
    for (const gifFrame of gifFrames.filter((_, i) => i % spacing === 0 || i === gifFrames.length - 1)) {
      await ask({ verb: 'sample', pixels: pixelsOf(gifFrame) });
    }
    for (const [i, gifFrame] of gifFrames.entries()) {
      onProgress(i, gifFrames.length);
      await ask({ verb: 'add', pixels: pixelsOf(gifFrame), width: poster.canvas.width, delay: gifFrame.delay });
    }
    return { file: new Blob([await ask({ verb: 'finish' })], { type: 'image/gif' }), count: gifFrames.length };
  } finally {
    worker.terminate();
  }
}
