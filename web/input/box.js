// The text box. It holds the whole text, and shows all of it or, of a long one, a part at a time.

import { byId, withPlainLineEnds } from '../lib/dom.js';
import { say } from '../lib/language.js';
import { excerptAround, isLong } from './excerpt.js';
import { Lines } from './lines.js';
import { drawMargin, indentOf, lineHeightOf } from './margin.js';

/** @import { Place } from './lines.js' */

/**
 * @typedef {object} Change What the user did to the text.
 * @property {number} line Where it happened.
 * @property {boolean} [whole] Nothing of the text before it is left.
 * @property {boolean} [large] It removed more than a few words at once.
 * @property {boolean} [pasted]
 * @property {() => void} [insertInstead] Given if a paste has replaced an example. It puts the example back, with the
 *   pasted text at the caret.
 */

/** Anything shorter, pasted into an example, replaces it only if it is a valid case. */
export const SHORTEST_MESSY_CASE = 15;
const LARGE_REMOVAL = 20;

/**
 * @param {string} before
 * @param {string} after
 * @returns {{ start: number, removed: number }} The range of the old text that changed.
 */
function difference(before, after) {
  const shared = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shared && before[start] === after[start]) start++;
  while (start + end < shared && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { start, removed: before.length - start - end };
}

export class InputBox {
  #area = byId('input', HTMLTextAreaElement);
  #lines = new Lines(this.#area.value);
  #excerpt = { from: 0, to: this.#area.value.length };
  /** @type {Place[]} */
  #errors = [];
  /** Measuring before the first frame would force a layout. */
  #isLaidOut = false;

