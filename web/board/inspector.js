// Shows the pile on a cell enlarged, for a pointer, a tap or the Enter key.

import { byId, element } from '../lib/dom.js';
import { say } from '../lib/language.js';
import { clamp } from './motions.js';
import { pileAt } from './poses.js';
import { pieceSwatch } from './swatch.js';

/** @import { Cell, Piece } from '../client/protocol.js' */
/** @import { BoardView } from './view.js' */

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
  const isEnd = count > 1 && (index === 0 || index === count - 1);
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
    card.hidden = pile.length === 0;
    if (!board || !inspected || card.hidden) return;
    const place = say('cell', { row: inspected.row + 1, col: inspected.col + 1 });
    const { scene, cell, left, top } = board;
    const size = Math.round(Math.max(38, cell * 0.5));
    const rows = pile.map((piece, index) => pieceRow(piece, index, pile.length, size));
    card.replaceChildren(element('p', '', place), element('ol', '', ...rows));

    const onRight = inspected.col < scene.ground.cols / 2;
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
    const cells = view.boards.flatMap(({ scene }, side) =>
      scene.pieces.filter((piece) => piece.level === 0 && !piece.gone).map(({ row, col }) => ({ row, col, side })),
    );
    inspect(cells[cells.findIndex((cell) => sameCell(cell, inspected)) + 1]);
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
  view.addEventListener('scene', render);
}
