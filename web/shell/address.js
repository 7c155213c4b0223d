// Keeps the address and the page in step: opens what the address says, and writes into it what is on show.

import { draftOfEntry, startEntry, writeEntry } from './history.js';
import { say } from './language.js';
import { isSameCase, readLink, urlOf } from './link.js';
import { dismiss, toast } from './toast.js';

/** @import { Draft } from '../input/drafts.js' */
/** @import { Cue } from '../input/workspace.js' */
/** @import { Case } from '../noripan.js' */
/** @import { Page } from './views.js' */

export class Address {
  /** The case on the board. It stays in the address while the text is broken. @type {Case | undefined} */
  shown;
  /** Until the page shows what the address says, it must not write over it. @type {Cue | undefined} */
  #awaited = {};
  /** @type {WeakSet<Cue>} */
  #ownCues = new WeakSet();
  #page;

  /** @param {() => Page} page */
  constructor(page) {
    this.#page = page;
    window.addEventListener('popstate', () => page().catalog.shown && this.open({ travelled: true }));
  }

  /** The link to what is on show. */
  get url() {
    const { player, views } = this.#page();
    const position = player.playing || !player.reel ? undefined : player.position;
    const { problem, input } = this.shown ?? {};
    return urlOf({ problem, input, position, view: views.name, ...views.current?.link?.() });
  }

  update() {
    if (this.#awaited) return;
    const { catalog, workspace } = this.#page();
    const problem = catalog.problem(this.shown?.problem) ?? catalog.shown?.problem;
    const title = problem ? `${problem.id} ${problem.title} · ${say('name')}` : say('name');
    writeEntry(this.url, title, workspace.sheet.id || undefined);
  }

  /**
   * Back and Forward move between cases, and an edit makes no new case.
   * @param {Case | undefined} solved
   * @param {Cue} cue
   */
  follow(solved, cue) {
    const isOwn = this.#ownCues.has(cue);
    if (this.shown && !isSameCase(this.shown, solved) && !cue.edited && !isOwn) startEntry();
    if (!isOwn || cue === this.#awaited) this.#awaited = undefined;
    this.shown = solved;
  }

  /** Opens this tab's own draft, a link, the latest draft, or else an example. */
  async open({ travelled = false } = {}) {
    const { catalog, workspace } = this.#page();
    const { problem, input, trouble, ...asked } = readLink(catalog.problemIds);
    /** @type {Cue} */
    const cue = asked;
    this.#awaited = cue;
    this.#ownCues.add(cue);
    for (const earlier of /** @type {const} */ (['linkBroken', 'linkNewer'])) dismiss(say(earlier));
    if (trouble) toast(say(trouble));

    const drafts = workspace.drafts.all;
    let own = drafts.find(({ id }) => id === draftOfEntry());
    if (own && travelled && input) {
      own = await this.#turnedTo(own, problem ?? '', input);
      if (cue !== this.#awaited) return;
      if (own) workspace.drafts.keep(own);
    }
    if (own) workspace.open(own, cue);
    else if (input)
      workspace.open({ text: input, problem: problem ?? '', pinned: true }, Object.assign(cue, { fromLink: true }));
    else if (drafts[0] && !problem) workspace.open(drafts[0], Object.assign(cue, { restart: true }));
    else workspace.openFirstExample(problem, Object.assign(cue, { restart: true }));
  }

  /**
   * @param {Draft} draft
   * @param {string} problem
   * @param {string} input
   * @returns {Promise<Draft | undefined>} The draft, open at that case, unless it has lost the case since.
   */
  async #turnedTo(draft, problem, input) {
    for (const choice of [draft, { ...draft, problem, pinned: true }]) {
      const entries = await this.#page()
        .workspace.entriesOf(choice)
        .catch(() => []);
      const index = entries.findIndex((entry) => isSameCase(entry.case, { problem, input }));
      if (index >= 0) return { ...choice, index };
    }
    return undefined;
  }
}
