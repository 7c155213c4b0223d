// Node's APIs that are not implemented here. Using one is not the program's fault. A name that Node lacks too
// is undefined, as it is there.

import { notRun } from '../worker/outcomes.js';
import { framesOf } from './frames.js';

/** @import { Cause } from '../protocol.js' */
/** @import { Run } from '../worker/run.js' */

/** @type {Run} */
let current;

/** @param {Run} run The one that giveUp ends. */
export function setCurrentRun(run) {
  current = run;
}

/** @type {(...cause: Cause) => never} */
export const giveUp = (...cause) => current.halt({ ...notRun(...cause), line: framesOf(new Error())[0]?.line });

/**
 * Editors add imports that are never used, so a missing member ends the run only when something is done with it.
 * @template {object} T
 * @param {string} label
 * @param {T} parts
 * @param {string[] | undefined} names Its members in Node.
 * @param {Cause} [cause] In place of the member's name.
 * @returns {T}
 */
export function partial(label, parts, names, cause) {
  return new Proxy(parts, {
    get(target, key) {
      if (key in target || typeof key === 'symbol' || !names?.includes(key)) return Reflect.get(target, key);
      const use = () => (cause ? giveUp(...cause) : giveUp('missing', { name: `${label}.${key}` }));
      return new Proxy(class {}, { apply: use, construct: use, get: use, set: use, has: use, ownKeys: use });
    },
  });
}

/**
 * Reading a member that Node has and the object lacks ends the run.
 * @param {string} label
 * @param {object} object
 * @param {string[]} names Its members in Node.
 */
export function markMissing(label, object, names = []) {
  for (const name of names) {
    if (name in object) continue;
    Object.defineProperty(object, name, {
      configurable: true,
      get: () => giveUp('missing', { name: `${label}.${name}` }),
      set(value) {
        Object.defineProperty(this, name, { value, configurable: true, enumerable: true, writable: true });
      },
    });
  }
}
