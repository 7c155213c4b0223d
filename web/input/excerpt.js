// Chooses the part of a long text to put in the box. Laying out all of it would take seconds on each change.

/** @import { Lines } from './lines.js' */

/** @typedef {{ from: number, to: number }} Excerpt Offsets into the text. */

const WHOLE = { lines: 5000, length: 200_000 };
const PART = { lines: 1000, length: 40_000 };

/** @param {Lines} lines */
export const isLong = (lines) => lines.count > WHOLE.lines || lines.text.length > WHOLE.length;

/**
 * A long text is cut into fixed parts: at line starts, unless a line is itself too long.
 * @param {Lines} lines
 * @param {number} offset
 * @returns {Excerpt} The part that holds the offset.
 */
export function excerptAround(lines, offset) {
  const { text } = lines;
  if (!isLong(lines)) return { from: 0, to: text.length };
  for (let from = 0, line = 1; ; ) {
    let to = Math.min(lines.startOf(line + PART.lines), from + PART.length);
    const lineStart = text.lastIndexOf('\n', to - 1) + 1;
    if (to < text.length && lineStart > from) to = lineStart;
    else if (/[\udc00-\udfff]/.test(text.charAt(to))) to++;
    if (offset < to || to >= text.length) return { from, to };
    from = to;
    while (line < lines.count && lines.startOf(line + 1) <= from) line++;
  }
}
