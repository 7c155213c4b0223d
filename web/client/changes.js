// Builds scenes from the changes that engine/internal/wire/change.go writes. What has not changed stays the same
// object, which saves memory and tells the board what it need not draw again.

import { Unpacker } from './packed.js';

/** @import { Change, Ground, Mark, PackedList, Piece, Scene, Tile } from './protocol.js' */

/** @type {(a: unknown, b: unknown) => boolean} */
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * @param {Ground} ground
 * @param {PackedList<Tile>} tiles
 * @returns {Ground}
 */
function withTiles(ground, { kinds: used = [], packed }) {
  const kinds = [...ground.kinds, ...used.filter((tile) => !ground.kinds.some((kind) => isSame(kind, tile)))];
  const indexes = used.map((tile) => kinds.findIndex((kind) => isSame(kind, tile)));
  const cells = new Uint16Array(ground.rows * ground.cols);
  cells.set(ground.cells);
  for (let runs = new Unpacker(packed), end = 0; !runs.done; ) {
    const from = end + runs.next();
    end = from + runs.next();
    cells.fill(indexes[runs.next()] ?? 0, from, end);
  }
  return { ...ground, kinds, cells };
}

/**
 * @param {Int32Array[]} before
 * @param {number} cols
 * @param {string} packed
 */
function withNumbers(before, cols, packed) {
  const rows = [...before];
  for (let runs = new Unpacker(packed), at = 0; !runs.done; ) {
    at += runs.next();
    for (const end = at + runs.next(); at < end; at++) {
      const index = Math.floor(at / cols);
      let row = /** @type {Int32Array} */ (rows[index]);
      if (row === before[index]) row = rows[index] = row.slice();
      row[at % cols] = runs.next();
    }
  }
  return rows;
}

/**
 * @param {Piece[]} before
 * @param {PackedList<Piece>} list
 */
function piecesOf(before, { kinds = [], packed, labels = [] }) {
  const pieces = [];
  // A copy that gains no field afterwards is many times quicker to make.
  const blanks = kinds.map((kind) => ({ size: undefined, ...kind }));
  for (let numbers = new Unpacker(packed), sent = 0; !numbers.done; ) {
    const index = numbers.next();
    if (index >= 0) {
      pieces.push(/** @type {Piece} */ (before[index]));
      continue;
    }
    const piece = /** @type {Piece} */ ({ ...blanks[numbers.next()] });
    piece.id = numbers.next();
    piece.row = numbers.next();
    piece.col = numbers.next();
    piece.level = numbers.next();
    piece.label = labels[sent++] ?? '';
    piece.size = numbers.next() || undefined;
    pieces.push(piece);
  }
  return pieces;
}

/** @param {PackedList<Mark>} list */
function marksOf({ kinds = [], packed, labels = [] }) {
  const numbers = new Unpacker(packed);
  const blanks = kinds.map((kind) => ({ cells: undefined, label: undefined, ...kind }));
  return labels.map((label) => {
    const mark = /** @type {Mark} */ ({ ...blanks[numbers.next()] });
    for (let left = numbers.next(); left > 0; left--) {
      mark.cells ??= [];
      mark.cells.push({ row: numbers.next(), col: numbers.next() });
    }
    if (label) mark.label = label;
    return mark;
  });
}

/**
 * @param {Scene | undefined} before Nothing, if the change holds a whole scene.
 * @param {Change} change
 * @returns {Scene}
 */
export function applyChange(before, change) {
  let { ground, numbers, pieces = [] } = /** @type {Scene} */ (before ?? {});
  if (change.ground) {
    const { tiled, numbered, ...plain } = change.ground;
    ground = { ...plain, kinds: [], cells: [] };
    numbers = numbered ? Array(ground.rows).fill(new Int32Array(ground.cols)) : undefined;
  }
  if (change.tiles) ground = withTiles(ground, change.tiles);
  if (change.numbers && numbers) numbers = withNumbers(numbers, ground.cols, change.numbers);
  if (change.pieces) pieces = piecesOf(pieces, change.pieces);
  const { marks = {}, counters = [], focus } = change;
  const inset = change.inset && {
    title: change.inset.title,
    scene: applyChange(before?.inset?.scene, change.inset.change),
  };
  return { ground, numbers, pieces, marks: marksOf(marks), counters, inset, focus };
}

/** @type {(a: Ground, b: Ground) => boolean} */
function isSameGround({ kinds, cells, ...plain }, { kinds: otherKinds, cells: otherCells, ...otherPlain }) {
  if (!isSame(plain, otherPlain) || cells.length !== otherCells.length) return false;
  const indexes = kinds.map((kind) => otherKinds.findIndex((other) => isSame(kind, other)));
  for (let i = 0; i < cells.length; i++) if (indexes[cells[i] ?? 0] !== otherCells[i]) return false;
  return true;
}

/** @type {(a: Int32Array, b: Int32Array) => boolean} */
function isSameRow(a, b) {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return a.length === b.length;
}

/**
 * @param {Change} whole
 * @param {Scene} [like] Its ground and its rows of numbers are used again where they are equal.
 */
export const sceneOf = (whole, like) => share(applyChange(undefined, whole), like);

/** @type {(scene: Scene, like: Scene | undefined) => Scene} */
function share(scene, like) {
  if (!like) return scene;
  if (isSameGround(scene.ground, like.ground)) scene.ground = like.ground;
  scene.numbers = scene.numbers?.map((row, i) => {
    const old = like.numbers?.[i];
    return old && isSameRow(row, old) ? old : row;
  });
  if (scene.inset) share(scene.inset.scene, like.inset?.scene);
  return scene;
}
