// Versioned records in localStorage, which may be blocked, full or damaged.

import { say } from './language.js';
import { toast } from './toast.js';

/** @import { Phrase } from './phrases.js' */

const VERSION = 1;

/** @type {Set<Phrase>} */
const told = new Set();

/** @param {Phrase} trouble Told once, and only after the settings have set the language. */
function tell(trouble) {
  if (!told.has(trouble)) queueMicrotask(() => toast(say(trouble)));
  told.add(trouble);
}

/**
 * @template {object} T
 * @param {string} key
 * @param {(record: Record<string, unknown>) => T | undefined} validate Returns nothing for a damaged record.
 */
export function storedRecord(key, validate) {
  let fromNewerRelease = false;

  /** @param {string} raw */
  function parse(raw) {
    try {
      const record = JSON.parse(raw);
      fromNewerRelease = record.version > VERSION;
      return record.version === VERSION ? validate(record) : undefined;
    } catch {
      return undefined;
    }
  }

  return {
    /** @returns {T | undefined} */
    read() {
      try {
        const raw = localStorage.getItem(key);
        const record = raw === null ? undefined : parse(raw);
        if (raw !== null && !record) {
          tell(fromNewerRelease ? 'storageNewer' : 'storageBroken');
          // Damaged data may still hold something that the user typed.
          if (!fromNewerRelease) {
            localStorage.removeItem(key);
            localStorage.setItem(`${key}.damaged`, raw);
          }
        }
        return record;
      } catch {
        tell('storageBlocked');
        return undefined;
      }
    },

    /** @param {...T} choices The first that fits is written. */
    write(...choices) {
      if (fromNewerRelease) return;
      for (const record of choices) {
        try {
          return localStorage.setItem(key, JSON.stringify({ ...record, version: VERSION }));
        } catch {
          // The next choice is smaller.
        }
      }
      tell('storageBlocked');
    },
  };
}
