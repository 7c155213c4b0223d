// A Worker can neither see its heap nor survive filling it. So the built-ins that fill it fastest are
// metered, and what grows more slowly meets the time limit or ends the sandboxed frame's process.

import { MAX_MEMORY } from '../protocol.js';

const BYTES_PER_ITEM = 8;
/** A queue this long, of even the smallest states, is past the problems' limit. */
const MAX_ITEMS = MAX_MEMORY / 64;
/** Smaller arrays are mostly short-lived copies, so that their sum says nothing about the heap. */
const LARGE = 4096;
/** Large ones may be dropped too, so their sum is given more room. */
const MAX_ALLOCATED = 2 * MAX_MEMORY;

const TYPED_ARRAY = /^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$|^ArrayBuffer$/;

/**
 * @param {() => void} onExhausted Ends the run.
 * @returns {() => void} Starts the count anew.
 */
export function meterMemory(onExhausted) {
  let allocated = 0;
  /** @param {number} bytes */
  const charge = (bytes) => {
    if (!(bytes >= LARGE)) return;
    allocated += bytes;
    if (allocated > MAX_ALLOCATED) onExhausted();
  };

  const { push, fill } = Array.prototype;
  const { from } = Array;
  replace(Array.prototype, {
    /** @this {unknown[]} @param {unknown[]} items */
    push(...items) {
      if (this.length > MAX_ITEMS) onExhausted();
      return push.apply(this, items);
    },
    /** @this {unknown[]} @param {[unknown, number?, number?]} given */
    fill(...given) {
      // Filling an array again takes no more room.
      if (!(0 in this)) charge(this.length * BYTES_PER_ITEM);
      return fill.apply(this, given);
    },
  });
  replace(Array, {
    /** @param {[any, any]} given */
    from(...given) {
      charge(given[0]?.length * BYTES_PER_ITEM);
      return from.apply(this, given);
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
    allocated = 0;
  };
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
export function isExhaustion(error) {
  const refusal = /out of memory|allocation (failed|size overflow)|Invalid string length|maximum size exceeded/i;
  return error === 'out of memory' || (error instanceof Error && refusal.test(error.message));
}
