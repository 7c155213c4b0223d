// The text box. It holds the whole text, and shows all of it or, of a long one, a part at a time.

import { byId, withPlainLineEnds } from '../shell/dom.js';
import { say } from '../shell/language.js';
import { excerptAround, isLong } from './excerpt.js';
import { Lines } from './lines.js';
import { drawMargin, indentOf, lineHeightOf } from './margin.js';

/** @import { Place } from './lines.js' */

/** Anything shorter, pasted into an example, is an edit of it. */
const SHORTEST_CASE = 15;

export class InputBox {
  #area = byId('input', HTMLTextAreaElement);
  #lines = new Lines(this.#area.value);
  #excerpt = { from: 0, to: this.#area.value.length };
  /** @type {Place[]} */
  #faults = [];

  /**
   * @param {object} handlers
   * @param {(text: string, caretLine?: number) => void} handlers.edited The line is given for a keystroke.
   * @param {(text: string) => boolean} handlers.admits Asked before a text goes in.
   * @param {() => boolean} handlers.isBorrowed Whether the text is an example or a link, which a paste replaces.
   */
  constructor({ edited, admits, isBorrowed }) {
    const area = this.#area;
    let replacesAll = false;
    /**
     * A text that would freeze the box goes past it.
     * @param {Event} event
     * @param {string} arriving
     */
    const divertLong = (event, arriving) => {
      if (!admits(arriving)) return event.preventDefault();
      const clean = withPlainLineEnds(arriving);
      if (!isLong(new Lines(clean))) return;
      event.preventDefault();
      const [from, to] = this.#selection;
      this.#hold(this.text.slice(0, from) + clean + this.text.slice(to), from);
      edited(this.text);
    };
    area.addEventListener('beforeinput', (event) => {
      replacesAll = this.#allSelected;
      if (event.data && event.cancelable) divertLong(event, event.data);
    });
    area.addEventListener('input', (event) => {
      const { from, to } = replacesAll ? { from: 0, to: this.text.length } : this.#excerpt;
      replacesAll = false;
      this.#lines = new Lines(this.text.slice(0, from) + area.value + this.text.slice(to));
      this.#excerpt = { from, to: from + area.value.length };
      const caret = from + area.selectionStart;
      // Many short pastes add up to a long text.
      if (isLong(new Lines(area.value))) this.#turnTo(caret, true);
      else this.#redraw();
      const { inputType = '', data } = /** @type {Partial<InputEvent>} */ (event);
      const isKeystroke = data?.length === 1 || /^delete|LineBreak$/.test(inputType);
      edited(this.text, isKeystroke ? this.#lines.lineAt(caret) : undefined);
    });

    area.addEventListener('paste', (event) => {
      const pasted = event.clipboardData?.getData('text/plain') ?? '';
      const isCase = withPlainLineEnds(pasted).length >= SHORTEST_CASE;
      if (isBorrowed() && area.selectionStart === area.selectionEnd && isCase) area.select();
      divertLong(event, pasted);
    });
    for (const type of /** @type {const} */ (['copy', 'cut'])) {
      area.addEventListener(type, (event) => {
        if (!this.#allSelected || area.value === this.text) return;
        event.preventDefault();
        event.clipboardData?.setData('text/plain', this.text);
        if (type === 'copy') return;
        this.text = '';
        edited('');
      });
    }

    byId('earlier-part', HTMLButtonElement).onclick = () => this.#turnTo(this.#excerpt.from - 1);
    byId('later-part', HTMLButtonElement).onclick = () => this.#turnTo(this.#excerpt.to);
    area.addEventListener('scroll', () => this.#redraw());
    new ResizeObserver(() => this.#redraw()).observe(area);
  }

  get text() {
    return this.#lines.text;
  }

  set text(text) {
    this.#hold(withPlainLineEnds(text), 0);
  }

  /** @param {string} text Much like the one in the box, which stays as it lies if the change is in view. */
  revise(text) {
    const [was, { scrollLeft, scrollTop }] = [this.text, this.#area];
    let offset = 0;
    while (offset < text.length && text[offset] === was[offset]) offset++;
    this.#hold(text, offset);
    this.#area.scrollTo(scrollLeft, scrollTop);
    const line = this.#lines.lineAt(offset);
    this.reveal({ line, column: [...text.slice(this.#lines.startOf(line), offset)].length + 1 });
  }

  focus() {
    this.#area.focus();
  }

  /** @param {Place[]} faults */
  mark(faults) {
    this.#faults = faults;
    this.#area.ariaInvalid = String(faults.length > 0);
    this.#redraw();
  }

  /** @param {number} line Comes to the top of the box. */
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

  /** Selecting all that is shown means the whole text. */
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
    const { from, to } = this.#excerpt;
    const lines = this.#lines;
    drawMargin(this.#area, lines, this.#excerpt, this.#faults);
    byId('pager', HTMLElement).hidden = to - from === this.text.length;
    const range = { first: lines.lineAt(from), last: lines.lineAt(to - 1), count: lines.count };
    byId('part', HTMLElement).textContent = say('part', range);
    byId('earlier-part', HTMLButtonElement).ariaDisabled = String(from === 0);
    byId('later-part', HTMLButtonElement).ariaDisabled = String(to === this.text.length);
  }
}
