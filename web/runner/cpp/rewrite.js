// Small changes to a source, so that what is right under g++ is right here. Every line keeps its number.

import { codeOnly, withoutDirectives } from '../notes.js';

/** @typedef {[offset: number, text: string]} Insertion */

/** An `&` that takes an address, up to the name after it. A cast may come first. */
const ADDRESS_OF = /(?<=(?:[(,=<>?:{+-]|\*\s*\)|\breturn)\s*)&[\s(]*(?=[A-Za-z_])/g;
const NAME = /^\s*(?:\.|->|::)?\s*\w+/;
/** As in `fill(a[0], a[0] + n * m, 0)`, up to the second `a[0]`. */
const WHOLE_GRID = /\(\s*(\w+(?:\[0\])+|\*+\w+)\s*,\s*(?=\1\s*\+)/g;

/** @param {string} source g++ takes a `main` with no type, and clang has no flag for that. */
export function withTypedMain(source) {
  const match = /(?:^|[;}])\s*(?=main\s*\([^()]*\)\s*\{)/.exec(withoutDirectives(codeOnly(source)));
  return match ? insert(source, [[match.index + match[0].length, 'int ']]) : source;
}

/**
 * The bounds checks treat the end of a range, such as `&a[rows][0]` or `&v[size]`, as an access.
 * This lets such an address lie just past the end. One that is further out is still caught.
 * @param {string} source
 */
export function withRangeEnds(source) {
  const code = codeOnly(source);
  const hasContainers = /\b(vector|array)\s*</.test(code);
  // scanf writes to the address that it is given.
  const scans = Array.from(code.matchAll(/scanf\s*\(/g), ({ 0: call, index }) => ({
    from: index,
    to: pastClosing(code, index + call.length - 1),
  }));
  /** @type {Insertion[]} */
  const insertions = [];
  for (const { 0: sign, index } of code.matchAll(ADDRESS_OF)) {
    if (scans.some(({ from, to }) => from < index && index < to)) continue;
    const start = index + sign.length;
    const subscripts = lastSubscripts(code, start);
    const last = subscripts.at(-1);
    if (!last) continue;
    if (hasContainers) insertions.push([start, '__noripan_or_end(']);
    // clang checks a row in parentheses as an address, not as an access.
    const firstZero = Math.max(subscripts.findLastIndex(({ isZero }) => !isZero) + 1, 1);
    for (const { offset } of subscripts.slice(firstZero)) insertions.push([start, '('], [offset, ')']);
    if (hasContainers) insertions.push([last.offset, ','], [last.end, ')']);
  }
  // A unary plus makes the first row a plain pointer.
  for (const { 0: call, index } of code.matchAll(WHOLE_GRID)) insertions.push([index + call.length, '+']);
  return insert(source, insertions);
}

/**
 * @param {string} code
 * @param {number} at Where an expression such as `a.b[i][j]` starts.
 * @returns {{ offset: number, end: number, isZero: boolean }[]} The subscripts that it ends with.
 */
function lastSubscripts(code, at) {
  let subscripts = [];
  for (;;) {
    const rest = code.slice(at);
    const name = NAME.exec(rest)?.[0];
    if (name) {
      subscripts = [];
      at += name.length;
    } else if (/^\s*\[/.test(rest)) {
      const end = pastClosing(code, code.indexOf('[', at));
      subscripts.push({ offset: at, end, isZero: /^\s*\[\s*0\s*\]/.test(rest) });
      at = end;
    } else {
      return /^[\s)]*(?:\.|->)|^\s*\(/.test(rest) ? [] : subscripts;
    }
  }
}

/**
 * @param {string} code
 * @param {number} at An opening bracket.
 */
function pastClosing(code, at) {
  let depth = 0;
  do {
    const char = code.charAt(at++);
    if ('(['.includes(char)) depth++;
    if (')]'.includes(char)) depth--;
  } while (depth > 0 && at < code.length);
  return at;
}

/**
 * @param {string} source
 * @param {Insertion[]} insertions Those at one offset keep their order.
 */
function insert(source, insertions) {
  const sorted = insertions.toSorted(([a], [b]) => a - b);
  return sorted.reduceRight((text, [offset, added]) => text.slice(0, offset) + added + text.slice(offset), source);
}
