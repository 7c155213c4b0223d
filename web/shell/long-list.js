// A list box of any length, which keeps only the rows in view in the document. CSS sets their height.

import { element } from './dom.js';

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
    new ResizeObserver(() => this.#measure()).observe(box);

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
    this.#count = count;
    this.#selected = -1;
    this.#box.style.setProperty('--rows', String(count));
    this.#filler.replaceChildren();
    this.#rows.clear();
    this.#measure();
  }

  /** Renders the rows in view again. */
  refresh() {
    for (const [index, row] of this.#rows) row.replaceChildren(...this.#render(index));
  }

  /** @param {number} index */
  shows(index) {
    return this.#rows.has(index);
  }

  /** @param {number} index Scrolls the box, and never the page, to keep the row and the next one in view. */
  select(index) {
    if (index === this.#selected) return;
    this.#selected = index;
    this.#reveal();
  }

  #measure() {
    this.#boxHeight = this.#box.clientHeight;
    this.#rowHeight = this.#filler.getBoundingClientRect().height / this.#count || 1;
    this.#reveal();
  }

  #reveal() {
    const top = this.#selected * this.#rowHeight;
    const least = Math.min(top, top + 2 * this.#rowHeight - this.#boxHeight);
    if (this.#selected >= 0) this.#box.scrollTop = Math.max(least, Math.min(this.#box.scrollTop, top));
    this.#fill();
  }

  #fill() {
    const { scrollTop } = this.#box;
    const first = Math.max(0, Math.floor(scrollTop / this.#rowHeight) - 1);
    const last = Math.min(this.#count - 1, Math.ceil((scrollTop + this.#boxHeight) / this.#rowHeight));
    for (const [index, row] of this.#rows) {
      if (index >= first && index <= last) continue;
      row.remove();
      this.#rows.delete(index);
    }
    for (let index = first; index <= last; index++) {
      const row = this.#rows.get(index) ?? this.#add(index);
      row.ariaSelected = String(index === this.#selected);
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
    row.style.setProperty('--index', String(index));
    this.#filler.insertBefore(row, this.#rowAfter(index));
    this.#rows.set(index, row);
    return row;
  }

  /** @param {number} index */
  #rowAfter(index) {
    return this.#rows.get(Math.min(...[...this.#rows.keys()].filter((other) => other > index))) ?? null;
  }
}
