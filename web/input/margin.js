// Draws the line numbers beside the text box, and the marks on errors behind it.

import { byId, element } from '../lib/dom.js';

/** @import { Excerpt } from './excerpt.js' */
/** @import { Lines, Place } from './lines.js' */

/** Further along a line than this, only the line is marked, as laying out the rest would be slow. */
const MARKED_LENGTH = 40_000;

/** @param {HTMLTextAreaElement} area */
export const lineHeightOf = (area) => Number.parseFloat(getComputedStyle(area).lineHeight);

/**
 * An invisible copy of the line puts the mark under the right character.
 * @param {Lines} lines
 * @param {Excerpt} excerpt
 * @param {Place} place
 */
function markedLine(lines, excerpt, place) {
  const [from, to] = lines.rangeOf(place);
  const start = Math.max(excerpt.from, lines.startOf(place.line));
  if (from < start || from > excerpt.to || from - start > MARKED_LENGTH) return element('div', '');
  const mark = element('mark', '', lines.text.slice(from, to).trim() || ' ');
  return element('div', '', element('span', '', lines.text.slice(start, from), mark));
}

/**
 * The horizontal offset of a place, in CSS pixels.
 * @param {Lines} lines
 * @param {Excerpt} excerpt
 * @param {Place} place
 */
export function indentOf(lines, excerpt, place) {
  const probe = byId('marks', HTMLElement).appendChild(markedLine(lines, excerpt, place));
  const indent = probe.querySelector('mark')?.offsetLeft ?? 0;
  probe.remove();
  return indent;
}

/**
 * @param {HTMLTextAreaElement} area
 * @param {Lines} lines
 * @param {Excerpt} excerpt
 * @param {Place[]} errors
 */
export function drawMargin(area, lines, excerpt, errors) {
  area.parentElement?.style.setProperty('--digits', String(Math.max(2, String(lines.count).length)));
  const { scrollTop, scrollLeft, clientHeight } = area;
  const height = lineHeightOf(area);
  const topLine = lines.lineAt(excerpt.from);
  const first = topLine + Math.max(0, Math.floor(scrollTop / height) - 1);
  const last = Math.min(first + Math.ceil(clientHeight / height) + 1, lines.lineAt(excerpt.to));
  const placing = (/** @type {number} */ line) => `0 ${(line - topLine) * height - scrollTop}px`;

  const gutter = byId('gutter', HTMLElement);
  gutter.textContent = Array.from({ length: last - first + 1 }, (_, i) => first + i).join('\n');
  gutter.style.translate = placing(first);

  // Only the first error on each line is marked.
  const inView = errors.filter(({ line }, i) => line >= first && line <= last && line !== errors[i - 1]?.line);
  const marks = byId('marks', HTMLElement);
  marks.style.setProperty('--scrolled', `${-scrollLeft}px`);
  marks.replaceChildren(
    ...inView.map((place) => {
      const row = markedLine(lines, excerpt, place);
      row.style.translate = placing(place.line);
      return row;
    }),
  );
}
