// A Worker cannot measure its heap, and dies if it fills. So the built-ins that fill it fastest are
// metered, and what grows more slowly meets the time limit or ends the sandboxed frame's process.

import { MAX_MEMORY } from '../protocol.js';

const BYTES_PER_ITEM = 8;
const HEADER_BYTES = 16;
/** A growing array is first weighed at this length, and again with each quarter that it gains. */
const FIRST_WEIGHING = 256;
const SAMPLES = 32;
const SAMPLE_DEPTH = 3;
/** A shorter one is weighed too, once this many bytes have gone into new arrays. Those may be garbage by then. */
const WEIGHING_BYTES = MAX_MEMORY / 16;
/** Pages that are never touched cost nothing on a judge, so one array is given more room. */
const MAX_ARRAY = 2 * MAX_MEMORY;

const TYPED_ARRAY = /^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$|^ArrayBuffer$/;

/**
 * @param {() => void} onExhausted Ends the run.
 * @returns {() => void} Resets the count.
 */
export function meterMemory(onExhausted) {
  let allocated = 0;
  let allocatedAtWeighing = 0;
  let nextWeighing = FIRST_WEIGHING;
  /** @param {unknown[]} array */
  const weigh = (array) => {
    nextWeighing = Math.max(array.length * 1.25, FIRST_WEIGHING);
    allocatedAtWeighing = allocated;
    if (estimateBytes(array) > MAX_MEMORY) onExhausted();
  };
  /** @param {number} bytes */
  const charge = (bytes) => {
    if (bytes > MAX_ARRAY) onExhausted();
    if (bytes > 0) allocated += bytes;
  };
  /**
   * Weighs the rows of a table while it is being made.
   * @param {any} makeRow
   * @param {number} length
   */
  const weighingRows = (makeRow, length) => {
    if (typeof makeRow !== 'function' || !(length >= SAMPLES)) return makeRow;
    /** @type {unknown[]} */
    const rows = [];
    let since = allocated;
    /** @this {unknown} @param {unknown[]} given */
    return function (...given) {
      const row = makeRow.apply(this, given);
      if (typeof row === 'object') rows[rows.length] = row;
      if (allocated - since > WEIGHING_BYTES) {
        since = allocated;
        weigh(rows);
      }
      return row;
    };
  };

  const { push, fill, map } = Array.prototype;
  const { from } = Array;
  replace(Array.prototype, {
    /** @this {unknown[]} @param {unknown[]} items */
    push(...items) {
      if (this.length > nextWeighing || allocated - allocatedAtWeighing > WEIGHING_BYTES) weigh(this);
      return push.apply(this, items);
    },
    /** @this {unknown[]} @param {[unknown, number?, number?]} given */
    fill(...given) {
      // Filling an array again takes no more room.
      if (!(0 in this)) charge(this.length * BYTES_PER_ITEM);
      return fill.apply(this, given);
    },
    /** @this {unknown[]} @param {unknown} makeRow @param {unknown} self */
    map(makeRow, self) {
      return map.call(this, weighingRows(makeRow, this.length), self);
    },
  });
  replace(Array, {
    /** @param {any} items @param {unknown} makeRow @param {unknown} self */
    from(items, makeRow, self) {
      charge(items?.length * BYTES_PER_ITEM);
      return from.call(this, items, weighingRows(makeRow, items?.length), self);
    },
  });
  for (const name of Object.getOwnPropertyNames(globalThis).filter((global) => TYPED_ARRAY.test(global))) {
    const original = Reflect.get(globalThis, name);
    /** @type {ProxyHandler<any>['construct']} */
    const construct = (_, given, target) => {
      if (typeof given[0] === 'number') charge(given[0] * (original.BYTES_PER_ELEMENT ?? 1));
      return Reflect.construct(original, given, target === metered ? original : target);
    };
    const metered = new Proxy(original, { construct });
    replace(globalThis, { [name]: metered });
    replace(original.prototype, { constructor: metered });
  }
  return () => {
    allocated = allocatedAtWeighing = 0;
    nextWeighing = FIRST_WEIGHING;
  };
}

/**
 * What an array and its items would take in Node, erring low. A search that never ends mostly shows as its queue.
 * @param {unknown[]} array
 */
function estimateBytes(array) {
  const seen = new Set();
  /** @type {(value: any, depth: number) => number} */
  const bytesOf = (value, depth) => {
    const isText = typeof value === 'string';
    if ((!isText && (typeof value !== 'object' || !value)) || seen.has(value)) return 0;
    // Strings share storage, so a long one may take almost no memory.
    if (isText) return seen.add(value) && HEADER_BYTES + Math.min(value.length, 128);
    seen.add(value);
    if (ArrayBuffer.isView(value)) return HEADER_BYTES + value.byteLength;
    const parts = Array.isArray(value) ? value : Object.values(value);
    let bytes = HEADER_BYTES + parts.length * BYTES_PER_ITEM;
    if (depth < SAMPLE_DEPTH) for (const part of parts.slice(0, SAMPLES)) bytes += bytesOf(part, depth + 1);
    return bytes;
  };
  const weights = [];
  for (let i = 0; i < SAMPLES; i++) weights[i] = bytesOf(array[Math.floor((i * array.length) / SAMPLES)], 0);
  // The median ignores shared data, which is counted for the first item only.
  return array.length * (BYTES_PER_ITEM + (weights.sort((a, b) => a - b)[SAMPLES / 2] ?? 0));
}

/**
 * Keeps the properties out of for-in loops, as they were.
 * @param {object} holder
 * @param {object} replacements
 */
function replace(holder, replacements) {
  for (const [name, value] of Object.entries(replacements)) Object.defineProperty(holder, name, { value });
}

/** @param {unknown} error Whether the engine itself refused more memory. Firefox throws a plain string. */
export function isOutOfMemory(error) {
  const refusal = /out of memory|allocation (failed|size overflow)|Invalid string length|maximum size exceeded/i;
  return error === 'out of memory' || (error instanceof Error && refusal.test(error.message));
}
