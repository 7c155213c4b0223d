// Turns pointer and keyboard input on the board into strokes, and highlights the current cell.

import { clamp } from '../../board/easing.js';
import { element, isTyping } from '../../lib/dom.js';
import { Stroke } from './stroke.js';

/** @import { BoardView } from '../../board/view.js' */
/** @import { Cell } from '../../client/protocol.js' */

/** @type {Record<string, [down: number, across: number]>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export class BoardInput {
  marker = element('div', 'edit-marker');
  /** The current cell, shared by the keyboard and the pointer. @type {Cell} */
  cell = { row: 1, col: 1 };
  /** @type {'pointer' | 'keyboard' | undefined} */
  device;
  /** @type {Stroke | undefined} */
  #stroke;
  #board;
  #handlers;

  /**
   * @param {BoardView} board
   * @param {object} handlers
   * @param {(stroke: Stroke) => void} handlers.began
   * @param {() => void} handlers.keyMoved The keyboard has reached a cell without dragging.
   */
  constructor(board, handlers) {
    this.#board = board;
    this.#handlers = handlers;
  }

  /** @param {AbortSignal} signal Removes the listeners. */
  attach(signal) {
    const { canvas } = this.#board;
    /**
     * @template {keyof HTMLElementEventMap} Type
     * @param {Type} type
     * @param {(event: HTMLElementEventMap[Type]) => void} listener
     */
    const on = (type, listener) => canvas.addEventListener(type, listener, { signal });
    on('pointerdown', (event) => this.#press(event));
    on('pointermove', (event) => event.isPrimary && this.#move(event));
    on('pointerup', (event) => event.isPrimary && this.#release());
    on('pointercancel', () => this.#cancel());
    // Chrome would take a quick stroke for a fling, and swallow the next tap to stop it.
    on('touchmove', (event) => {
      if (this.#stroke && event.touches.length === 1 && event.cancelable) event.preventDefault();
    });
    on('pointerleave', () => this.device === 'pointer' && this.#show(undefined));
    on('focus', () => canvas.matches(':focus-visible') && this.#show('keyboard'));
    on('blur', () => this.#reset());
    on('keyup', ({ key }) => key === 'Shift' && this.device === 'keyboard' && this.#release());
    // Captured, because the player uses the same keys.
    document.addEventListener('keydown', (event) => this.#key(event), { signal, capture: true });
    for (const type of ['scene', 'fit']) this.#board.addEventListener(type, () => this.#show(this.device), { signal });
    signal.addEventListener('abort', () => this.#reset());
    this.#show(undefined);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const cell = this.#board.cellAt(event.offsetX, event.offsetY);
    if (!cell || !event.isPrimary || event.button !== 0) return;
    this.#board.canvas.setPointerCapture(event.pointerId);
    this.#release();
    this.cell = cell;
    this.#show('pointer');
    this.#begin();
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [board] = this.#board.boards;
    if (!board || (this.#stroke && this.device === 'keyboard')) return;
    const { cell, left, top } = board;
    const { x, y } = this.#board.canvas.getBoundingClientRect();
    for (const { clientX, clientY } of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const [row, col] = [Math.floor((clientY - y - top) / cell), Math.floor((clientX - x - left) / cell)];
      this.#stroke?.reach({ row, col });
    }
    const under = this.#board.cellAt(event.clientX - x, event.clientY - y);
    this.cell = under ?? this.cell;
    this.#show(under && 'pointer');
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, target } = event;
    const { canvas } = this.#board;
    const inList = target instanceof Element && target.closest('[role="listbox"]');
    if (event.ctrlKey || event.metaKey || isTyping(event) || inList) return;
    const arrow = ARROWS[key];
    if (key === 'Escape') {
      this.#cancel();
    } else if (arrow && !(this.#stroke && this.device !== 'keyboard')) {
      event.preventDefault();
      canvas.focus();
      this.#moveByKey(arrow, event.shiftKey);
    } else if ((key === ' ' || key === 'Enter') && target === canvas) {
      event.preventDefault();
      if (event.repeat || this.#stroke) return;
      this.#show('keyboard');
      this.#begin();
      this.#release();
    }
  }

  /**
   * @param {[down: number, across: number]} arrow
   * @param {boolean} drags
   */
  #moveByKey([down, across], drags) {
    if (!drags) this.#release();
    else if (!this.#stroke) this.#begin();
    this.cell = { row: this.cell.row + down, col: this.cell.col + across };
    this.#show('keyboard');
    this.#board.reveal(this.cell);
    if (this.#stroke) this.#stroke.reach(this.cell);
    else this.#handlers.keyMoved();
  }

  #begin() {
    this.#stroke = new Stroke(this.cell);
    this.#handlers.began(this.#stroke);
  }

  #release() {
    this.#stroke?.end();
    this.#stroke = undefined;
  }

  #cancel() {
    this.#stroke?.cancel();
    this.#stroke = undefined;
  }

  #reset() {
    this.#release();
    this.#show(undefined);
  }

  /** @param {BoardInput['device']} device Without one, no cell is marked. */
  #show(device) {
    const [board] = this.#board.boards;
    this.device = device;
    this.marker.hidden = !device || !board;
    if (!board) return;
    const { cell, left, top, scene } = board;
    const { rows, cols } = scene.ground;
    this.cell = { row: clamp(this.cell.row, rows - 1), col: clamp(this.cell.col, cols - 1) };
    this.marker.style.width = `${cell}px`;
    this.marker.style.translate = `${left + this.cell.col * cell}px ${top + this.cell.row * cell}px`;
  }
}
