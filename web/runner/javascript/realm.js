// Restores the globals after each run, as a new Worker would cost more than most runs.

import { EventEmitter, Interface, Readable, Writable } from './streams.js';

// A program may have replaced any of these, and array iterators too.
const {
  apply,
  defineProperty,
  deleteProperty,
  getOwnPropertyDescriptor,
  getPrototypeOf,
  isExtensible,
  ownKeys,
  setPrototypeOf,
} = Reflect;
const { is } = Object;
const { includes } = Array.prototype;

/**
 * @typedef {object} Snapshot
 * @property {object} object
 * @property {object | null} prototype
 * @property {(string | symbol)[]} keys
 * @property {PropertyDescriptor[]} descriptors
 */

/** Objects that a program can reach, but not through a property of globalThis. */
function unnamedObjects() {
  const iterables = [[], '', new Map(), new Set(), ''.matchAll(/./g)];
  const iterators = iterables.map((iterable) => iterable[Symbol.iterator]());
  const classes = [EventEmitter, Interface, Readable, Writable];
  return [...iterators, function* () {}, async () => {}, async function* () {}, ...classes];
}

/** @returns {() => boolean} Restores the realm, unless a run has made that impossible, as by freezing a prototype. */
export function rememberRealm() {
  /** @type {Snapshot[]} */
  const snapshots = [];
  /** @type {Set<any>} */
  const reached = new Set([globalThis, ...unnamedObjects()]);
  for (const object of reached) {
    const keys = ownKeys(object);
    const descriptors = keys.map((key) => ({ __proto__: null, ...getOwnPropertyDescriptor(object, key) }));
    const prototype = getPrototypeOf(object);
    snapshots.push({ object, prototype, keys, descriptors });
    if (prototype) reached.add(prototype);
    for (const { value } of descriptors) {
      // Methods are most of the realm, and nobody keeps state on them.
      const isHolder = typeof value === 'function' ? value.prototype : typeof value === 'object' && value;
      if (isHolder) reached.add(value);
    }
  }
  return () => {
    let restored = true;
    for (let i = 0; i < snapshots.length; i++) {
      const snapshot = /** @type {Snapshot} */ (snapshots[i]);
      if (!restore(snapshot)) restored = false;
    }
    return restored;
  };
}

/** @param {Snapshot} snapshot */
function restore({ object, prototype, keys, descriptors }) {
  let restored = isExtensible(object) && (getPrototypeOf(object) === prototype || setPrototypeOf(object, prototype));
  for (let i = 0; i < keys.length; i++) {
    const key = /** @type {string} */ (keys[i]);
    const then = /** @type {PropertyDescriptor} */ (descriptors[i]);
    const now = getOwnPropertyDescriptor(object, key);
    const same = now && is(now.value, then.value) && now.get === then.get && now.writable === then.writable;
    if (!same && !defineProperty(object, key, then)) restored = false;
  }
  const present = ownKeys(object);
  if (present.length === keys.length) return restored;
  for (let i = 0; i < present.length; i++) {
    const key = /** @type {string} */ (present[i]);
    if (!apply(includes, keys, [key]) && !deleteProperty(object, key)) restored = false;
  }
  return restored;
}
