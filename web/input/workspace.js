// Owns the input text: parses it after each change, and chooses the case to show.

import { latestOnly } from '../lib/async.js';
import { byId, messageOf } from '../lib/dom.js';
import { language } from '../lib/language.js';
import { isSameCase } from '../lib/link.js';
import { InputBox } from './box.js';
import { CaseList } from './case-list.js';
import { Drafts } from './drafts.js';
import { attachFiles, textOfFiles } from './files.js';
import { showErrors, showFailure, showNotes } from './messages.js';
import { showDrafts, showExamples } from './text-lists.js';

/** @import { Client } from '../client/client.js' */
/** @import { Entry } from '../client/protocol.js' */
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
 * @property {boolean} [chosen] The draft's problem was picked while a parse was under way.
 * @property {boolean} [edited] The text has been changed, not replaced.
 * @property {Change} [change] What the user did in the box.
 * @property {OpenDraft} [replaced] The example that a paste replaced.
 * @property {{ problem: string, input: string }} [wanted] The case to show, if the text still has it.
 * @property {ViewName} [view] Opens it in that view.
 * @property {Extras} [extras] For the view.
 */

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
      this.open({ text: '', problem: this.draft.problem });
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
    // Cancels the loading of the old text's case.
    if (!request.edited) this.#nextSignal();
    this.#showDrafts();
    this.dispatchEvent(new CustomEvent('text', { detail: request }));
    return this.read(request);
  }

  /**
   * @param {string | undefined} problem
   * @param {ShowRequest} [request]
   */
  openFirstExample(problem, request) {
    const family = this.#catalog.familyOf(problem) ?? this.#catalog.families[0];
    this.open({ text: family?.examples[0]?.input ?? '', problem: problem ?? '' }, request);
  }

  /** @param {string} problem If the text has no case of its family, another text is opened. */
  choose(problem) {
    this.#catalog.show(problem);
    // The text's family is not known until the parse ends.
    if (this.#parsing) this.#update({ problem, pinned: true }, { chosen: true });
    else this.#turnTo(problem, this.#entries);
  }

  /**
   * @param {string} problem
   * @param {Entry[]} entries Of the text in the box.
   */
  #turnTo(problem, entries) {
    const family = this.#catalog.familyOf(problem);
    const belongs = (/** @type {Entry | undefined} */ entry) => this.#catalog.familyOf(entry?.case?.problem) === family;
    const index = belongs(entries[this.draft.index]) ? this.draft.index : entries.findIndex(belongs);
    const hasCase = entries.some((entry) => entry.case);
    const earlier = this.drafts.get(this.#lastDraftOf.get(family?.id));
    if (index >= 0 || !hasCase) this.#update({ problem, pinned: true, index: Math.max(0, index) }, {});
    else if (earlier && earlier.id !== this.draft.id) this.open({ ...earlier, problem, pinned: true });
    else this.openFirstExample(problem);
  }

  /**
   * One parse is under way at a time. Changes made meanwhile are read together after it.
   * @param {ShowRequest} [request] Without one, a request that is waiting for its parse still holds.
   */
  async read(request = this.#pending ?? this.#beingParsed ?? {}) {
    this.#pending = request;
    if (this.#parsing) return;
    this.#parsing = true;
    document.body.classList.add('parsing');
    while (this.#pending) {
      const current = this.#pending;
      this.#pending = undefined;
      try {
        this.#beingParsed = current;
        const entries = await this.#entriesOf(this.draft).finally(() => (this.#beingParsed = undefined));
        if (this.#pending) continue;
        if (current.chosen) this.#turnTo(this.draft.problem, entries);
        else if (current.replaced && !entries.some(({ problem }) => problem)) this.#restore(current);
        else await this.#present(entries, current);
      } catch (error) {
        await this.#present([], current);
        showFailure(messageOf(error), () => this.read(current));
      }
    }
    document.body.classList.remove('parsing');
    this.#parsing = false;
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
    this.#catalog.show((this.entry ?? this.#entries[0])?.problem);
    if (solved && this.draft.id) this.#lastDraftOf.set(this.#catalog.shown?.family.id, this.draft.id);
    const { examples = [] } = this.#catalog.shown?.family ?? {};
    showExamples(examples, this.draft.text, ({ input }) =>
      this.open({ text: input, problem: this.#catalog.shown?.problem.id }),
    );
    this.dispatchEvent(new Event('case'));
    await this.#show(solved, request, this.#nextSignal());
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
    const start = change.whole ? { index: 0, pinned: before.pinned && !change.pasted } : {};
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
      this.open({ id: this.drafts.idForText(text), text, problem: this.draft.problem });
      this.#update({});
    } catch (error) {
      showFailure(messageOf(error));
    }
  }
}
