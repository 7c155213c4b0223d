// Paints a search's tree as one picture, as wide as a blog's column.

import { at, dot, label, stroke } from '../../board/canvas.js';
import { palette } from '../../board/palette.js';
import { applyChange } from '../../client/changes.js';
import { BLOG_WIDTH, HEADING_HEIGHT, MARGIN, PIXEL_RATIO, startSheet, wrapEvenly } from '../../share/sheet.js';
import { say } from './phrases.js';
import { thumbnails } from './thumbnails.js';

/** @import { Pen } from '../../board/canvas.js' */
/** @import { Problem, Scene } from '../../client/protocol.js' */
/** @import { TreeNode } from '../../client/protocol-search.js' */
/** @import { SearchRun } from './search-run.js' */

/** @typedef {{ nodes: TreeNode[], leftOut: number }} Level */

/** More to a row would make the labels too small to read. */
const MOST_ACROSS = 8;
const MOST_LEVELS = 40;
// In CSS pixels.
const GUTTER = 44;
const COLUMN = (BLOG_WIDTH - GUTTER - 8) / MOST_ACROSS;
const BOARD = 68;
const [EDGE_ROOM, LABEL_ROOM] = [40, 36];
const TEXT_SIZE = 12;

/**
 * A level that is too wide keeps the highlighted path first, and then the nodes that lead somewhere.
 * @param {SearchRun} run
 */
async function levelsOf(run) {
  const { total } = run.replay;
  const moment = run.moment.horizon > 0 ? run.moment : { from: total, horizon: total };
  const [{ widths }, { current, best }] = await Promise.all([run.progress(moment), run.nodes([], moment)]);
  const isWon = best.length > 1;
  const path = isWon ? best : current;
  /** @type {Level[]} */
  const levels = [];
  let columns = [0];
  for (const [depth, width] of widths.slice(0, MOST_LEVELS).entries()) {
    const { nodes: children } = await run.nodes(
      columns.map((column) => [depth, column, column + 1]),
      moment,
    );
    if (children.length === 0) break;
    const rank = (/** @type {TreeNode} */ { column, children, outlook }) =>
      path[depth] === column ? 0 : children.length > 0 ? 1 : outlook === 'idle' ? 3 : 2;
    const nodes = children.sort((a, b) => rank(a) - rank(b)).slice(0, MOST_ACROSS);
    levels.push({ nodes: nodes.sort((a, b) => a.column - b.column), leftOut: width - nodes.length });
    columns = nodes.flatMap((node) => node.children);
  }
  const isWhole = levels.length === widths.filter(Boolean).length && levels.every(({ leftOut }) => leftOut === 0);
  return { levels, path, isWon, isWhole };
}

/**
 * @param {Level | undefined} level
 * @param {number} column
 */
function centreOf(level, column) {
  const nodes = level?.nodes ?? [];
  const place = nodes.findIndex((node) => node.column === column);
  return GUTTER + COLUMN * ((MOST_ACROSS - nodes.length) / 2 + place + 0.5);
}

/**
 * Its origin is the middle of the board's top.
 * @param {Pen} pen
 * @param {TreeNode} node
 * @param {HTMLCanvasElement} board
 * @param {string | undefined} frame The colour round a node of the path.
 */
function drawNode(pen, { move, outlook, label: text }, board, frame) {
  const { ink, muted, danger, panel, line, font } = palette();
  const [width, height] = [board.width / PIXEL_RATIO, board.height / PIXEL_RATIO];
  pen.globalAlpha = outlook === 'idle' || outlook === 'doomed' ? 0.45 : 1;
  pen.drawImage(board, -width / 2, 0, width, height);
  pen.globalAlpha = 1;
  if (frame) {
    pen.beginPath();
    pen.roundRect(-width / 2 - 2, -2, width + 4, height + 4, 5);
    stroke(pen, frame, 3);
  }
  if (move) {
    dot(pen, 0, -6, 10, line);
    dot(pen, 0, -6, 9, panel);
    pen.fillStyle = ink;
    label(pen, move, 0, -6, { size: TEXT_SIZE, font });
  }
  pen.fillStyle = outlook === 'doomed' ? danger : outlook === 'idle' ? muted : ink;
  pen.font = `${frame ? 700 : 400} ${TEXT_SIZE}px ${font}`;
  for (const [i, part] of wrapEvenly(pen, text, COLUMN - 4).entries()) pen.fillText(part, 0, height + 17 + i * 14);
}

/**
 * @param {SearchRun} run
 * @param {Scene} start
 * @param {Pick<Problem, 'id' | 'title'>} problem
 * @param {string} name Of the search.
 */
export async function paintTree(run, start, problem, name) {
  const { levels, path, isWon, isWhole } = await levelsOf(run);
  const { muted, gold, accent, font } = palette();
  const { rows, cols } = start.ground;
  const cell = Math.floor((PIXEL_RATIO * BOARD) / Math.max(rows, cols)) / PIXEL_RATIO;
  const pitch = rows * cell + LABEL_ROOM + EDGE_ROOM;
  const topOf = (/** @type {number} */ depth) => HEADING_HEIGHT + 12 + depth * pitch;
  const height = topOf(levels.length) - EDGE_ROOM + (isWhole ? 8 : 36);
  const canvas = document.createElement('canvas');
  const pen = startSheet(canvas, { width: BLOG_WIDTH, height, ratio: PIXEL_RATIO }, problem, name);
  const thumbnail = thumbnails(cell, PIXEL_RATIO);

  for (const [depth, level] of levels.entries()) {
    const top = topOf(depth);
    pen.fillStyle = muted;
    label(pen, String(depth), MARGIN, top + 8, { size: 14, font });
    if (level.leftOut > 0) label(pen, `+${level.leftOut}`, MARGIN, top + 28, { size: TEXT_SIZE, font, weight: 400 });
    for (const node of level.nodes) {
      const x = centreOf(level, node.column);
      const colour = path[depth] === node.column ? (isWon ? gold : accent) : undefined;
      if (depth > 0) {
        const from = centreOf(levels[depth - 1], node.parent);
        const middle = top - EDGE_ROOM / 2 - 8;
        pen.beginPath();
        pen.moveTo(from, top - EDGE_ROOM);
        pen.bezierCurveTo(from, middle, x, middle - 4, x, top - 14);
        stroke(pen, colour ?? muted, colour ? 3 : 0.8);
      }
      at(pen, x, top, () => drawNode(pen, node, thumbnail(applyChange(start, node.change)), colour));
    }
  }
  pen.fillStyle = muted;
  if (!isWhole) label(pen, say('partOfTree'), BLOG_WIDTH / 2, height - 20, { size: 13, font, weight: 400 });
  return canvas;
}
