// Shows the number and the pieces on a cell enlarged, for a pointer, a tap or the Enter key.

import { byId, element } from '../lib/dom.js';
import { say } from '../lib/language.js';
import { numberAt, tileAt } from './draw-ground.js';
import { clamp } from './easing.js';
import { pileAt } from './poses.js';
import { pieceSwatch, swatchOf } from './swatch.js';

/** @import { Cell, Piece } from '../client/protocol.js' */
/** @import { BoardView } from './view.js' */

const MOST_LISTED = 10;

/** @typedef {Cell & { side: number }} Spot A cell of the first board, or of the one beside it. */

/**
 * @param {Spot | undefined} a
 * @param {Spot | undefined} b
 */
const sameCell = (a, b) => a?.side === b?.side && a?.row === b?.row && a?.col === b?.col;

/**
 * @param {Piece} piece
 * @param {number} index From the top.
 * @param {number} count
 * @param {number} size
 */
function pieceRow(piece, index, count, size) {
  const isEnd = piece.shape === 'chip' && count > 1 && (index === 0 || index === count - 1);
  const level = isEnd ? say(index === 0 ? 'top' : 'bottom') : '';
  const spoken = `${piece.label} ${piece.facing ? say(piece.facing) : ''} `;
  return element('li', '', pieceSwatch(piece, size), element('span', 'unseen', spoken), level);
}

/**
 * @param {BoardView} view
 * @param {HTMLCanvasElement} canvas
 */
export function attachInspector(view, canvas) {
  const card = byId('inspector', HTMLElement);
  /** @type {Spot | undefined} */
  let inspected;

  function render() {
    const board = inspected && view.boards[inspected.side];
    const pile = board && inspected ? pileAt(board.scene, inspected).reverse() : [];
    const number = board && inspected ? numberAt(board.scene, inspected) : 0;
    card.hidden = pile.length === 0 && number <= 0;
    if (!board || !inspected || card.hidden) return;
    const { scene, cell, left, top, frame } = board;
    const { fromZero, heat } = scene.ground;
    const first = fromZero ? 0 : 1;
    const place = say('cell', { row: inspected.row + first, col: inspected.col + first });
    const size = Math.round(Math.max(38, cell * 0.5));
    const rows = pile.slice(0, MOST_LISTED).map((piece, index) => pieceRow(piece, index, pile.length, size));
    if (pile.length > MOST_LISTED) rows.push(element('li', '', `+${pile.length - MOST_LISTED}`));
    if (number > 0) {
      const swatch = swatchOf({ tile: tileAt(scene.ground, inspected), number, heat }, size) ?? '';
      rows.push(element('li', '', swatch, element('span', number < 1e5 ? 'unseen' : '', String(number))));
    }
    card.replaceChildren(element('p', '', place), element('ol', '', ...rows));

    const onRight = left + inspected.col * cell < frame.x + frame.width / 2;
    const x = left + (onRight ? (inspected.col + 1) * cell + 8 : inspected.col * cell - 8 - card.offsetWidth);
    const y = top + (inspected.row + 0.5) * cell - card.offsetHeight / 2;
    card.style.left = `${clamp(x, canvas.clientWidth - card.offsetWidth)}px`;
    card.style.top = `${clamp(y, canvas.clientHeight - card.offsetHeight)}px`;
  }

  /** @param {PointerEvent} event */
  function spotAt({ offsetX, offsetY }) {
    for (const side of view.boards.keys()) {
      const cell = view.cellAt(offsetX, offsetY, side);
      if (cell) return { ...cell, side };
    }
    return undefined;
  }

  /** @param {Spot | undefined} cell */
  function inspect(cell) {
    if (sameCell(cell, inspected)) return;
    inspected = cell;
    render();
  }

  /** Goes through the occupied cells, and then to none. */
  function inspectNext() {
    const cells = view.boards.flatMap(({ scene }, side) => {
      const standing = scene.pieces.filter((piece) => !piece.gone && (piece.level === 0 || piece.shape !== 'chip'));
      return [...new Map(standing.map(({ row, col }) => [`${row} ${col}`, { row, col, side }])).values()];
    });
    const next = cells[cells.findIndex((cell) => sameCell(cell, inspected)) + 1];
    if (next) view.reveal(next);
    inspect(next);
  }

  canvas.addEventListener('pointermove', (event) => {
    if (event.pointerType === 'mouse') inspect(spotAt(event));
  });
  canvas.addEventListener('pointerleave', (event) => {
    if (event.pointerType === 'mouse') inspect(undefined);
  });
  canvas.addEventListener('pointerup', (event) => {
    const cell = spotAt(event);
    if (event.pointerType !== 'mouse') inspect(sameCell(cell, inspected) ? undefined : cell);
  });
  canvas.addEventListener('keydown', (event) => {
    if (event.key === 'Enter') inspectNext();
    if (event.key === 'Escape') inspect(undefined);
  });
  canvas.addEventListener('blur', () => inspect(undefined));
  for (const type of ['scene', 'fit']) view.addEventListener(type, render);
}
