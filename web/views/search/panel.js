// The panel of Search: the searches and their counts, the tree, the path and the best result.

import { button, element, icon, setText, withId } from '../../lib/dom.js';
import { keepTranslated, language } from '../../lib/language.js';
import { say } from './phrases.js';

/** @import { Progress, Search } from '../../client/protocol-search.js' */

/** @param {number} count */
const formatCount = (count) => count.toLocaleString(language());

export class Panel {
  #tabs = element('div', 'searches');
  #method = element('p', 'aside method');
  #path = withId('search-path', element('dd', ''));
  #best = withId('search-best', element('dd', ''));
  /** @type {{ count: HTMLElement, bar: HTMLElement, tab: HTMLElement, search: Search }[]} */
  #meters = [];
  #chosen = 0;
  #choose;
  root;

  /**
   * @param {HTMLElement} tree
   * @param {(index: number) => void} choose
   * @param {() => void} playOn
   * @param {() => void} saveTree
   */
  constructor(tree, choose, playOn, saveTree) {
    this.#choose = choose;
    const [pathName, bestName] = [element('dt', ''), element('dt', '')];
    const play = withId('play-on', button('action', playOn));
    const save = withId('save-tree', button('square', saveTree, icon('download')));
    const facts = element('div', 'facts', element('dl', '', pathName, this.#path, bestName, this.#best), save, play);
    this.root = element('section', 'panel search-panel', this.#tabs, this.#method, tree, facts);
    keepTranslated(() => {
      this.root.ariaLabel = say('searchView');
      tree.ariaLabel = say('tree');
      pathName.textContent = say('path');
      bestName.textContent = say('best');
      save.ariaLabel = save.title = say('saveTree');
      play.textContent = say('playOn');
    });
  }

  /** @param {Search[]} searches */
  offer(searches) {
    const most = Math.max(...searches.map(({ visited }) => visited));
    this.#meters = searches.map((search, index) => {
      const [count, bar] = [element('b', 'count'), element('span', 'bar')];
      bar.style.width = `${(100 * search.visited) / most}%`;
      const visited = element('span', 'visited', element('span', '', say('visited')), count);
      const parts = [element('span', 'name', search.name), visited, bar];
      return { count, bar, search, tab: button('', () => this.#choose(index), ...parts) };
    });
    this.#tabs.replaceChildren(...this.#meters.map(({ tab }) => tab));
  }

  /** @param {number} chosen */
  select(chosen) {
    this.#chosen = chosen;
    for (const [index, { tab, count, bar, search }] of this.#meters.entries()) {
      tab.ariaPressed = String(index === chosen);
      count.textContent = formatCount(search.visited);
      bar.style.removeProperty('--done');
      if (index === chosen) this.#method.textContent = search.method;
    }
  }

  /** @param {Progress} progress */
  showProgress({ path, best, visited }) {
    setText(this.#path, path || '–');
    setText(this.#best, best || say('none'));
    this.#best.classList.toggle('found', Boolean(best));
    const meter = this.#meters[this.#chosen];
    if (!meter) return;
    setText(meter.count, `${formatCount(visited)} / ${formatCount(meter.search.visited)}`);
    meter.bar.style.setProperty('--done', `${(100 * visited) / meter.search.visited}%`);
  }
}
