// A search's tree as small boards on a plane that scrolls. Only the nodes in view are in the document.

import { onAppearanceChange } from '../../board/palette.js';
import { applyChange } from '../../client/changes.js';
import { element } from '../../lib/dom.js';
import { Layout } from './layout.js';
import { thumbnails } from './thumbnails.js';

/** @import { Scene } from '../../client/protocol.js' */
/** @import { Place, Progress, Search, TreeNode, Window } from '../../client/protocol-search.js' */

const SVG = 'http://www.w3.org/2000/svg';
/** The edges, in the order in which they are drawn. */
const STROKES = /** @type {const} */ (['tried', 'current', 'best']);

export class Tree {
  box = Object.assign(element('div', ''), { id: 'tree', role: 'tree', tabIndex: 0 });
  layout = new Layout({ breadths: [1], spine: [] }, { rows: 1, cols: 1 });
  #plane = element('div', 'plane');
  #depths = Object.assign(element('div', 'depths'), { ariaHidden: 'true' });
  #edges = document.createElementNS(SVG, 'svg');
  #strokes = STROKES.map((name) => ({ name, path: this.#edges.appendChild(document.createElementNS(SVG, 'path')) }));
  /** By the step that tried the node. @type {Map<number, HTMLElement>} */
  #cards = new Map();
  /** @type {Scene | undefined} */
  #start;
  #thumbnail = thumbnails(1);
  /** @type {number[]} */
  #widths = [];
  #choose;

  /**
   * @param {() => void} onMove Other nodes may have come into view.
   * @param {(node: TreeNode) => void} choose
   */
  constructor(onMove, choose) {
    this.#choose = choose;
    this.#edges.ariaHidden = 'true';
    for (const { name, path } of this.#strokes) path.classList.add(name);
    this.#plane.append(this.#edges);
    this.box.append(this.#depths, this.#plane);
    this.box.addEventListener('scroll', onMove);
    new ResizeObserver(onMove).observe(this.box);
    onAppearanceChange(() => {
      this.#clear();
      onMove();
    });
  }

  /**
   * @param {Scene} start
   * @param {Search} search
   */
  reset(start, search) {
    this.#start = start;
    this.layout = new Layout(search, start.ground);
    const { width, nodeWidth, nodeHeight, pitch } = this.layout;
    for (const [name, length] of Object.entries({ width, nodeWidth, nodeHeight, pitch })) {
      this.box.style.setProperty(`--${name}`, `${length}px`);
    }
    this.#widths = [];
    this.#depths.replaceChildren();
    this.#clear();
  }

  #clear() {
    this.#thumbnail = thumbnails(this.layout.cell);
    this.draw({ nodes: [], current: [], best: [] });
  }

  /**
   * Resizes the plane to the tree, and scrolls to the current node.
   * @param {Progress} progress
   * @param {boolean} smooth
   */
  follow({ widths, ...place }, smooth) {
    const isFresh = this.#widths.length === 0;
    if (widths.length !== this.#widths.length) {
      this.#plane.style.height = `${this.layout.height(widths.length)}px`;
      this.#depths.replaceChildren(...widths.slice(1).map((_, above) => element('span', '', String(above + 1))));
    }
    this.#widths = widths;
    this.#reveal(place, isFresh, smooth && !isFresh);
  }

  /** The part of the plane in view. */
  get view() {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.box;
    const left = scrollLeft - this.#plane.offsetLeft;
    return { left, top: scrollTop, width: clientWidth, height: clientHeight };
  }

  /**
   * Scrolls the box, and never the page. Where there is room, the level above stays in view too.
   * @param {Place} place
   * @param {boolean} centred
   * @param {boolean} smooth
   */
  #reveal(place, centred, smooth) {
    const { layout, view } = this;
    const [x, y] = [layout.centre(place), layout.top(place.depth)];
    const reach = layout.nodeWidth / 2;
    const inSight = x - reach >= view.left && x + reach <= view.left + view.width;
    const left = inSight && !centred ? view.left : x - view.width / 2;
    const least = layout.height(place.depth + 1) - view.height;
    const top = Math.max(least, Math.min(view.top, y - layout.pitch - 10));
    const isNear = Math.hypot(left - view.left, top - view.top) < view.width;
    const behavior = smooth && isNear ? 'smooth' : 'instant';
    this.box.scrollTo({ left: left + this.#plane.offsetLeft, top, behavior });
  }

  /** @param {Window} window */
  draw({ nodes, current, best }) {
    const wanted = new Set(nodes.map(({ step }) => step));
    for (const [step, card] of this.#cards) {
      if (wanted.has(step)) continue;
      card.remove();
      this.#cards.delete(step);
    }

    this.box.removeAttribute('aria-activedescendant');
    /** @type {Element} */
    let previous = this.#edges;
    for (const node of nodes) {
      const { depth, column, step } = node;
      const card = this.#cards.get(step) ?? this.#makeCard(node);
      if (previous.nextSibling !== card) previous.after(card);
      previous = card;
      const isSelected = depth === current.length - 1 && current[depth] === column;
      if (isSelected) this.box.setAttribute('aria-activedescendant', card.id);
      Object.assign(card, { ariaSelected: String(isSelected), ariaSetSize: String(this.#widths[depth]) });
      card.dataset.outlook = node.outlook;
      card.classList.toggle('current', current[depth] === column);
      card.classList.toggle('best', best.length > 1 && best[depth] === column);
      card.lastChild?.replaceWith(element('span', 'outcome', node.label));
    }
    this.#drawEdges(nodes, { current, best });
  }

  /**
   * @param {TreeNode[]} nodes
   * @param {{ current: number[], best: number[] }} highlighted
   */
  #drawEdges(nodes, highlighted) {
    const { layout } = this;
    const tried = nodes.flatMap(({ depth, column, parent, children }) => [
      parent < 0 ? '' : layout.edge(depth, parent, column),
      ...children.map((child) => layout.edge(depth + 1, column, child)),
    ]);
    const along = (/** @type {number[]} */ columns) =>
      columns.map((column, depth) => {
        const parent = columns[depth - 1] ?? -1;
        return parent < 0 || column < 0 ? '' : layout.edge(depth, parent, column);
      });
    for (const { name, path } of this.#strokes) {
      path.setAttribute('d', [...new Set(name === 'tried' ? tried : along(highlighted[name]))].join(''));
    }
  }

  /** @param {TreeNode} node */
  #makeCard(node) {
    const { layout } = this;
    const board = this.#start ? this.#thumbnail(applyChange(this.#start, node.change)) : '';
    const move = node.move ? element('span', 'move', node.move) : '';
    const card = element('div', 'node', move, board, element('span', 'outcome'));
    Object.assign(card, { id: `node-${node.step}`, role: 'treeitem', onclick: () => this.#choose(node) });
    Object.assign(card, { ariaLevel: String(node.depth + 1), ariaPosInSet: String(node.column + 1) });
    card.style.left = `${layout.centre(node) - layout.nodeWidth / 2}px`;
    card.style.top = `${layout.top(node.depth)}px`;
    this.#cards.set(node.step, card);
    return card;
  }
}
