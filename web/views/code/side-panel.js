// The panel beside the board: the result, and the other ways to find a mistake.

import { button, element } from '../../lib/dom.js';
import { keepTranslated } from '../../lib/language.js';
import { say } from './phrases.js';

/**
 * @typedef {'result' | 'trace' | 'printed' | 'gallery'} PaneName
 * @typedef {import('../../mistakes/index.js').Board} Board
 * @typedef {{ element: HTMLElement, show?: (board: Board | undefined) => unknown }} Pane
 */

export class SidePanel {
  element = element('section', 'panel code-side');
  #body = Object.assign(element('div', 'pane'), { id: 'code-pane', role: 'tabpanel', tabIndex: 0 });
  #panes;
  #tabs;
  /** @type {PaneName} */
  #open = 'result';
  /** @type {Board | undefined} */
  #board;

  /** @param {Record<PaneName, Pane>} panes */
  constructor(panes) {
    const names = /** @type {PaneName[]} */ (Object.keys(panes));
    this.#panes = panes;
    this.#tabs = new Map(names.map((name) => [name, button('', () => this.open(name))]));
    for (const [name, tab] of this.#tabs) Object.assign(tab, { id: `code-tab-${name}`, role: 'tab' });
    const list = Object.assign(element('div', 'tabs', ...this.#tabs.values()), { role: 'tablist' });
    list.addEventListener('keydown', (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const offered = names.filter((name) => !this.#tabs.get(name)?.hidden);
      const next = step && offered.at((offered.indexOf(this.#open) + step) % offered.length);
      if (!next) return;
      event.preventDefault();
      this.open(next);
      this.#tabs.get(next)?.focus();
    });
    this.element.append(list, this.#body);
    keepTranslated(() => {
      this.element.ariaLabel = list.ariaLabel = say('details');
      for (const [name, tab] of this.#tabs) tab.textContent = say(`${name}Tab`);
    });
    this.open('result');
  }

  /** @param {PaneName} name */
  open(name) {
    this.#open = name;
    for (const [other, tab] of this.#tabs) {
      tab.ariaSelected = String(other === name);
      tab.tabIndex = other === name ? 0 : -1;
    }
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
    this.#tabs.get(name)?.toggleAttribute('hidden', !isOffered);
    if (!isOffered && this.#open === name) this.open('result');
  }

  /** @param {Board | undefined} board */
  show(board) {
    this.#board = board;
    this.#panes[this.#open].show?.(board);
  }
}
