// What the board shows in this tab. A finding becomes the workspace's case, so that the other tabs, the
// link and the next run follow it.

import { reducedMotion, scrollBehavior } from '../../lib/dom.js';
import { isSameCase } from '../../lib/link.js';
import { Comparer } from '../../mistakes/index.js';
import { createView as createWatch } from '../watch/watch.js';

/** @import { ShowOptions, Page, ShownCase } from '../page.js' */

/** @typedef {import('../../mistakes/index.js').Target} Finding */

export class FindingBoard {
  comparer;
  #page;
  #watch;
  /** Shown until the case changes. @type {Finding | undefined} */
  #finding;
  #isFresh = false;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#watch = createWatch(page);
    this.comparer = new Comparer(page);
  }

  /** The user's own text, while a finding has replaced it in the box. */
  get ownCases() {
    return this.#page.workspace.draft.over;
  }

  /** @param {Finding} finding */
  async present(finding) {
    const { workspace, views } = this.#page;
    [this.#finding, this.#isFresh] = [finding, true];
    if (isSameCase(finding, views.shownCase?.solved)) {
      await views.open('code');
    } else {
      const over = this.ownCases ?? workspace.draft;
      workspace.open({ text: finding.input, problem: finding.problem, pinned: true, over }, { view: 'code' });
    }
    this.#revealBoard('nearest');
  }

  /** @param {ScrollLogicalPosition} block On a phone the board lies below the editor. */
  #revealBoard(block) {
    this.#page.board.canvas.scrollIntoView({ block, behavior: scrollBehavior() });
  }

  /** Goes back to the solution alone, as when the program has been fixed. */
  async forget() {
    this.#finding = undefined;
    if (this.comparer.active) await this.#page.views.open('code', { position: 0 });
  }

  /**
   * @param {ShownCase | undefined} shownCase
   * @param {ShowOptions} options
   */
  async show(shownCase, options) {
    const { extras: { x: variant, got, d: difference } = {}, position, signal } = options;
    if (options.languageChanged && this.comparer.active && !this.#isFresh) return this.comparer.translate(signal);
    const isLinked = variant || difference;
    if (shownCase && isLinked)
      this.#finding = { problem: shownCase.solved.problem, input: shownCase.solved.input, variant, got, difference };
    if (options.restart || !isSameCase(this.#finding, shownCase?.solved)) this.#finding = undefined;
    const [finding, restart] = [this.#finding, options.restart || (this.#isFresh && !reducedMotion.matches)];
    this.#isFresh = false;

    const isComparable = finding && (finding.variant || finding.trace || finding.difference);
    if (isComparable && (await this.comparer.show(finding, { position, signal }))) {
      // A link to a mistake should open with the board in view.
      if (isLinked && !signal.aborted) this.#revealBoard('start');
      return;
    }
    if (!signal.aborted) await this.#watch.show(shownCase, { ...options, restart });
  }
}
