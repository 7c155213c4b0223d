// The text in the box and the cases in it: reads it after each change, and says which case to show.

import { byId, messageOf } from '../shell/dom.js';
import { language } from '../shell/language.js';
import { InputBox } from './box.js';
import { CaseList } from './case-list.js';
import { Drafts, newDraftId } from './drafts.js';
import { attachFiles, textOfFiles } from './files.js';
import { showFailure, showFaults, showNotes } from './remarks.js';
import { showDrafts, showExamples } from './shelf.js';

/** @import { Client } from '../client/client.js' */
/** @import { Entry } from '../client/protocol.js' */
/** @import { Case } from '../noripan.js' */
/** @import { Catalog } from '../shell/catalog.js' */
/** @import { Extras } from '../shell/link.js' */
/** @import { ViewName } from '../shell/views.js' */
/** @import { Draft } from './drafts.js' */

/**
 * @typedef {object} Cue How a case is to be shown.
 * @property {number} [position] Opens it paused there.
 * @property {boolean} [restart] Plays it from the start even if it is already on show.
 * @property {boolean} [fromLink]
 * @property {boolean} [chosen] The sheet's problem was picked while a reading was under way.
 * @property {boolean} [edited] Typing or a stroke has changed the case, which so is no new one.
 * @property {number} [caretLine] Of the keystroke that led here.
 * @property {ViewName} [view] Opens it in that view.
 * @property {Extras} [extras] For the view.
 */

