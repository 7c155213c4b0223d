// What the tab keeps in the browser. Each draft has a record of its own, so that two tabs on two drafts never collide.

import { storedRecord } from '../../lib/storage.js';
import { LANGUAGE_IDS } from './languages.js';

/** @import { Language } from './languages.js' */
/** @import { Tally } from '../../client/protocol-check.js' */

/**
 * @typedef {{ text: string, earlier: string }} Draft `earlier` is what a paste or a file last replaced.
 * @typedef {{ input: string, fails: boolean }} KeptCase
 * @typedef {{ cases: KeptCase[], suite?: Tally }} Kept The counterexamples, newest first, and the last check's count.
 */

/**
 * Stored records with an in-memory cache, so that they work even if storage is blocked or full.
 * @template {object} T
 * @param {string} prefix
 * @param {T} blank
 * @param {(record: any) => T | undefined} validate
 * @param {(record: ReturnType<typeof storedRecord<T>>, value: T) => void} [write]
 */
function recordStore(prefix, blank, validate, write = (record, value) => record.write(value)) {
  /** @type {Map<string, { record: ReturnType<typeof storedRecord<T>>, value: T }>} */
  const opened = new Map();
  const changes = new EventTarget();
  /** @param {string} name */
  function open(name) {
    const key = `${prefix}.${name}`;
    let entry = opened.get(key);
    if (!entry) {
      const record = storedRecord(key, validate);
      entry = { record, value: record.read() ?? blank };
      opened.set(key, entry);
    }
    return entry;
  }
  window.addEventListener('storage', ({ key, newValue }) => {
    if (key && newValue && opened.delete(key)) changes.dispatchEvent(new Event('change'));
  });
  return {
    /** Fires "change" when another tab has written. */
    changes,
    get: (/** @type {string} */ name) => open(name).value,
    /**
     * @param {string} name
     * @param {T} value
     */
    set(name, value) {
      const entry = open(name);
      entry.value = value;
      write(entry.record, value);
    },
  };
}

/** By `<problem>.<language>`. */
export const drafts = recordStore(
  'noripan.code',
  /** @type {Draft} */ ({ text: '', earlier: '' }),
  ({ text, earlier }) => (typeof text === 'string' && typeof earlier === 'string' ? { text, earlier } : undefined),
  (record, draft) => record.write(draft, { text: draft.text, earlier: '' }),
);

/** By `<problem>.<language>`. */
export const counterexamples = recordStore(
  'noripan.counterexamples',
  /** @type {Kept} */ ({ cases: [] }),
  ({ cases, suite }) => {
    const isValid = cases.every((/** @type {any} */ one) => typeof one.input === 'string');
    const isCounted = !suite || [suite.total, suite.run, suite.failed].every(Number.isInteger);
    return isValid && isCounted ? { cases, suite } : undefined;
  },
  (record, kept) => record.writeIfRoom(kept),
);

/** By problem, and under `last` for a problem that has none yet. */
export const chosenLanguages = recordStore(
  'noripan.code-language',
  /** @type {{ language?: Language }} */ ({}),
  ({ language }) =>
    typeof language === 'string' ? { language: LANGUAGE_IDS.find((id) => id === language) } : undefined,
);
