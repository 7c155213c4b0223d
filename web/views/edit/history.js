// The texts that undo and redo move between.

/** @import { Draft } from '../../input/drafts.js' */

/**
 * @typedef {object} Version
 * @property {Draft} sheet
 * @property {number} index Of the case that was changed.
 * @property {'editing' | 'typing' | 'generating'} [by] The first has no cause.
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
   * Takes note of a change from outside, so that no undo loses it. Another text starts another history.
   * @param {Draft} sheet
   */
  follow(sheet) {
    const now = this.#versions[this.#at];
    const isTyped = sheet.id !== '' && sheet.id === now?.sheet.id;
    if (now && (isSameText(now.sheet, sheet) || (isTyped && now.by === 'typing' && !this.canGo(1)))) now.sheet = sheet;
    else if (isTyped) this.add(sheet, 'typing');
    else [this.#versions, this.#at] = [[{ sheet, index: sheet.index }], 0];
  }

  /**
   * @param {Draft} sheet
   * @param {Version['by']} by
   */
  add(sheet, by) {
    const versions = [...this.#versions.slice(0, this.#at + 1), { sheet, index: sheet.index, by }];
    while (versions.reduce((length, kept) => length + kept.sheet.text.length, 0) > KEPT) versions.shift();
    [this.#versions, this.#at] = [versions, versions.length - 1];
  }

  /**
   * @param {1 | -1} direction
   * @returns {Version | undefined} The sheet to go to, with the change that is undone or done again.
   */
  go(direction) {
    const [from, to] = [this.#versions[this.#at], this.#versions[this.#at + direction]];
    if (!from || !to) return undefined;
    this.#at += direction;
    return { ...(direction > 0 ? to : from), sheet: to.sheet };
  }
}
