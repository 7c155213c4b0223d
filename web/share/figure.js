// Paints a range of steps as one figure: numbered boards in rows, each over its sentence.

import { at, dot, label } from '../board/canvas.js';
import { Painter, SMALLEST_FULL } from '../board/painter.js';
import { palette } from '../board/palette.js';
import { hasPanel } from '../board/panel.js';
import { pictureOf } from '../player/pictures.js';
import { say } from './phrases.js';
import { BLOG_WIDTH, HEADING_HEIGHT, MARGIN, PIXEL_RATIO, startSheet, wrapEvenly } from './sheet.js';

/** @import { Pen } from '../board/canvas.js' */
/** @import { Frame } from '../player/replay.js' */
/** @import { PosterSource } from './poster.js' */

// In CSS pixels.
const GAP = 14;
const NUMBER_HEIGHT = 30;
const TEXT_SIZE = 14;
const LINE_HEIGHT = 20;
/** Room for the numbers of rows and columns. */
const RULERS = 23;
const TITLES = 30;
/** A board with more columns is hard to read three to a row. */
const NARROW_BOARD = 6;

/** @param {Frame} frame */
function gridFor({ scene, beside }) {
  const { rows, cols, margin = 0 } = scene.ground;
  const across = beside ? 1 : hasPanel(scene) || cols > NARROW_BOARD ? 2 : 3;
  const width = (BLOG_WIDTH - 2 * MARGIN + GAP) / across - GAP;
  const room = width / (beside ? 2 : 1) - RULERS;
  const board = RULERS + Math.min(room * 1.2, (room * (rows + 2 * margin)) / (cols + 2 * margin));
  const height = Math.max(board, hasPanel(scene) ? SMALLEST_FULL.height : 0) + (beside ? TITLES : 0);
  return { across, width: Math.floor(width), height: Math.ceil(height) };
}

/**
 * @param {Pen} pen
 * @param {number} position
 */
function drawNumber(pen, position) {
  const { accent, panel, font } = palette();
  const text = String(position);
  pen.font = `700 ${TEXT_SIZE}px ${font}`;
  const half = Math.max(0, pen.measureText(text).width / 2 - 5);
  for (const x of [-half, half]) dot(pen, x, 0, 12, accent);
  pen.fillRect(-half, -12, 2 * half, 24);
  pen.fillStyle = panel;
  label(pen, text, 0, 0, { size: TEXT_SIZE, font });
}

/**
 * @param {PosterSource} source
 * @param {[Frame, ...Frame[]]} frames
 * @param {number} from The position of the first.
 */
export function paintFigure({ replay, problem }, frames, from) {
  const canvas = document.createElement('canvas');
  const measure = /** @type {Pen} */ (canvas.getContext('2d'));
  const { ink, font } = palette();
  const { across, width, height } = gridFor(frames[0]);
  const textFont = `${TEXT_SIZE}px ${font}`;
  measure.font = textFont;
  const captions = frames.map(({ text }) => wrapEvenly(measure, text || replay.opening || say('atStart'), width - 8));

  const tops = [HEADING_HEIGHT + GAP];
  for (let i = 0; i < frames.length; i += across) {
    const lines = Math.max(...captions.slice(i, i + across).map(({ length }) => length));
    tops.push((tops.at(-1) ?? 0) + NUMBER_HEIGHT + height + lines * LINE_HEIGHT + 1.5 * GAP);
  }
  const size = { width: BLOG_WIDTH, height: tops.at(-1) ?? 0, ratio: PIXEL_RATIO };
  const pen = startSheet(canvas, size, problem, say('stepRange', { from, to: from + frames.length - 1 }));
  const painter = new Painter(width, height, PIXEL_RATIO);
  for (const [i, frame] of frames.entries()) {
    at(pen, MARGIN + (i % across) * (width + GAP), tops[Math.floor(i / across)] ?? 0, () => {
      at(pen, width / 2, 12, () => drawNumber(pen, from + i));
      at(pen, 0, NUMBER_HEIGHT, () => painter.paint(pen, pictureOf(frame, replay.titles)));
      Object.assign(pen, { font: textFont, fillStyle: ink });
      for (const [n, line] of (captions[i] ?? []).entries())
        pen.fillText(line, width / 2, NUMBER_HEIGHT + height + (n + 0.9) * LINE_HEIGHT);
    });
  }
  return canvas;
}