/** It fires "case" when it has read the text or turned to another case, even if the board stays the same. */
export class Workspace extends EventTarget {
  drafts = new Drafts();
  /** An example or a link has no id, until the user edits it. @type {Draft} */
  sheet = { id: '', text: '', problem: '', pinned: false, index: 0 };
  /** The one that is chosen, sound or broken. @type {Entry | undefined} */
  entry;
  /** @type {Entry[]} */
  #entries = [];
  /** @type {Cue | undefined} */
  #pending;
  /** The draft that each family was last shown with. @type {Map<string | undefined, string>} */
  #lastDraftOf = new Map();
  #reading = false;
  #client;
  #catalog;
  #show;
  #cases = new CaseList((index) => this.#pick(index));
  #box = new InputBox({
    edited: (text, line) => this.#edited(text, line),
    admits: (text) => this.#admits(text),
    isBorrowed: () => !this.sheet.id,
  });

  /**
   * @param {Client} client
   * @param {Catalog} catalog
   * @param {(solved: Case | undefined, cue: Cue) => Promise<void>} show
   */
  constructor(client, catalog, show) {
    super();
    this.#client = client;
    this.#catalog = catalog;
    this.#show = show;
    attachFiles((files) => this.#openFiles(files));
    byId('clear', HTMLButtonElement).addEventListener('click', () => {
      this.open({ text: '', problem: this.sheet.problem });
      this.#box.focus();
    });
    // Something may have been typed before this script ran.
    if (this.#box.text) this.#edited(this.#box.text);
  }

  /**
   * Puts another text in the box. The user's own stays among the drafts.
   * @param {Partial<Draft> & { text: string }} sheet
   * @param {Cue} [cue]
   */
  open(sheet, cue = { restart: true }) {
    this.#box.text = sheet.text;
    this.sheet = { id: '', problem: '', pinned: false, index: 0, ...sheet, text: this.#box.text };
    return this.read(cue);
  }

  /** @param {Pick<Draft, 'id' | 'text' | 'index'>} edit Without an id, the text is again the one that was borrowed. */
  revise({ id, text, index }) {
    if (this.sheet.id && !id) this.drafts.keep({ ...this.sheet, text: '' });
    this.#box.revise(text);
    this.#update({ id, text, index });
    return this.read({ edited: true });
  }

  /**
   * @param {string | undefined} problem
   * @param {Cue} [cue]
   */
  openFirstExample(problem, cue) {
    const family = this.#catalog.familyOf(problem) ?? this.#catalog.families[0];
    this.open({ text: family?.examples[0]?.input ?? '', problem: problem ?? '' }, cue);
  }

  /** @param {string} problem Applied to the text if that has a case of its family, or else to the last that had. */
  choose(problem) {
    this.#catalog.show(problem);
    // Which of the two it is shows only once the text has been read.
    if (this.#reading) this.#update({ problem, pinned: true }, { chosen: true });
    else this.#turnTo(problem, this.#entries);
  }

  /**
   * @param {string} problem
   * @param {Entry[]} entries Of the text in the box.
   */
  #turnTo(problem, entries) {
    const family = this.#catalog.familyOf(problem);
    const belongs = (/** @type {Entry | undefined} */ entry) => this.#catalog.familyOf(entry?.case?.problem) === family;
    const index = belongs(entries[this.sheet.index]) ? this.sheet.index : entries.findIndex(belongs);
    const hasCase = entries.some((entry) => entry.case);
    const earlier = this.drafts.all.find(({ id }) => id === this.#lastDraftOf.get(family?.id));
    if (index >= 0 || !hasCase) this.#update({ problem, pinned: true, index: Math.max(0, index) }, {});
    else if (earlier && earlier.id !== this.sheet.id) this.open({ ...earlier, problem, pinned: true });
    else this.openFirstExample(problem);
  }

  /**
   * One reading is under way at a time. Changes made meanwhile are read together after it.
   * @param {Cue} [cue]
   */
  async read(cue = {}) {
    this.#pending = cue;
    if (this.#reading) return;
    this.#reading = true;
    document.body.classList.add('reading');
    while (this.#pending) {
      const current = this.#pending;
      this.#pending = undefined;
      try {
        if (this.#catalog.families.length === 0) await this.#catalog.load(this.#client);
        const entries = await this.entriesOf(this.sheet);
        if (this.#pending) continue;
        if (current.chosen) this.#turnTo(this.sheet.problem, entries);
        else await this.#present(entries, current);
      } catch (error) {
        await this.#present([], current);
        showFailure(messageOf(error), () => this.read(current));
      }
    }
    document.body.classList.remove('reading');
    this.#reading = false;
  }

  /** @param {Draft} sheet What a request must say for the engine to read its text as the page does. */
  readingOf({ problem, pinned }) {
    const known = this.#catalog.familyOf(problem) ? problem : '';
    return { problem: known, weight: pinned ? 'pinned' : 'preferred', lang: language() };
  }

  /** @param {Draft} sheet */
  async entriesOf(sheet) {
    if (!sheet.text.trim()) return [];
    // One character past the limit is enough to be refused.
    const text = sheet.text.slice(0, this.#catalog.maxBytes + 2);
    return (await this.#client.ask('read', this.readingOf(sheet), text)).entries;
  }

  /**
   * @param {Entry[]} entries
   * @param {Cue} cue
   */
  async #present(entries, cue) {
    this.#entries = entries;
    const faults = entries.flatMap(({ fault }) => fault ?? []);
    this.#box.mark(faults);
    showFaults(entries, this.#box);
    if (faults[0] && !cue.edited) this.#box.reveal(faults[0]);
    this.#cases.show(entries);

    const { caretLine = 0 } = cue;
    const atCaret = entries.findLastIndex(({ line }) => line <= caretLine);
    const wanted = [atCaret, this.sheet.index].find((index) => entries[index]?.case);
    await this.#select(wanted ?? entries.findIndex((entry) => entry.case), cue);
  }

  /**
   * @param {number} index -1 if there is no sound case to show.
   * @param {Cue} cue
   */
  async #select(index, cue) {
    this.entry = this.#entries[index];
    const solved = this.entry?.case;
    if (solved && index !== this.sheet.index) this.#update({ index });
    this.#cases.select(index);
    showNotes(solved?.notes ?? [], this.#box);
    this.#catalog.show((this.entry ?? this.#entries[0])?.problem);
    if (solved && this.sheet.id) this.#lastDraftOf.set(this.#catalog.shown?.family.id, this.sheet.id);
    const { examples = [] } = this.#catalog.shown?.family ?? {};
    showExamples(examples, this.sheet.text, ({ input }) =>
      this.open({ text: input, problem: this.#catalog.shown?.problem.id }),
    );
    const others = this.drafts.all.filter(({ id }) => id !== this.sheet.id);
    showDrafts(others, (draft) => this.open(draft));
    this.dispatchEvent(new Event('case'));
    await this.#show(solved, cue);
  }

  /** @param {number} index */
  #pick(index) {
    const { fault, line = 1 } = this.#entries[index] ?? {};
    if (fault) {
      showFaults(this.#entries.slice(index, index + 1), this.#box);
      this.#box.reveal(fault);
    } else {
      this.#box.scrollTo(line);
    }
    this.#select(index, { restart: true }).catch((error) => showFailure(messageOf(error), () => this.read()));
  }

  /**
   * @param {Partial<Draft>} change
   * @param {Cue} [cue] Given if the text must be read again.
   */
  #update(change, cue) {
    this.sheet = { ...this.sheet, ...change };
    if (this.sheet.id) this.drafts.keep(this.sheet);
    if (cue) this.read(cue);
  }

  /**
   * @param {string} text
   * @param {number} [caretLine]
   */
  #edited(text, caretLine) {
    // A paste may name a problem of its own, and starts at its first case.
    const fresh = caretLine === undefined ? { pinned: false, index: 0 } : {};
    this.#update({ id: this.sheet.id || newDraftId(), text, ...fresh }, { caretLine, edited: caretLine !== undefined });
  }

  /** @param {string} arriving Kept out of the box if it is past the limit, where it would only freeze the page. */
  #admits(arriving) {
    if (arriving.length <= this.#catalog.maxBytes + 1) return true;
    this.#openFiles([new File([arriving.slice(0, this.#catalog.maxBytes + 2)], 'pasted')]);
    return false;
  }

  /** @param {File[]} files */
  async #openFiles(files) {
    try {
      if (this.#catalog.families.length === 0) await this.#catalog.load(this.#client);
      const text = await textOfFiles(this.#client, files, this.#catalog.maxBytes);
      this.open({ id: newDraftId(), text, problem: this.sheet.problem });
      this.#update({});
    } catch (error) {
      showFailure(messageOf(error));
    }
  }
}
