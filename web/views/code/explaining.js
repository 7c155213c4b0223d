// After a counterexample, runs the methods that look for the faulty line, one after another.

import { button, element, setText } from '../../lib/dom.js';
import { keepTranslated } from '../../lib/language.js';
import { findFix } from './fix.js';
import { followProgram } from './follow.js';
import { say } from './phrases.js';

/** @import { Report } from '../../client/protocol-check.js' */
/** @import { Program } from '../../runner/program.js' */
/** @import { Page } from '../page.js' */
/** @import { Host } from './cards.js' */
/** @import { CodeDrafts } from './code-drafts.js' */
/** @import { Outcome, Work } from './work.js' */

/**
 * @typedef {() => (Node | string)[]} Content Called again when the page's language changes.
 *
 * @typedef {object} Editing What a method can do to the code. Neither acts once the user has changed it.
 * @property {(lines: number[]) => void} highlight
 * @property {(edited: string) => (() => boolean) | undefined} apply Returns a function that undoes it, if it still can.
 *
 * @typedef {object} Subject
 * @property {Page} page
 * @property {'cpp' | 'python' | 'javascript'} language
 * @property {string} source
 * @property {Program} program The source, compiled.
 * @property {Report} report
 * @property {AbortSignal} signal Aborted by Stop, by the next run and by opening another program.
 * @property {(content: Content) => void} show Fills the method's place under "Where to look".
 * @property {(words: () => string, share?: number) => void} progress
 *
 * @typedef {Host & Editing & Subject} Task
 * @typedef {(task: Task) => Promise<void>} Method
 */

/** @type {Method[]} */
const METHODS = [followProgram, findFix];

export class Explaining {
  #page;
  #codeDrafts;
  #highlight;
  /** @type {{ key: string, stopper: AbortController } | undefined} */
  #current;
  /** @type {WeakMap<Outcome, { place: HTMLElement, content: Content }[]>} */
  #found = new WeakMap();
  #words = element('span', '');
  #bar = element('progress', '');
  #stop = button('link', () => this.#current?.stopper.abort());
  #progress = element('div', 'explaining', this.#words, this.#stop, this.#bar);

  /**
   * @param {Page} page
   * @param {CodeDrafts} codeDrafts
   * @param {Work} work
   * @param {(lines: number[]) => void} highlight
   */
  constructor(page, codeDrafts, work, highlight) {
    this.#page = page;
    this.#codeDrafts = codeDrafts;
    this.#highlight = highlight;
    work.addEventListener('change', () => work.activity && this.#current?.stopper.abort());
    codeDrafts.addEventListener(
      'change',
      () => codeDrafts.key !== this.#current?.key && this.#current?.stopper.abort(),
    );
    keepTranslated(() => setText(this.#stop, say('stop')));
  }

  /** @param {Outcome} check A later method's finding is more exact, so it stands first. */
  partsOf(check) {
    const parts = this.#foundFor(check).map(({ place, content }) => {
      place.replaceChildren(...content());
      return place;
    });
    return parts.reverse();
  }

  /** @param {Outcome} check */
  #foundFor(check) {
    const found = this.#found.get(check) ?? METHODS.map(() => ({ place: element('div', 'part'), content: () => [] }));
    this.#found.set(check, found);
    return found;
  }

  /**
   * @param {Outcome} check
   * @param {Host} host
   */
  async start(check, host) {
    const { report, source, program, skipReason } = check;
    const { key, language } = this.#codeDrafts;
    if (!report?.explainable || !program || skipReason || language === 'java') return;
    const current = { key, stopper: new AbortController() };
    const { signal } = current.stopper;
    this.#current = current;
    const shared = {
      ...host,
      ...this.#editing(key, source),
      page: this.#page,
      language,
      source,
      program,
      report,
      signal,
    };
    for (const [i, slot] of this.#foundFor(check).entries()) {
      if (signal.aborted) break;
      await METHODS[i]?.({
        ...shared,
        show(content) {
          slot.content = content;
          slot.place.replaceChildren(...content());
        },
        progress: (words, share) => !signal.aborted && this.#showProgress(slot.place, words(), share),
      }).catch((error) => signal.aborted || this.#page.report(error));
    }
    if (this.#current !== current) return;
    this.#current = undefined;
    this.#progress.remove();
  }

  /**
   * @param {HTMLElement} place
   * @param {string} words
   * @param {number | undefined} share
   */
  #showProgress(place, words, share) {
    setText(this.#words, words);
    this.#bar.ariaLabel = words;
    if (share === undefined) this.#bar.removeAttribute('value');
    else this.#bar.value = share;
    // Moving it would take the focus from Stop.
    if (place.nextSibling !== this.#progress) place.after(this.#progress);
  }

  /**
   * @param {string} key
   * @param {string} source
   * @returns {Editing}
   */
  #editing(key, source) {
    const codeDrafts = this.#codeDrafts;
    const holds = (/** @type {string} */ text) => codeDrafts.key === key && codeDrafts.source === text;
    return {
      highlight: (lines) => holds(source) && this.#highlight(lines),
      apply(edited) {
        if (!holds(source) || codeDrafts.solution !== undefined) return undefined;
        codeDrafts.type(edited);
        return () => {
          if (holds(edited)) codeDrafts.type(source);
          return holds(source);
        };
      },
    };
  }
}
