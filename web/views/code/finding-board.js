// What the board shows in this tab. A finding becomes the workspace's case, so that the other tabs, the
// link and the next run follow it.

import { isSameCase } from '../../lib/link.js';
import { Comparer } from '../../mistakes/index.js';
import { reducedMotion } from '../../player/player.js';
import { createView as createWatch } from '../watch/view.js';

/** @import { ShowOptions, Page, ShownCase } from '../page.js' */

/** @typedef {import('../../mistakes/index.js').Target} Finding */

export class FindingBoard {
  comparer;
  #page;
  #watch;
  /** It is shown for as long as its case is. @type {Finding | undefined} */
  #finding;
  #isFresh = false;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#watch = createWatch(page);
    this.comparer = new Comparer(page);
  }

  /** The user's own cases, while a finding has their place in the box. */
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
    this.#page.board.canvas.scrollIntoView({
      block,
      behavior: reducedMotion.matches ? 'instant' : 'smooth',
    });
  }

  /** Goes back to the solution alone, as when the program has been mended. */
  async forget() {
    this.#finding = undefined;
    if (this.comparer.active) await this.#page.views.open('code', { position: 0 });
  }

  /**
   * @param {ShownCase | undefined} shownCase
   * @param {ShowOptions} options
   */
  async show(shownCase, options) {
    const { extras: { x: variant, got } = {}, position, signal } = options;
    if (options.languageChanged && this.comparer.active && !this.#isFresh) return this.comparer.translate(signal);
    if (shownCase && variant)
      this.#finding = { problem: shownCase.solved.problem, input: shownCase.solved.input, variant, got };
    if (options.restart || !isSameCase(this.#finding, shownCase?.solved)) this.#finding = undefined;
    const [finding, restart] = [this.#finding, options.restart || (this.#isFresh && !reducedMotion.matches)];
    this.#isFresh = false;

    const isComparable = finding && (finding.variant || finding.trace);
    if (isComparable && (await this.comparer.show(finding, { position, signal }))) {
      // Whoever follows a link to a mistake has come to see it.
      if (variant && !signal.aborted) this.#revealBoard('start');
      return;
    }
    if (!signal.aborted) await this.#watch.show(shownCase, { ...options, restart });
  }
}
