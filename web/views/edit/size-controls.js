// The controls for the board as a whole: its size, and clearing it.

import { button, element, icon, setText } from '../../lib/dom.js';
import { keepTranslated } from '../../lib/language.js';
import { say } from './phrases.js';

/** @import { EditQueue } from './edit-queue.js' */
/** @import { Named } from '../../client/protocol-edit.js' */

export class SizeControls {
  root;
  /** @type {Named[]} */
  #extents = [];
  #steppers = element('div', 'edit-steppers');
  #edits;

  /** @param {EditQueue} edits */
  constructor(edits) {
    this.#edits = edits;
    const title = element('h2', '');
    const clear = button('link', () => edits.change('edit.clear'));
    this.root = element('div', 'edit-group', element('div', 'heading', title, clear), this.#steppers);
    keepTranslated(() => {
      title.textContent = say('size');
      clear.textContent = say('clearBoard');
    });
  }

  /**
   * @param {Named[]} extents
   * @param {number[]} sizes Of the case, if there is one.
   */
  show(extents, sizes) {
    // Rebuilding the buttons would lose the focus.
    if (extents !== this.#extents) this.#steppers.replaceChildren(...extents.map((extent) => this.#stepper(extent)));
    this.#extents = extents;
    for (const [i, output] of this.#steppers.querySelectorAll('output').entries())
      setText(output, `${sizes[i] ?? '–'}`);
  }

  /** @param {Named} extent */
  #stepper({ id, name }) {
    const step = (/** @type {boolean} */ larger) => {
      const resize = () => this.#edits.change('edit.resize', { extent: id, larger });
      const label = say(larger ? 'larger' : 'smaller', { name });
      const control = button('square', resize, icon(larger ? 'plus' : 'minus'));
      return Object.assign(control, { ariaLabel: label, title: label });
    };
    const size = Object.assign(element('output', ''), { ariaLabel: name });
    return element('div', 'edit-label', name, element('div', 'edit-stepper', step(false), size, step(true)));
  }
}
