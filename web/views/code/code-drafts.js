// Tracks which draft is in the editor, and where typed, pasted or opened code is saved.

import { detectLanguage } from './languages.js';
import { chosenLanguages, drafts } from './stored.js';

/** @import { Language } from './languages.js' */

export const MAX_SOURCE = 200_000;

/** Fires "change" on every change of state. */
export class CodeDrafts extends EventTarget {
  problem = '';
  /** @type {Language} */
  language = 'cpp';
  /** A textbook program, while it is shown in the draft's place. @type {string | undefined} */
  solution;
  /** The language to go back to from the solution. @type {Language | undefined} */
  #ownLanguage;
  /** The problem that was open before, whose draft may be meant for this one. */
  lastProblem = '';
  /** Settles once the file that was last opened is in the editor. */
  arriving = Promise.resolve();
  /** Whether the user has picked the language from the menu since the last text came in. */
  #picked = false;

  constructor() {
    super();
    drafts.changes.addEventListener('change', () => this.#changed());
  }

  get #draftKey() {
    return `${this.problem}.${this.language}`;
  }

  /** Identifies the editor's content. */
  get key() {
    return this.solution === undefined ? this.#draftKey : `${this.#draftKey}.solution`;
  }

  get draft() {
    return drafts.get(this.#draftKey);
  }

  get source() {
    return this.solution ?? this.draft.text;
  }

  get lastProblemsText() {
    return this.lastProblem && drafts.get(`${this.lastProblem}.${this.language}`).text;
  }

  /** @param {string} problem */
  setProblem(problem) {
    if (problem === this.problem) return;
    [this.language, this.#ownLanguage] = [this.#ownLanguage ?? this.language, undefined];
    if (this.problem && this.draft.text.trim()) this.lastProblem = this.problem;
    [this.problem, this.solution, this.#picked] = [problem, undefined, false];
    this.language = chosenLanguages.get(problem).language ?? chosenLanguages.get('last').language ?? this.language;
    this.#changed();
  }

  /** @param {Language} language */
  pickLanguage(language) {
    this.#picked = true;
    this.#turnTo(language);
    this.#changed();
  }

  /**
   * @param {string | undefined} solution
   * @param {Language} [language] The solution's. Hiding it goes back to the user's own.
   */
  showSolution(solution, language = this.#ownLanguage ?? this.language) {
    this.#ownLanguage = solution === undefined ? undefined : this.language;
    [this.solution, this.language] = [solution, language];
    this.#changed();
  }

  /** @param {string} text Switches to the detected language, unless that already has a draft. */
  type(text) {
    const detected = this.#picked ? undefined : detectLanguage(text);
    const { text: before, earlier } = this.draft;
    const wasUndecided = detected && detected !== this.language && detectLanguage(before) !== this.language;
    if (wasUndecided && !drafts.get(`${this.problem}.${detected}`).text.trim()) {
      drafts.set(this.#draftKey, { text: '', earlier });
      this.#turnTo(detected);
    }
    drafts.set(this.#draftKey, { ...this.draft, text });
    this.#changed();
  }

  /**
   * Saves a whole program as the draft for its language.
   * @param {string} text
   * @param {Language} [named] By its file's name.
   */
  replace(text, named) {
    const detected = named ?? detectLanguage(text) ?? this.language;
    // Pasting the same text after picking a language means that the detection was wrong.
    const overruled = this.#picked && drafts.get(`${this.problem}.${detected}`).text === text;
    this.#picked = overruled;
    this.#turnTo(overruled ? this.language : detected);
    this.#swapIn(text);
  }

  /** Swaps the two texts, so a second call undoes it. */
  bringBackEarlier() {
    this.#swapIn(this.draft.earlier);
  }

  /** @param {string} text */
  #swapIn(text) {
    const { draft } = this;
    drafts.set(this.#draftKey, {
      text,
      earlier: draft.text.trim() && draft.text !== text ? draft.text : draft.earlier,
    });
    this.#changed();
  }

  /** @param {Language} language */
  #turnTo(language) {
    [this.language, this.solution, this.#ownLanguage] = [language, undefined, undefined];
    for (const name of [this.problem, 'last']) chosenLanguages.set(name, { language });
  }

  #changed() {
    this.dispatchEvent(new Event('change'));
  }
}
