// Owns the input text: parses it after each change, and chooses the case to show.

import { latestOnly } from '../lib/async.js';
import { byId, messageOf } from '../lib/dom.js';
import { language } from '../lib/language.js';
import { isSameCase } from '../lib/link.js';
import { InputBox, SHORTEST_MESSY_CASE } from './box.js';
import { CaseList } from './case-list.js';
import { Drafts } from './drafts.js';
import { attachFiles, textOfFiles } from './files.js';
import { offerProblems, showErrors, showFailure, showNotes } from './messages.js';
import { showDrafts, showExamples } from './text-lists.js';

/** @import { Client } from '../client/client.js' */
/** @import { Entry, Example } from '../client/protocol.js' */
/** @import { Case } from '../noripan.js' */
/** @import { Catalog } from './catalog.js' */
/** @import { Extras, ViewName } from '../lib/link.js' */
/** @import { Change } from './box.js' */
/** @import { Draft } from './drafts.js' */

/**
 * @typedef {Draft & { over?: Draft }} OpenDraft The text in the box. For a counterexample, `over` is the text it hides.
 *
 * @typedef {object} ShowRequest How a case is to be shown.
 * @property {number} [position] Opens it paused there.
 * @property {boolean} [restart] Plays it from the start even if it is already shown.
 * @property {boolean} [fromLink]
 * @property {string} [chosen] The problem that the user has just picked.
 * @property {boolean} [edited] The text has been changed, not replaced.
 * @property {Change} [change] What the user did in the box.
 * @property {OpenDraft} [replaced] The example that a paste replaced.
 * @property {{ problem: string, input: string }} [wanted] The case to show, if the text still has it.
 * @property {ViewName} [view] Opens it in that view.
 * @property {Extras} [extras] For the view.
 */

/** @type {(text: string, entries: Entry[]) => boolean} Whether a paste holds a case, if only a broken one. */
const holdsCase = (text, entries) =>
  entries.some((entry) => entry.case || (text.length >= SHORTEST_MESSY_CASE && (entry.problem || entry.fits?.length)));

/**
 * Fires "text", with the request as its detail, as soon as the text changes. Fires "case" after parsing it
 * or selecting another case, even if the board stays the same.
 */
