// Syncs the URL with the page: opens what the URL names, and writes what is shown back to it.

import { say } from '../lib/language.js';
import { asksForEmbed, isEmbedded, isSameCase, readLink, urlOf } from '../lib/link.js';
import { dismiss, toast } from '../lib/toast.js';
import { startEntry, stateOfEntry, writeEntry } from './history.js';

/** @import { Draft } from '../input/drafts.js' */
/** @import { ShowRequest, OpenDraft } from '../input/workspace.js' */
/** @import { Case } from '../noripan.js' */
/** @import { EntryState } from './history.js' */
/** @import { Page } from '../views/page.js' */
/** @import { Views } from './views.js' */

/** @param {Draft} draft */
const stateOf = ({ id, problem, pinned, index }) => ({ draft: id, problem, pinned, index });

export class Address {
  /** The case on the board. It stays in the URL while the text has errors. @type {Case | undefined} */
  shown;
  /** The URL is not overwritten until this request is shown. @type {ShowRequest | undefined} */
  #awaited = {};
  /** @type {WeakSet<ShowRequest>} */
  #ownRequests = new WeakSet();
  /** The draft of the current history entry. @type {OpenDraft | undefined} */
  #draft;
  /** The history entry is for a new text whose case is not shown yet. */
  #isNew = false;
  #page;

  /** @param {() => Page & { views: Views }} page */
  constructor(page) {
    this.#page = page;
    window.addEventListener('popstate', () => {
      if (asksForEmbed() !== isEmbedded) location.reload();
      else if (page().catalog.shown) this.open();
    });
  }

  get url() {
    const { player, views } = this.#page();
    const position = player.playing || !player.replay ? undefined : player.position;
    const { problem, input } = this.shown ?? {};
    return urlOf({ problem, input, position, view: views.name, ...views.current?.link?.() });
  }

  get title() {
    const { catalog } = this.#page();
    const problem = catalog.problem(this.shown?.problem) ?? catalog.shown?.problem;
    return problem ? `${problem.id} ${problem.title} · ${say('name')}` : say('name');
  }

  update() {
    if (this.#awaited || isEmbedded) return;
    const { id, over } = this.#draft ?? {};
    writeEntry(
      this.url,
      this.title,
      this.#draft && id ? stateOf(this.#draft) : over?.id ? { over: stateOf(over) } : {},
    );
  }

  /**
   * Replacing the text adds a history entry at once, so that Back returns to the old text.
   * @param {ShowRequest} request
   */
  followText(request) {
    const isOwn = this.#ownRequests.has(request);
    this.#isNew = !isOwn && (this.#isNew || !request.edited);
    if (!isOwn && !request.edited && this.#draft?.text.trim()) startEntry();
    if (!isOwn) this.#awaited = undefined;
    this.#draft = this.#page().workspace.draft;
    this.update();
  }

  /**
   * Each case gets a history entry, but editing a case adds none.
   * @param {Case | undefined} solved
   * @param {ShowRequest} request
   */
  follow(solved, request) {
    const isOwn = this.#ownRequests.has(request);
    if (this.shown && !isSameCase(this.shown, solved) && !request.edited && !isOwn && !this.#isNew) startEntry();
    if (!isOwn || request === this.#awaited) this.#awaited = undefined;
    [this.shown, this.#draft, this.#isNew] = [solved, this.#page().workspace.draft, false];
  }

  /** Opens the first that exists: the history entry's draft, a link, the latest draft, an example. */
  open() {
    const { catalog, workspace } = this.#page();
    const { problem = '', input, warning, ...asked } = readLink(catalog.problemIds);
    /** @type {ShowRequest} */
    const request = asked;
    this.#awaited = request;
    this.#ownRequests.add(request);
    for (const earlier of /** @type {const} */ (['linkBroken', 'linkNewer'])) dismiss(say(earlier));
    if (warning) toast(say(warning));

    const [own, over] = [stateOfEntry(), stateOfEntry().over].map((state) => this.#draftOf(state));
    const [latest] = workspace.drafts.all;
    if (own) workspace.open(own, Object.assign(request, input && { wanted: { problem, input } }));
    else if (input)
      workspace.open({ text: input, problem, pinned: true, over }, Object.assign(request, { fromLink: true }));
    else if (latest && !problem) workspace.open(latest, Object.assign(request, { restart: true }));
    else workspace.openFirstExample(problem, Object.assign(request, { restart: true }));
  }

  /** @param {EntryState} [state] */
  #draftOf({ draft: id, ...selection } = {}) {
    const draft = this.#page().workspace.drafts.get(id);
    return draft && /** @type {Draft} */ ({ ...draft, ...selection });
  }
}
