// The texts that the user has typed, pasted or opened. So that none is lost, only the tab that created a
// draft changes it, and only by an edit. Any other change starts a new draft, and the old one stays as it was.

import { isEmbedded } from '../lib/link.js';
import { INPUTS, storedKeys, storedRecord } from '../lib/storage.js';

/**
 * @typedef {object} Draft
 * @property {string} id
 * @property {string} text
 * @property {string} problem The problem chosen in the menu, or ''.
 * @property {boolean} pinned Whether that choice wins over a number in the text.
 * @property {number} index Of the selected case.
 *
 * @typedef {Draft & { time: number }} Saved
 */

const OWN_IDS = 'noripan.own-drafts';
/** Longer texts are saved after a pause in the typing, as each save blocks the page. */
const SAVED_AT_ONCE = 50_000;
const PAUSE = 500;

/** @param {any} draft */
const isDraft = (draft) =>
  typeof draft?.text === 'string' && typeof draft.problem === 'string' && Number.isInteger(draft.index);

/** @param {string} id Each draft has a record of its own, so that two tabs never write the same one. */
const recordOf = (id) =>
  storedRecord(INPUTS + id, (record) => (isDraft(record) ? /** @type {Omit<Saved, 'id'>} */ (record) : undefined));

/** @param {Saved} draft */
const fieldsOf = ({ text, problem, pinned, index, time }) => ({ text, problem, pinned, index, time });

/** Fires "change" when the list changes. */
export class Drafts extends EventTarget {
  /** Includes drafts that did not fit in storage. @type {Map<string, Saved>} */
  #drafts = new Map();
  /** The drafts that this tab started. @type {Map<string, ReturnType<typeof recordOf>>} */
  #own = new Map(takeOwnIds().map((id) => [id, recordOf(id)]));
  /** @type {Set<string>} */
  #unsaved = new Set();
  #timer = 0;

  constructor() {
    super();
    for (const draft of splitFirstReleaseRecord()) this.#drafts.set(draft.id, draft);
    for (const key of storedKeys(INPUTS)) this.#load(key.slice(INPUTS.length));
    window.addEventListener('storage', ({ key }) => {
      if (!key?.startsWith(INPUTS) || key.includes('.damaged')) return;
      this.#load(key.slice(INPUTS.length));
      this.dispatchEvent(new Event('change'));
    });
    document.addEventListener('visibilitychange', () => this.#save());
    window.addEventListener('pageshow', takeOwnIds);
    window.addEventListener('pagehide', () => {
      this.#save();
      leaveOwnIds([...this.#own.keys()]);
    });
  }

  /** @returns {Draft[]} Newest first. */
  get all() {
    return [...this.#drafts.values()].sort((a, b) => b.time - a.time);
  }

  /** @param {string | undefined} id */
  get(id) {
    return this.#drafts.get(id ?? '');
  }

  /** @param {string} id Of the draft that is being edited, or '' for an example or a link. */
  idForEdit(id) {
    return this.#own.has(id) ? id : this.#newId();
  }

  /** @param {string} text A text that replaces another. Reusing ids lets undo and redo switch between two drafts. */
  idForText(text) {
    return [...this.#own.keys()].find((id) => this.get(id)?.text === text) ?? this.#newId();
  }

  /** @param {Draft} draft Saved only if this tab created it. An emptied draft is deleted. */
  keep(draft) {
    if (!this.#own.has(draft.id)) return;
    const newest = /** @type {Saved | undefined} */ (this.all[0]);
    const saved = { id: draft.id, ...fieldsOf({ ...draft, time: Math.max(Date.now(), (newest?.time ?? 0) + 1) }) };
    if (draft.text.trim()) this.#drafts.set(draft.id, saved);
    else this.#drafts.delete(draft.id);
    this.#unsaved.add(draft.id);
    clearTimeout(this.#timer);
    if (draft.text.length <= SAVED_AT_ONCE) this.#save();
    else this.#timer = window.setTimeout(() => this.#save(), PAUSE);
  }

  /**
   * Removes every draft with this text.
   * @param {Draft} draft
   * @returns {() => void} Undoes the removal.
   */
  remove(draft) {
    for (const { id } of this.all.filter(({ text }) => text === draft.text)) {
      this.#drafts.delete(id);
      recordOf(id).remove();
    }
    this.dispatchEvent(new Event('change'));
    return () => {
      this.keep({ ...draft, id: this.idForEdit(draft.id) });
      this.dispatchEvent(new Event('change'));
    };
  }

  #newId() {
    const id = `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
    this.#own.set(id, recordOf(id));
    return id;
  }

  /** @param {string} id */
  #load(id) {
    const stored = recordOf(id).read();
    if (stored) this.#drafts.set(id, { id, ...fieldsOf({ id, ...stored, time: Number(stored.time) || 0 }) });
    else if (!this.#own.has(id)) this.#drafts.delete(id);
  }

  #save() {
    for (const id of this.#unsaved) {
      const [draft, record] = [this.#drafts.get(id), this.#own.get(id)];
      if (draft) record?.write(fieldsOf(draft));
      else record?.remove();
    }
    this.#unsaved.clear();
  }
}

/**
 * The ids are in sessionStorage only during a reload, because a duplicated tab would inherit them.
 * @returns {string[]}
 */
function takeOwnIds() {
  if (isEmbedded) return [];
  try {
    const { version, ids } = JSON.parse(sessionStorage.getItem(OWN_IDS) ?? '');
    sessionStorage.removeItem(OWN_IDS);
    return version === 1 ? [...ids] : [];
  } catch {
    return [];
  }
}

/** @param {string[]} ids */
function leaveOwnIds(ids) {
  if (isEmbedded) return;
  try {
    sessionStorage.setItem(OWN_IDS, JSON.stringify({ ids, version: 1 }));
  } catch {
    // The next edit then starts a new draft.
  }
}

/**
 * Migrates the first release's single record, which lists drafts newest first. Any that do not fit stay in it.
 * @returns {Saved[]} The drafts that it held.
 */
function splitFirstReleaseRecord() {
  const record = storedRecord('noripan.drafts', ({ drafts }) =>
    Array.isArray(drafts) && drafts.every((draft) => isDraft(draft) && typeof draft.id === 'string')
      ? { drafts: /** @type {Draft[]} */ (drafts) }
      : undefined,
  );
  const found = record.read()?.drafts;
  if (!found) return [];
  const drafts = found.map((draft, i) => ({ ...draft, time: Date.now() - i }));
  for (const [i, draft] of drafts.entries()) {
    // Shortening the record first makes the room for the move.
    if (!record.writeIfRoom({ drafts: found.slice(i + 1) })) return drafts;
    if (recordOf(draft.id).writeIfRoom(fieldsOf(draft))) continue;
    record.writeIfRoom({ drafts: found.slice(i) });
    return drafts;
  }
  record.remove();
  return drafts;
}
