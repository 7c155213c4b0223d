// What the board shows in this tab. A finding becomes the workspace's case, so that the other tabs, the
// link and the next run follow it.

import { Comparer } from '../mistakes/parts.js';
import { reducedMotion } from '../player/player.js';
import { createView as createWatch } from '../player/watch.js';
import { isSameCase } from '../shell/link.js';

/** @import { Occasion, Page, Subject } from '../shell/views.js' */

/** @typedef {import('../mistakes/parts.js').Target} Finding */

export class Stage {
  comparer;
  #page;
  #watch;
  /** It is shown for as long as its case is. @type {Finding | undefined} */
  #finding;
  #isFresh = false;
  #latest = 0;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#watch = createWatch(page);
    this.comparer = new Comparer(page);
  }

  /** The user's own cases, while a finding has their place in the box. */
  get displaced() {
    return this.#page.workspace.sheet.over;
  }

  /** @param {Finding} finding */
  async present(finding) {
    const { workspace, views } = this.#page;
    [this.#finding, this.#isFresh] = [finding, true];
    if (isSameCase(finding, views.subject?.solved)) {
      await views.open('code');
    } else {
      const over = this.displaced ?? workspace.sheet;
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
   * @param {Subject | undefined} subject
   * @param {Occasion} occasion
   */
  async show(subject, occasion) {
    if (occasion.reworded && this.comparer.active && !this.#isFresh) return;
    const showing = ++this.#latest;
    const { extras: { x: reading, got } = {}, position } = occasion;
    if (subject && reading)
      this.#finding = { problem: subject.solved.problem, input: subject.solved.input, reading, got };
    if (occasion.restart || !isSameCase(this.#finding, subject?.solved)) this.#finding = undefined;
    const [finding, restart] = [this.#finding, occasion.restart || (this.#isFresh && !reducedMotion.matches)];
    this.#isFresh = false;

    this.comparer.cancel();
    const isComparable = finding && (finding.reading || finding.trace);
    if (isComparable && (await this.comparer.show(finding, { position }))) {
      // Whoever follows a link to a mistake has come to see it.
      if (reading && showing === this.#latest) this.#revealBoard('start');
      return;
    }
    if (showing === this.#latest) await this.#watch.show(subject, { ...occasion, restart });
  }

  leave() {
    this.#latest++;
    this.comparer.cancel();
  }
}
