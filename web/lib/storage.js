// Versioned records in localStorage, which may be blocked, full or damaged.

import { say } from './language.js';
import { isEmbedded } from './link.js';
import { toast } from './toast.js';

/** @import { Phrase } from './phrases.js' */

const VERSION = 1;

/** Key prefixes of what may be removed when storage is full. Programs and settings never are. */
const COUNTEREXAMPLES = 'noripan.counterexamples.';
export const INPUTS = 'noripan.draft.';

/** @type {Set<Phrase>} */
const warned = new Set();

/** @param {Phrase} warning Deferred, so that the saved language has been applied first. */
function warnOnce(warning) {
  if (!warned.has(warning)) queueMicrotask(() => toast(say(warning)));
  warned.add(warning);
}

/** @param {string} prefix */
export function storedKeys(prefix) {
  if (isEmbedded) return [];
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix) && !key.includes('.damaged'));
  } catch {
    return [];
  }
}

/** @param {string | null} raw */
function parse(raw) {
  try {
    return JSON.parse(raw ?? '');
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {string} raw
 * @returns {boolean} False if there is no room.
 */
function put(key, raw) {
  try {
    localStorage.setItem(key, raw);
    return true;
  } catch (error) {
    if (error instanceof DOMException && error.name === 'QuotaExceededError') return false;
    throw error;
  }
}

/**
 * Frees space for a record. Counterexamples are removed first, as a check finds them again. Then inputs, the
 * longest first, but never for a longer input. Nothing is removed unless it is sure to make enough room.
 * @param {string} key
 * @param {string} raw
 */
function putInPlaceOfOthers(key, raw) {
  const listed = (/** @type {string} */ prefix) =>
    storedKeys(prefix)
      .map((other) => ({ key: other, raw: localStorage.getItem(other) ?? '' }))
      .filter((other) => other.key !== key && parse(other.raw)?.version === VERSION)
      .sort((a, b) => b.raw.length - a.raw.length);
  const inputs = listed(INPUTS).filter((other) => !key.startsWith(INPUTS) || other.raw.length > raw.length);
  const removable = [...listed(COUNTEREXAMPLES), ...inputs];
  const growth = raw.length - (localStorage.getItem(key)?.length ?? -key.length);
  if (removable.reduce((room, other) => room + other.raw.length, 0) < growth) return false;
  return removable.some((other) => {
    localStorage.removeItem(other.key);
    if (inputs.includes(other)) toast(say('storageRemoved', { start: previewOf(parse(other.raw).text ?? '', 30) }));
    return put(key, raw);
  });
}

/**
 * @param {string} text
 * @param {number} length
 */
export const previewOf = (text, length) =>
  text
    .trimStart()
    .slice(0, length)
    .trimEnd()
    .replace(/\s*\n\s*/g, ' ⏎ ');

/**
 * @template {object} T
 * @param {string} key
 * @param {(record: Record<string, unknown>) => T | undefined} validate Returns nothing for a damaged record.
 */
export function storedRecord(key, validate) {
  /** Set if the stored record must not be overwritten: it is from a newer release, or damaged with no backup. */
  let isLocked = false;
  let wasFull = false;

  /** @param {any} record */
  function validated(record) {
    try {
      return record.version === VERSION ? validate(record) : undefined;
    } catch {
      return undefined;
    }
  }

  /** @param {string} raw It may still hold something that the user typed. */
  function backUpDamaged(raw) {
    let copy = `${key}.damaged`;
    while ((localStorage.getItem(copy) ?? raw) !== raw) copy += '.damaged';
    isLocked = !put(copy, raw);
    if (!isLocked) localStorage.removeItem(key);
    warnOnce(isLocked ? 'storageBrokenAndFull' : 'storageBroken');
  }

  /**
   * @template Result
   * @param {() => Result} use
   */
  function unlessBlocked(use) {
    if (isEmbedded) return undefined;
    try {
      return use();
    } catch {
      warnOnce('storageBlocked');
      return undefined;
    }
  }

  /** @param {T} record */
  const encode = (record) => JSON.stringify({ ...record, version: VERSION });

  return {
    /** @returns {T | undefined} */
    read: () =>
      unlessBlocked(() => {
        const raw = localStorage.getItem(key);
        const parsed = parse(raw);
        const record = validated(parsed);
        isLocked = raw !== null && !record;
        if (parsed?.version > VERSION) warnOnce('storageNewer');
        else if (raw !== null && !record) backUpDamaged(raw);
        return record;
      }),

    /** @param {T} record Dropped silently if storage is full. */
    writeIfRoom: (record) => !isLocked && Boolean(unlessBlocked(() => put(key, encode(record)))),

    /**
     * Frees space if needed. If that fails, it warns the user and tries the smaller record.
     * @param {T} record
     * @param {T} [smaller]
     */
    write(record, smaller) {
      if (isLocked) return;
      unlessBlocked(() => {
        const raw = encode(record);
        const isFull = !put(key, raw) && !putInPlaceOfOthers(key, raw);
        if (isFull && !wasFull) toast(say('storageFull'));
        wasFull = isFull;
        if (isFull && smaller) put(key, encode(smaller));
      });
    },

    remove: () => isLocked || unlessBlocked(() => localStorage.removeItem(key)),
  };
}