export class Workspace extends EventTarget {
  drafts = new Drafts();
  /** An example or a link has no id, until the user edits it. @type {OpenDraft} */
  draft = { id: '', text: '', problem: '', pinned: false, index: 0 };
  /** The selected entry, valid or not. @type {Entry | undefined} */
  entry;
  /** @type {Entry[]} */
  #entries = [];
  /** @type {ShowRequest | undefined} */
  #pending;
  /** @type {ShowRequest | undefined} */
  #beingParsed;
  /** The draft that each family was last shown with. @type {Map<string | undefined, string>} */
  #lastDraftOf = new Map();
  #parsing = false;
  /** Why a text or file was refused during a parse, whose own result must not wipe that. */
  #refusal = '';
  #nextSignal = latestOnly();
  #client;
  #catalog;
  #show;
  #cases = new CaseList((index) => this.#pick(index));
  #box = new InputBox({
    edited: (change) => this.#edited(change),
    accepts: (text) => this.#accepts(text),
    isExampleOrLink: () => !this.draft.id,
  });

  /**
   * @param {Client} client
   * @param {Catalog} catalog
   * @param {(solved: Case | undefined, request: ShowRequest, signal: AbortSignal) => Promise<void>} show
   */
  constructor(client, catalog, show) {
    super();
    this.#client = client;
    this.#catalog = catalog;
    this.#show = show;
    attachFiles((files) => this.#openFiles(files));
    byId('clear', HTMLButtonElement).addEventListener('click', () => {
      this.open({ text: '', problem: this.#problemOfNewText });
      this.#box.focus();
    });
    this.drafts.addEventListener('change', () => this.#showDrafts());
  }

  /** Picks up anything typed before this script ran, and returns whether there was any. */
  takeEarlyText() {
    if (this.#box.text) this.#edited({ line: 1, whole: true });
    return this.#box.text !== '';
  }

  /**
   * Puts another text in the box. The user's own stays among the drafts.
   * @param {Partial<OpenDraft> & { text: string }} draft
   * @param {ShowRequest} [request]
   */
  open(draft, request = { restart: true }) {
    this.#box.text = draft.text;
    this.draft = { id: '', problem: '', pinned: false, index: 0, ...draft, text: this.#box.text };
    return this.#changed(request);
  }

  /** @param {OpenDraft} edit Its id changes on the first edit of a text from elsewhere, and on undoing that. */
  revise({ id, text, index, over }) {
    if (id !== this.draft.id) this.drafts.keep({ ...this.draft, text: '' });
    this.#box.revise(text);
    this.#update({ id, text, index, over });
    return this.#changed({ edited: true });
  }

  /** @param {ShowRequest} request */
  #changed(request) {
    this.#refusal = '';
    // Cancels the loading of the old text's case.
    if (!request.edited) this.#nextSignal();
    this.#showDrafts();
    this.dispatchEvent(new CustomEvent('text', { detail: request }));
    return this.read(request);
  }

  /**
   * @param {string} [problem]
   * @param {ShowRequest} [request]
   */
  async openFirstExample(problem = '', request = undefined) {
    this.#catalog.select(problem);
    // The user may paste before the example arrives.
    if (!this.draft.text) this.draft.problem = problem;
    const { draft } = this;
    try {
      const [example] = (await this.#catalog.describe(problem)).examples;
      if (this.draft === draft && !this.#waiting?.chosen) this.open({ text: example?.input ?? '', problem }, request);
    } catch (error) {
      showFailure(messageOf(error), () => this.openFirstExample(problem, request));
    }
  }

  /** @param {string} problem If the text is another family's, another text is opened. */
  choose(problem) {
    this.#catalog.select(problem);
    this.read({ chosen: problem });
  }

  /** @param {string} problem Formats overlap, so the user's text may be this problem's too. */
  async #weigh(problem) {
    const family = this.#catalog.familyOf(problem);
    const [{ examples }, entries] = await Promise.all([
      this.#catalog.describe(problem),
      this.draft.id && family?.needsNaming ? this.#entriesOf({ ...this.draft, problem, pinned: true }) : [],
    ]);
    const fits = entries.length > 0 && entries.every((entry) => entry.case?.problem === problem);
    return { problem, example: examples[0], fits };
  }

  /**
   * @param {{ problem: string, example?: Example, fits: boolean }} choice
   * @param {Entry[]} entries Of the text in the box.
   */
  #turnTo({ problem, example, fits }, entries) {
    this.#catalog.select(problem);
    const family = this.#catalog.familyOf(problem);
    const belongs = (/** @type {Entry | undefined} */ entry) => this.#catalog.familyOf(entry?.case?.problem) === family;
    const index = belongs(entries[this.draft.index]) ? this.draft.index : entries.findIndex(belongs);
    const hasCase = entries.some((entry) => entry.case);
    const earlier = this.drafts.get(this.#lastDraftOf.get(family?.id));
    if (index >= 0 || fits || !hasCase) this.#update({ problem, pinned: true, index: Math.max(0, index) }, {});
    else if (earlier && earlier.id !== this.draft.id) this.open({ ...earlier, problem, pinned: true });
    else this.open({ text: example?.input ?? '', problem });
  }

  /**
   * One parse is under way at a time. Changes made meanwhile are read together after it.
   * @param {ShowRequest} [request] Without one, a request that is waiting for its parse still holds.
   */
  async read(request = this.#waiting ?? {}) {
    this.#pending = request;
    if (this.#parsing) return;
    this.#parsing = true;
    document.body.classList.add('parsing');
    while (this.#pending) {
      const current = this.#pending;
      this.#pending = undefined;
      try {
        this.#beingParsed = current;
        const [entries, choice] = await Promise.all([
          this.#entriesOf(this.draft),
          current.chosen && this.#weigh(current.chosen),
        ]).finally(() => (this.#beingParsed = undefined));
        if (this.#pending) continue;
        if (choice) this.#turnTo(choice, entries);
        else if (current.replaced && !holdsCase(this.draft.text, entries)) this.#restore(current);
        else await this.#present(entries, current);
      } catch (error) {
        await this.#present([], current);
        showFailure(messageOf(error), () => this.read(current));
      }
    }
    document.body.classList.remove('parsing');
    this.#parsing = false;
    this.#refusal = '';
  }

  get #waiting() {
    return this.#pending ?? this.#beingParsed;
  }

  /** The picked problem, or the one on show if nothing else would tell it. */
  get #problemOfNewText() {
    const { family, problem } = this.#catalog.shown ?? {};
    return this.#waiting?.chosen ?? (problem && family?.needsNaming ? problem.id : this.draft.problem);
  }

  /** @param {Entry[]} entries */
  #offerProblems(entries) {
    const fitting = [...new Set(entries.flatMap(({ fits }) => fits ?? []))];
    offerProblems(
      fitting.flatMap((id) => this.#catalog.problem(id) ?? []),
      (problem) => this.#update({ problem, pinned: true }, { restart: true }),
    );
  }

  /** @param {ShowRequest} request Undoes the replacing of an example by a paste that held no case. */
  #restore({ replaced, change }) {
    this.draft = { ...this.draft, ...replaced, id: this.draft.id };
    change?.insertInstead?.();
  }

  /** @param {Draft} draft Gives the fields that make the engine parse this text as the page does. */
  parseOptions({ problem, pinned }) {
    const known = this.#catalog.familyOf(problem) ? problem : '';
    return { problem: known, priority: pinned ? 'pinned' : 'preferred', lang: language() };
  }

  /** @param {Draft} draft */
  async #entriesOf(draft) {
    if (!draft.text.trim()) return [];
    // One character past the limit is enough to be refused.
    const text = draft.text.slice(0, this.#catalog.maxBytes + 2);
    return (await this.#client.ask('read', this.parseOptions(draft), text)).entries;
  }

  /**
   * @param {Entry[]} entries
   * @param {ShowRequest} request
   */
  async #present(entries, request) {
    this.#entries = entries;
    const errors = entries.flatMap(({ fault }) => fault ?? []);
    this.#box.mark(errors);
    showErrors(entries, this.#box);
    this.#offerProblems(entries);
    if (this.#refusal) showFailure(this.#refusal);
    if (errors[0] && !request.edited && (request.change?.pasted ?? true)) this.#box.reveal(errors[0]);
    this.#cases.show(entries);

    const { change, wanted } = request;
    const atCaret = change && !change.whole ? entries.findLastIndex(({ line }) => line <= change.line) : -1;
    const isWanted = (/** @type {Entry | undefined} */ entry) => wanted && isSameCase(entry?.case, wanted);
    const found = isWanted(entries[this.draft.index]) ? this.draft.index : entries.findIndex(isWanted);
    // The case has been edited since, so the saved step and moves no longer apply.
    if (wanted && found < 0) Object.assign(request, { position: undefined, extras: {} });
    const index = [found, atCaret, this.draft.index].find((candidate) => entries[candidate]?.case);
    await this.#select(index ?? entries.findIndex((entry) => entry.case), request);
  }

  /**
   * @param {number} index -1 if there is no valid case to show.
   * @param {ShowRequest} request
   */
  async #select(index, request) {
    this.entry = this.#entries[index];
    const solved = this.entry?.case;
    if (solved && index !== this.draft.index) this.#update({ index });
    this.#cases.select(index);
    showNotes(solved?.notes ?? [], this.#box);
    this.#catalog.select((this.entry ?? this.#entries[0])?.problem);
    if (solved && this.draft.id) this.#rememberFamily();
    this.dispatchEvent(new Event('case'));
    this.#showProblem();
    await this.#show(solved, request, this.#nextSignal());
  }

  /** A draft that is now read as another problem no longer stands for its old family. */
  #rememberFamily() {
    const inText = new Set(this.#entries.map(({ problem }) => this.#catalog.familyOf(problem)?.id));
    for (const [family, id] of this.#lastDraftOf) {
      if (id === this.draft.id && !inText.has(family)) this.#lastDraftOf.delete(family);
    }
    this.#lastDraftOf.set(this.#catalog.shown?.family.id, this.draft.id);
  }

  async #showProblem() {
    // Only the engine's loss can fail this, and the parse reports that.
    const description = await this.#catalog.showSelected().catch(() => undefined);
    if (!description) return;
    showExamples(description.examples, this.draft.text, ({ input }) =>
      this.open({ text: input, problem: this.#catalog.shown?.problem.id }),
    );
  }

  #showDrafts() {
    const others = this.drafts.all.filter(({ text }) => text !== this.draft.text);
    showDrafts(others, { open: (draft) => this.open(draft), remove: (draft) => this.drafts.remove(draft) });
  }

  /** @param {number} index */
  #pick(index) {
    const { fault, line = 1 } = this.#entries[index] ?? {};
    if (fault) {
      showErrors(this.#entries.slice(index, index + 1), this.#box);
      this.#offerProblems(this.#entries.slice(index, index + 1));
      this.#box.reveal(fault);
    } else {
      this.#box.scrollTo(line);
    }
    this.#select(index, { restart: true }).catch((error) => showFailure(messageOf(error), () => this.read()));
  }

  /**
   * @param {Partial<OpenDraft>} change
   * @param {ShowRequest} [request] Given if the text must be read again.
   */
  #update(change, request) {
    this.draft = { ...this.draft, ...change };
    this.drafts.keep(this.draft);
    if (request) this.read(request);
  }

  /** @param {Change} change */
  #edited(change) {
    const [{ text }, before] = [this.#box, this.draft];
    const id = change.whole || change.large ? this.drafts.idForText(text) : this.drafts.idForEdit(before.id);
    // A new text starts at its first case, and may name a problem of its own.
    const chosen = this.#waiting?.chosen;
    const pinned = before.pinned || Boolean(chosen);
    const start = change.whole
      ? { index: 0, problem: this.#problemOfNewText, pinned: pinned && !change.pasted }
      : { problem: chosen ?? before.problem, pinned };
    this.#update({ id, text, over: undefined, ...start });
    this.#changed({ change, edited: !change.whole, replaced: change.insertInstead && before });
  }

  /** @param {string} arriving A text over the size limit would freeze the box, so it is opened as a file instead. */
  #accepts(arriving) {
    if (arriving.length <= this.#catalog.maxBytes + 1) return true;
    this.#openFiles([new File([arriving.slice(0, this.#catalog.maxBytes + 2)], 'pasted')]);
    return false;
  }

  /** @param {File[]} files */
  async #openFiles(files) {
    try {
      const text = await textOfFiles(this.#client, files, this.#catalog.maxBytes);
      this.open({ id: this.drafts.idForText(text), text, problem: this.#problemOfNewText });
      this.#update({});
    } catch (error) {
      if (this.#parsing) this.#refusal = messageOf(error);
      showFailure(messageOf(error));
    }
  }
}
