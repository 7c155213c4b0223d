// The texts that undo and redo move between.

/** @import { Draft } from '../../input/drafts.js' */

/**
 * @typedef {object} Version
 * @property {Draft} draft
 * @property {number} index Of the case that was changed.
 * @property {'editing' | 'typing' | 'generating'} [by] Unset for the first version.
 */

/** In characters, over all versions. */
const KEPT = 20_000_000;

/**
 * @param {Draft} a
 * @param {Draft} b
 */
export const isSameText = (a, b) => a.id === b.id && a.text === b.text;

export class History {
  /** @type {Version[]} */
  #versions = [];
  #at = -1;

  /** @param {1 | -1} direction */
  canGo(direction) {
    return this.#at + direction in this.#versions;
  }

  /**
   * Records a change made outside the editor, so that undo does not lose it. A new text resets the history.
   * @param {Draft} draft
   */
  follow(draft) {
    const now = this.#versions[this.#at];
    const isTyped = draft.id !== '' && draft.id === now?.draft.id;
    if (now && (isSameText(now.draft, draft) || (isTyped && now.by === 'typing' && !this.canGo(1)))) now.draft = draft;
    else if (isTyped) this.add(draft, 'typing');
    else [this.#versions, this.#at] = [[{ draft, index: draft.index }], 0];
  }

  /**
   * @param {Draft} draft
   * @param {Version['by']} by
   */
  add(draft, by) {
    const versions = [...this.#versions.slice(0, this.#at + 1), { draft, index: draft.index, by }];
    while (versions.reduce((length, kept) => length + kept.draft.text.length, 0) > KEPT) versions.shift();
    [this.#versions, this.#at] = [versions, versions.length - 1];
  }

  /**
   * @param {1 | -1} direction
   * @returns {Version | undefined} The draft to go to, with the change that is undone or done again.
   */
  go(direction) {
    const [from, to] = [this.#versions[this.#at], this.#versions[this.#at + direction]];
    if (!from || !to) return undefined;
    this.#at += direction;
    return { ...(direction > 0 ? to : from), draft: to.draft };
  }
}
