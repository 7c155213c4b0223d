// The texts that the user has typed, pasted or opened, newest first.

import { storedRecord } from '../shell/storage.js';

/**
 * @typedef {object} Draft
 * @property {string} id
 * @property {string} text
 * @property {string} problem The user's choice among the siblings, or ''.
 * @property {boolean} pinned Whether that choice wins over a number in the text.
 * @property {number} index Of the case on show.
 */

const KEPT = 8;
/** Longer texts are saved after a pause in the typing, as each save blocks the page. */
const SAVED_AT_ONCE = 50_000;
const PAUSE = 500;

/**
 * @param {any} draft
 * @returns {draft is Draft}
 */
const isDraft = (draft) =>
  ['id', 'text', 'problem'].every((key) => typeof draft?.[key] === 'string') && Number.isInteger(draft.index);

export const newDraftId = () => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

export class Drafts {
  #stored = storedRecord('noripan.drafts', ({ drafts }) =>
    Array.isArray(drafts) && drafts.every(isDraft) ? { drafts } : undefined,
  );
  /** @type {Draft[]} */
  all = this.#stored.read()?.drafts ?? [];
  /** @type {Map<string, Draft>} */
  #unsaved = new Map();
  #timer = 0;

  constructor() {
    window.addEventListener('pagehide', () => this.#save());
    document.addEventListener('visibilitychange', () => this.#save());
  }

  /** @param {Draft} draft One whose text the user has deleted is forgotten. */
  keep(draft) {
    this.all = withDraft(this.all, draft);
    this.#unsaved.set(draft.id, draft);
    clearTimeout(this.#timer);
    if (this.all.reduce((length, { text }) => length + text.length, 0) <= SAVED_AT_ONCE) this.#save();
    else this.#timer = window.setTimeout(() => this.#save(), PAUSE);
  }

  #save() {
    if (this.#unsaved.size === 0) return;
    // Other tabs write here too, so only this tab's changes are applied to what is stored.
    const drafts = [...this.#unsaved.values()].reduce(withDraft, this.#stored.read()?.drafts ?? []);
    this.#unsaved.clear();
    const fewer = drafts.slice(1).map((_, dropped) => ({ drafts: drafts.slice(0, -1 - dropped) }));
    this.#stored.write({ drafts }, ...fewer);
  }
}

/**
 * @param {Draft[]} drafts
 * @param {Draft} draft
 */
function withDraft(drafts, draft) {
  const others = drafts.filter(({ id }) => id !== draft.id);
  return draft.text.trim() ? [draft, ...others].slice(0, KEPT) : others;
}
