// The panel that holds the result. Links at its foot open the other ways to find a mistake in its place.

import { button, element, icon, withId } from '../../lib/dom.js';
import { keepTranslated } from '../../lib/language.js';
import { say } from './phrases.js';

/**
 * @typedef {'result' | 'trace' | 'printed' | 'gallery'} PaneName
 * @typedef {import('../../mistakes/index.js').Board} Board
 * @typedef {{ element: HTMLElement, show?: (board: Board | undefined) => unknown }} Pane
 */

export class SidePanel {
  element = element('section', 'panel code-side');
  #body = Object.assign(element('div', 'pane'), { id: 'code-pane', role: 'group', tabIndex: 0 });
  #panes;
  #links;
  /** @type {PaneName} */
  #open = 'result';
  /** @type {Board | undefined} */
  #board;

  /** @param {Record<PaneName, Pane>} panes */
  constructor(panes) {
    this.#panes = panes;
    this.#links = new Map(
      /** @type {PaneName[]} */ (Object.keys(panes)).map((name) => {
        const link = button('link', () => {
          this.open(name);
          this.#body.focus();
        });
        return [name, withId(`code-tab-${name}`, link)];
      }),
    );
    this.element.append(this.#body, element('div', 'other-ways', ...this.#links.values()));
    keepTranslated(() => {
      this.element.ariaLabel = say('details');
      for (const [name, link] of this.#links)
        link.replaceChildren(name === 'result' ? icon('undo') : '', say(`${name}Tab`));
    });
    this.open('result');
  }

  /** @param {PaneName} name */
  open(name) {
    this.#open = this.element.dataset.pane = name;
    for (const [other, link] of this.#links) link.ariaCurrent = String(other === name);
    this.#body.setAttribute('aria-labelledby', `code-tab-${name}`);
    this.#body.replaceChildren(this.#panes[name].element);
    this.#body.scrollTop = 0;
    this.show(this.#board);
  }

  /**
   * @param {PaneName} name
   * @param {boolean} isOffered
   */
  offer(name, isOffered) {
    this.#links.get(name)?.toggleAttribute('hidden', !isOffered);
    if (!isOffered && this.#open === name) this.open('result');
  }

  /** @param {Board | undefined} board */
  show(board) {
    this.#board = board;
    this.#panes[this.#open].show?.(board);
  }
}