  /**
   * @param {object} handlers
   * @param {(change: Change) => void} handlers.edited
   * @param {(text: string) => boolean} handlers.accepts Asked before a text goes in.
   * @param {() => boolean} handlers.isExampleOrLink Whether the text is an example or a link, which a pasted case replaces.
   */
  constructor({ edited, accepts, isExampleOrLink }) {
    const area = this.#area;
    let replacesAll = false;
    /** @type {Change['insertInstead']} */
    let insertInstead;
    /**
     * A long text would freeze the textarea, so it is inserted into the stored text instead.
     * @param {Event} event
     * @param {string} arriving
     */
    const divertLong = (event, arriving) => {
      if (!accepts(arriving)) return event.preventDefault();
      const clean = withPlainLineEnds(arriving);
      if (!isLong(new Lines(clean))) return;
      event.preventDefault();
      const [from, to] = this.#selection;
      const whole = to - from === this.text.length;
      this.#hold(this.text.slice(0, from) + clean + this.text.slice(to), from);
      edited({ line: this.#lines.lineAt(from), whole, large: to - from > LARGE_REMOVAL, pasted: true });
    };
    area.addEventListener('beforeinput', (event) => {
      // Undo and redo ignore the selection.
      replacesAll = this.#allSelected && !event.inputType.startsWith('history');
      if (event.data && event.cancelable) divertLong(event, event.data);
    });
    area.addEventListener('input', (event) => {
      const { from, to } = replacesAll ? { from: 0, to: this.text.length } : this.#excerpt;
      const whole = replacesAll || this.text === '';
      const large = difference(this.text.slice(from, to), area.value).removed > LARGE_REMOVAL;
      this.#lines = new Lines(this.text.slice(0, from) + area.value + this.text.slice(to));
      this.#excerpt = { from, to: from + area.value.length };
      const caret = from + area.selectionStart;
      // Many short pastes add up to a long text.
      if (isLong(new Lines(area.value))) this.#turnTo(caret, true);
      else this.#redraw();
      // A phone's keyboard reports a paste as typing.
      const { inputType = '', data } = /** @type {Partial<InputEvent>} */ (event);
      const pasted = inputType.startsWith('insertFrom') || Boolean(data?.includes('\n'));
      // A pasted case ends in a line break, which leaves the caret on the next case.
      const line = this.#lines.lineAt(pasted ? this.text.slice(0, caret).trimEnd().length : caret);
      const change = { line, whole, large, pasted, insertInstead };
      [replacesAll, insertInstead] = [false, undefined];
      edited(change);
    });

    area.addEventListener('paste', (event) => {
      const pasted = withPlainLineEnds(event.clipboardData?.getData('text/plain') ?? '');
      const [example, [from, to]] = [this.text, this.#selection];
      const mayBeCase = pasted.length >= SHORTEST_MESSY_CASE || /\d\s+\d/.test(pasted);
      const replaces = isExampleOrLink() && from === to && mayBeCase;
      if (replaces) area.select();
      divertLong(event, pasted);
      if (replaces && !event.defaultPrevented) insertInstead = () => this.#insert(pasted, example, from);
    });
    for (const type of /** @type {const} */ (['copy', 'cut'])) {
      area.addEventListener(type, (event) => {
        if (!this.#allSelected || area.value === this.text) return;
        event.preventDefault();
        event.clipboardData?.setData('text/plain', this.text);
        if (type === 'copy') return;
        this.text = '';
        edited({ line: 1, whole: true });
      });
    }

    byId('earlier-part', HTMLButtonElement).onclick = () => this.#turnTo(this.#excerpt.from - 1);
    byId('later-part', HTMLButtonElement).onclick = () => this.#turnTo(this.#excerpt.to);
    area.addEventListener('scroll', () => this.#redraw());
    new ResizeObserver(() => {
      this.#isLaidOut = true;
      this.#redraw();
    }).observe(area);
  }

  get text() {
    return this.#lines.text;
  }

  set text(text) {
    // An example may arrive between the user's Ctrl+A and Ctrl+V.
    const staysSelected = this.#allSelected && document.activeElement === this.#area;
    this.#hold(withPlainLineEnds(text), 0);
    if (staysSelected) this.#area.select();
  }

  /** @param {string} text An edited version of the text. The box scrolls only if the change is out of view. */
  revise(text) {
    const [was, { scrollLeft, scrollTop }] = [this.text, this.#area];
    const offset = difference(was, text).start;
    this.#hold(text, offset);
    this.#area.scrollTo(scrollLeft, scrollTop);
    const line = this.#lines.lineAt(offset);
    this.reveal({ line, column: [...text.slice(this.#lines.startOf(line), offset)].length + 1 });
  }

  focus() {
    this.#area.focus();
  }

  /** @param {Place[]} errors */
  mark(errors) {
    this.#errors = errors;
    this.#area.ariaInvalid = String(errors.length > 0);
    this.#redraw();
  }

  /** @param {number} line Scrolled to the top of the box. */
  scrollTo(line) {
    this.#area.scrollTo(0, this.#bringIn({ line, column: 1 }));
  }

  /** @param {Place} place Brought into view, with some of what comes before it. */
  reveal(place) {
    const top = this.#bringIn(place);
    const { clientHeight, clientWidth, scrollTop } = this.#area;
    const inView = top >= scrollTop && top + 2 * lineHeightOf(this.#area) <= scrollTop + clientHeight;
    const left = indentOf(this.#lines, this.#excerpt, place) - clientWidth * 0.7;
    this.#area.scrollTo(left, inView ? scrollTop : top - clientHeight / 2);
  }

  /** @param {Place} place */
  select(place) {
    this.#bringIn(place);
    const [from, to] = this.#lines.rangeOf(place);
    this.#area.focus();
    this.#area.setSelectionRange(from - this.#excerpt.from, to - this.#excerpt.from);
    this.reveal(place);
  }

  /**
   * @param {string} pasted
   * @param {string} text
   * @param {number} offset
   */
  #insert(pasted, text, offset) {
    this.#lines = new Lines(text);
    this.#turnTo(offset, true);
    this.#area.focus();
    // Unlike setting the value, this can be undone by Ctrl+Z.
    document.execCommand('insertText', false, pasted);
  }

  /** Selecting all of the visible part counts as selecting the whole text. */
  get #allSelected() {
    const { selectionStart, selectionEnd, value } = this.#area;
    return selectionStart === 0 && selectionEnd === value.length && value !== '';
  }

  /** @returns {[from: number, to: number]} */
  get #selection() {
    const { from } = this.#excerpt;
    return this.#allSelected
      ? [0, this.text.length]
      : [from + this.#area.selectionStart, from + this.#area.selectionEnd];
  }

  /**
   * @param {string} text
   * @param {number} offset
   */
  #hold(text, offset) {
    this.#lines = new Lines(text);
    this.#turnTo(offset);
  }

  /**
   * @param {number} offset
   * @param {boolean} [withCaret] Puts the caret there, and not at the top of the part.
   */
  #turnTo(offset, withCaret = false) {
    this.#excerpt = excerptAround(this.#lines, offset);
    this.#area.value = this.text.slice(this.#excerpt.from, this.#excerpt.to);
    const caret = withCaret ? offset - this.#excerpt.from : 0;
    const linesAbove = this.#lines.lineAt(this.#excerpt.from + caret) - this.#lines.lineAt(this.#excerpt.from);
    this.#area.setSelectionRange(caret, caret);
    if (!this.#isLaidOut) return;
    this.#area.scrollTo(0, linesAbove * lineHeightOf(this.#area) - this.#area.clientHeight / 2);
    this.#redraw();
  }

  /**
   * @param {Place} place
   * @returns {number} How far down the part its line is, in CSS pixels.
   */
  #bringIn(place) {
    const [offset] = this.#lines.rangeOf(place);
    const { from, to } = this.#excerpt;
    if (offset < from || (offset >= to && to < this.text.length)) this.#turnTo(offset);
    return (place.line - this.#lines.lineAt(this.#excerpt.from)) * lineHeightOf(this.#area);
  }

  #redraw() {
    if (!this.#isLaidOut) return;
    const { from, to } = this.#excerpt;
    const lines = this.#lines;
    drawMargin(this.#area, lines, this.#excerpt, this.#errors);
    byId('pager', HTMLElement).hidden = to - from === this.text.length;
    const range = { first: lines.lineAt(from), last: lines.lineAt(to - 1), count: lines.count };
    byId('part', HTMLElement).textContent = say('part', range);
    byId('earlier-part', HTMLButtonElement).ariaDisabled = String(from === 0);
    byId('later-part', HTMLButtonElement).ariaDisabled = String(to === this.text.length);
  }
}
