// The positions of a tree's nodes, in CSS pixels. Each level is given its final width from the start,
// so that no node moves as the tree grows. The winning path runs straight down; without one, the levels are centred.

import { snap } from '../../board/canvas.js';

/** @import { Place, Search, Span } from '../../client/protocol-search.js' */

/** The longer side of a small board. */
const BOARD = 70;
const COLUMN = 84;
/** Above a board for the edges, and below it for its label. */
const [EDGE_ROOM, LABEL_ROOM] = [36, 24];
const TOP = 10;

export class Layout {
  /** The side of a small board's cell. */
  cell;
  nodeWidth = COLUMN - 4;
  nodeHeight;
  width;
  /** Each level's indent, in columns. */
  #indents;

  /**
   * @param {Pick<Search, 'breadths' | 'spine'>} search
   * @param {{ rows: number, cols: number }} ground
   */
  constructor({ breadths, spine }, { rows, cols }) {
    const axes = breadths.map((breadth, depth) => spine[depth] ?? (breadth - 1) / 2);
    const axis = Math.max(...axes);
    this.#indents = axes.map((own) => axis - own);
    this.width = COLUMN * Math.max(...breadths.map((breadth, depth) => breadth + (this.#indents[depth] ?? 0)));
    this.cell = snap(BOARD / Math.max(rows, cols));
    this.nodeHeight = Math.ceil(rows * this.cell) + LABEL_ROOM;
  }

  get pitch() {
    return this.nodeHeight + EDGE_ROOM;
  }

  /** @param {number} levels */
  height(levels) {
    return this.top(levels) - EDGE_ROOM + TOP;
  }

  /** @param {number} depth */
  top(depth) {
    return TOP + depth * this.pitch;
  }

  /** @param {Place} place */
  centre({ depth, column }) {
    return ((this.#indents[depth] ?? 0) + column + 0.5) * COLUMN;
  }

  /**
   * @param {number} depth
   * @param {number} x
   */
  columnAt(depth, x) {
    return Math.round((x - this.centre({ depth, column: 0 })) / COLUMN);
  }

  /**
   * The nodes in a rectangle, and one more on each side.
   * @param {{ left: number, top: number, width: number, height: number }} view
   * @returns {Span[]}
   */
  spans({ left, top, width, height }) {
    const first = Math.max(0, Math.floor((top - TOP) / this.pitch) - 1);
    const end = Math.min(this.#indents.length, Math.ceil((top + height) / this.pitch) + 1);
    return Array.from({ length: Math.max(0, end - first) }, (_, i) => {
      const depth = first + i;
      return [depth, this.columnAt(depth, left) - 1, this.columnAt(depth, left + width) + 2];
    });
  }

  /**
   * An SVG path from the bottom of a node to the top of its child.
   * @param {number} depth The child's.
   * @param {number} parent
   * @param {number} column
   */
  edge(depth, parent, column) {
    const [from, to] = [this.centre({ depth: depth - 1, column: parent }), this.centre({ depth, column })];
    const [start, end] = [this.top(depth) - EDGE_ROOM, this.top(depth) - 6];
    const middle = (start + end) / 2;
    return `M${from} ${start}C${from} ${middle} ${to} ${middle - 6} ${to} ${end}`;
  }
}
