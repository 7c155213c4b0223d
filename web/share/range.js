// A range of steps: the fields that choose it, and its frames.

import { element } from '../lib/dom.js';
import { say } from './phrases.js';

/** @import { Replay, Frame } from '../player/replay.js' */

/** @typedef {{ from: number, to: number }} Range Positions, both included. */

/** All the frames are in memory at once. */
const MOST_BYTES = 400 << 20;

/**
 * @param {string} id Starts the fields' ids.
 * @param {Range} range
 * @param {number} total
 * @param {() => void} submit
 */
export function rangeFields(id, range, total, submit) {
  /** @param {keyof Range} end */
  function field(end) {
    const input = Object.assign(element('input', 'field'), { id: `${id}-${end}`, type: 'number', min: 0, max: total });
    input.valueAsNumber = range[end];
    input.onkeydown = ({ key }) => key === 'Enter' && submit();
    return input;
  }
  const [from, to] = [field('from'), field('to')];
  return {
    inputs: [from, to],
    labels: [element('label', '', say('from'), from), element('label', '', say('to'), to)],
    /** @returns {Range | undefined} */
    read: () =>
      from.validity.valid && to.validity.valid && to.valueAsNumber > from.valueAsNumber
        ? { from: from.valueAsNumber, to: to.valueAsNumber }
        : undefined,
  };
}

/**
 * @param {HTMLElement} status
 * @param {string} text
 * @param {boolean} [isError]
 */
export function setStatus(status, text, isError = false) {
  status.textContent = text;
  status.classList.toggle('error', isError);
}

/**
 * @param {Replay} replay
 * @param {number} from
 * @param {number} to
 * @param {AbortSignal} signal
 */
export async function framesOf(replay, from, to, signal) {
  /** @type {Frame[]} */
  const frames = [];
  for (let position = from, bytes = 0; position <= to; position++) {
    // The player or the step list may evict the page before it is read.
    while (!replay.frameAt(position)) await replay.load(position);
    signal.throwIfAborted();
    const frame = /** @type {Frame} */ (replay.frameAt(position));
    bytes += (frame.size ?? 0) + (frame.beside?.size ?? 0);
    if (bytes > MOST_BYTES) throw new Error(say('largeBoard', { most: frames.length - 1 }));
    frames.push(frame);
  }
  return /** @type {[Frame, ...Frame[]]} */ (frames);
}
