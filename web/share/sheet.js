// What every saved picture has: a background, a heading and wrapped text. Lengths are in CSS pixels.

import { freshPen } from '../board/canvas.js';
import { palette } from '../board/palette.js';
import { wordsOf } from '../lib/sentence.js';
import { say } from './phrases.js';

/** @import { Pen } from '../board/canvas.js' */
/** @import { Problem } from '../client/protocol.js' */

/** The width of a blog's column. */
export const BLOG_WIDTH = 700;
/** Image pixels per CSS pixel, in a PNG. */
export const PIXEL_RATIO = 2;
export const MARGIN = 24;
export const HEADING_HEIGHT = 44;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {{ width: number, height: number, ratio: number }} size
 * @param {Pick<Problem, 'id' | 'title'>} problem
 * @param {string} remark Stands at the right of the heading.
 */
export function startSheet(canvas, { width, height, ratio }, problem, remark) {
  const { panel, ink, muted, font } = palette();
  const pen = freshPen(canvas, width, height, ratio);
  pen.fillStyle = panel;
  pen.fillRect(0, 0, width, height);
  const baseline = HEADING_HEIGHT - 12;
  Object.assign(pen, { font: `700 15px ${font}`, textAlign: 'left', fillStyle: ink });
  pen.fillText(`${problem.id} ${problem.title}`, MARGIN, baseline);
  Object.assign(pen, { font: `500 13px ${font}`, textAlign: 'right', fillStyle: muted });
  pen.fillText([remark, say('name')].filter(Boolean).join(' · '), width - MARGIN, baseline);
  pen.textAlign = 'center';
  return pen;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {Promise<Blob>}
 */
export const pngOf = (canvas) =>
  new Promise((resolve, reject) =>
    canvas.toBlob((made) => (made ? resolve(made) : reject(new Error(say('tooLarge'))))),
  );

/**
 * @param {Pen} pen
 * @param {string} text
 * @param {number} width
 */
function wrap(pen, text, width) {
  /** @type {string[]} */
  const lines = [];
  for (const word of wordsOf(text)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && pen.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/**
 * Balances the lines' lengths, so that no word is left alone on the last line.
 * @param {Pen} pen
 * @param {string} text
 * @param {number} width
 */
export function wrapEvenly(pen, text, width) {
  const { length } = wrap(pen, text, width);
  for (let narrower = pen.measureText(text).width / length; narrower < width; narrower += 20) {
    const lines = wrap(pen, text, narrower);
    if (lines.length === length) return lines;
  }
  return wrap(pen, text, width);
}
