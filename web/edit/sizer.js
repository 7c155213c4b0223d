// The controls for the board as a whole: its size, and clearing it.

import { button, element, icon, setText } from '../shell/dom.js';
import { keepWorded } from '../shell/language.js';
import { say } from './say.js';

/** @import { Desk } from './desk.js' */
/** @import { Named } from './protocol.js' */

export class Sizer {
  root;
  /** @type {Named[]} */
  #extents = [];
  #steppers = element('div', 'edit-steppers');
  #desk;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    const title = element('h2', '');
    const clear = button('link', () => desk.change('edit.clear'));
    this.root = element('div', 'edit-group', element('div', 'heading', title, clear), this.#steppers);
    keepWorded(() => {
      title.textContent = say('size');
      clear.textContent = say('clear');
    });
  }

  /**
   * @param {Named[]} extents
   * @param {number[]} sizes Of the case, if there is one.
   */
  show(extents, sizes) {
    // The buttons outlive a click, so that the focus stays on them.
    if (extents !== this.#extents) this.#steppers.replaceChildren(...extents.map((extent) => this.#stepper(extent)));
    this.#extents = extents;
    for (const [i, output] of this.#steppers.querySelectorAll('output').entries())
      setText(output, `${sizes[i] ?? '–'}`);
  }

  /** @param {Named} extent */
  #stepper({ id, name }) {
    const step = (/** @type {boolean} */ larger) => {
      const resize = () => this.#desk.change('edit.resize', { extent: id, larger });
      const label = say(larger ? 'larger' : 'smaller', { name });
      return Object.assign(button('square', resize, icon(larger ? 'plus' : 'minus')), {
        ariaLabel: label,
        title: label,
      });
    };
    const size = Object.assign(element('output', ''), { ariaLabel: name });
    return element('div', 'edit-label', name, element('div', 'edit-stepper', step(false), size, step(true)));
  }
}
