// A virtual list box: only the visible rows are in the DOM. CSS sets the row height as --row.

import { element } from './dom.js';

/** Browsers cannot lay out a much taller element, so a longer list scrolls faster than its scroll bar. */
const TALLEST = 4_000_000;

export class LongList {
  #box;
  #render;
  #filler = element('div', 'filler');
  /** @type {Map<number, HTMLElement>} */
  #rows = new Map();
  #count = 0;
  #selected = -1;
  #rowHeight = 1;
  #boxHeight = 0;
  /** The list's own scroll position. It differs from the box's in a list taller than TALLEST. */
  #offset = 0;
  #scrollTop = 0;
  /** Measuring before the box's first frame would force a layout. */
  #isLaidOut = false;

  /**
   * @param {HTMLElement} box
   * @param {(index: number) => (Node | string)[]} render
   * @param {(index: number) => void} choose
   */
  constructor(box, render, choose) {
    this.#box = box;
    this.#render = render;
    box.append(this.#filler);
    box.addEventListener('scroll', () => this.#fill());
    new ResizeObserver(() => {
      this.#isLaidOut = true;
      this.#measure();
    }).observe(box);

    box.addEventListener('click', ({ target }) => {
      for (const [index, row] of this.#rows) {
        if (target instanceof Node && row.contains(target)) return choose(index);
      }
    });
    box.addEventListener('keydown', (event) => {
      const targets = { ArrowUp: this.#selected - 1, ArrowDown: this.#selected + 1, Home: 0, End: this.#count - 1 };
      const index = new Map(Object.entries(targets)).get(event.key);
      if (index === undefined) return;
      event.preventDefault();
      if (index >= 0 && index < this.#count) choose(index);
    });
  }

  /** @param {number} count */
  reset(count) {
    if (count === 0 && this.#count === 0) return;
    this.#count = count;
    this.#selected = -1;
    this.#box.style.setProperty('--rows', String(count));
    this.#filler.replaceChildren();
    this.#rows.clear();
    if (this.#isLaidOut) this.#measure();
  }

  refresh() {
    for (const [index, row] of this.#rows) row.replaceChildren(...this.#render(index));
  }

  /** @param {number} index */
  shows(index) {
    return this.#rows.has(index);
  }

  /** @param {number} index -1 for none. */
  select(index) {
    if (index === this.#selected) return;
    this.#selected = index;
    this.reveal(index);
  }

  /** @param {number} index Scrolls the box, and never the page, to keep the row and the next one in view. */
  reveal(index) {
    if (!this.#isLaidOut || this.#count === 0) return this.#box.removeAttribute('aria-activedescendant');
    this.#followBox();
    if (index >= 0) {
      const top = index * this.#rowHeight;
      const least = Math.min(top, top + 2 * this.#rowHeight - this.#boxHeight);
      this.#offset = Math.min(Math.max(least, Math.min(this.#offset, top)), this.#overflow(this.#height));
      this.#box.scrollTop = this.#offset / this.#scrollRatio;
      this.#scrollTop = this.#box.scrollTop;
    }
    this.#fill();
  }

  get #height() {
    return this.#count * this.#rowHeight;
  }

  /** @param {number} height */
  #overflow(height) {
    return Math.max(0, height - this.#boxHeight);
  }

  get #scrollRatio() {
    return this.#height > TALLEST ? this.#overflow(this.#height) / this.#overflow(TALLEST) : 1;
  }

  #measure() {
    this.#rowHeight = Number.parseFloat(getComputedStyle(this.#box).getPropertyValue('--row')) || 1;
    this.#filler.style.height = `${Math.min(this.#height, TALLEST)}px`;
    this.#boxHeight = this.#box.clientHeight;
    this.#scrollTop = Number.NaN;
    this.reveal(this.#selected);
  }

  #followBox() {
    if (this.#box.scrollTop === this.#scrollTop) return;
    this.#scrollTop = this.#box.scrollTop;
    this.#offset = this.#scrollTop * this.#scrollRatio;
  }

  #fill() {
    this.#followBox();
    const first = Math.max(0, Math.floor(this.#offset / this.#rowHeight) - 1);
    const last = Math.min(this.#count - 1, Math.ceil((this.#offset + this.#boxHeight) / this.#rowHeight));
    for (const [index, row] of this.#rows) {
      if (index >= first && index <= last) continue;
      row.remove();
      this.#rows.delete(index);
    }
    for (let index = first; index <= last; index++) {
      const row = this.#rows.get(index) ?? this.#add(index);
      row.ariaSelected = String(index === this.#selected);
      row.style.top = `${Math.round(index * this.#rowHeight - this.#offset + this.#scrollTop)}px`;
    }
    const active = this.#rows.get(this.#selected);
    if (active) this.#box.setAttribute('aria-activedescendant', active.id);
    else this.#box.removeAttribute('aria-activedescendant');
  }

  /** @param {number} index */
  #add(index) {
    const row = element('div', 'row', ...this.#render(index));
    Object.assign(row, { id: `${this.#box.id}-${index}`, role: 'option' });
    Object.assign(row, { ariaPosInSet: String(index + 1), ariaSetSize: String(this.#count) });
    this.#filler.insertBefore(row, this.#rowAfter(index));
    this.#rows.set(index, row);
    return row;
  }

  /** @param {number} index */
  #rowAfter(index) {
    return this.#rows.get(Math.min(...[...this.#rows.keys()].filter((other) => other > index))) ?? null;
  }
}
