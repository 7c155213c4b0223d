// Sets a sentence in lines without breaking the name of a cell, such as "(1, 2)" or "1행 2열".

import { element } from './dom.js';

const CELL = /(\(-?\d+, -?\d+\)|-?\d+행 -?\d+열)/;
const WORD = new RegExp(`(?:${CELL.source}|\\S)+`, 'g');

/** @type {(text: string) => string[]} A line may break only between these. */
export const wordsOf = (text) => text.match(WORD) ?? [];

/**
 * Leaves equal text alone, so that a live region does not repeat it.
 * @param {Element} target
 * @param {string} text
 */
export function setSentence(target, text) {
  if (target.textContent === text) return;
  const parts = text.split(CELL).map((part, i) => (i % 2 ? element('span', 'unbroken', part) : part));
  target.replaceChildren(text && element('span', '', ...parts));
}
