// One search of one case: its replay, and requests about its tree.

import { language } from '../../lib/language.js';
import { EngineReplay } from '../../player/replay.js';

/** @import { Case } from '../../noripan.js' */
/** @import { Page } from '../page.js' */
/** @import { Span, TreeNode } from '../../client/protocol-search.js' */

export class SearchRun {
  replay;
  index;
  solved;
  /** The player's last position in it. */
  position = 0;
  #page;
  /** Selecting an earlier node leaves the tree as it is, until the player moves. */
  #held = { from: -1, horizon: -1 };

  /**
   * @param {Page} page
   * @param {Case} solved
   * @param {number} index Of the search.
   */
  constructor(page, solved, index) {
    this.#page = page;
    this.solved = solved;
    this.index = index;
    this.replay = new EngineReplay(page.client, solved, language(), { group: 'search', search: index });
  }

  get isShown() {
    return this.#page.player.replay === this.replay;
  }

  /** The step on the board, and the step whose tree is shown. */
  get moment() {
    const from = this.#page.player.position;
    if (from !== this.#held.from) this.#held = { from, horizon: from };
    return this.#held;
  }

  /** @param {TreeNode} node */
  lookAt({ step }) {
    if (!this.isShown) return;
    this.#held = { from: step, horizon: Math.max(step, this.moment.horizon) };
    this.#page.player.seek(step);
  }

  progress(moment = this.moment) {
    return this.#page.client.ask('search.progress', this.#fields(moment), this.solved.input);
  }

  /** @param {Span[]} spans */
  nodes(spans, moment = this.moment) {
    return this.#page.client.ask('search.nodes', { ...this.#fields(moment), spans }, this.solved.input);
  }

  /**
   * @param {number} depth
   * @param {number} column
   */
  async nodeAt(depth, column) {
    return (await this.nodes([[depth, column, column + 1]])).nodes[0];
  }

  /** @param {object} moment */
  #fields(moment) {
    return { ...moment, search: this.index, problem: this.solved.problem, lang: language() };
  }
}
