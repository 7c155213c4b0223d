// Which header declares which name in g++ 12. The headers here include each other much more freely.

import { codeOnly, placeOf, withoutDirectives } from '../notes.js';
import { words } from './dialects.js';

/** @import { Remark } from '../protocol.js' */

const STREAMS = 'fstream iomanip iostream istream ostream iterator sstream';

/** A source with any other header gets no warning, as that header may include anything. */
const KNOWN_HEADERS =
  words(`${STREAMS} algorithm array bitset cassert cctype cfloat climits cmath cstdint cstdio cstdlib
  cstring ctime deque functional limits list map memory numeric queue set stack string tuple unordered_map unordered_set
  utility vector assert.h ctype.h limits.h math.h memory.h stdio.h stdlib.h string.h time.h`);

// What follows a name where it is used.
const CALL = /^\s*\(/;
const TEMPLATE = /^\s*</;
const VALUE = /^\s*(?:[^\s=]|==)/;

/** Each row: names, how they are used, and the headers that declare them, the standard one first. */
const LIBRARY = /** @type {[string, RegExp, string][]} */ ([
  ['memset memcpy memmove memcmp strlen strcmp strcpy', CALL, 'cstring memory.h string.h'],
  ['sqrt pow ceil floor', CALL, 'cmath math.h'],
  ['printf scanf', CALL, `cstdio stdio.h bitset string ${STREAMS}`],
  [
    `sort stable_sort reverse rotate unique next_permutation max_element min_element find find_if count count_if
    binary_search upper_bound search partition merge`,
    CALL,
    'algorithm functional',
  ],
  ['accumulate iota', CALL, 'numeric'],
  ['tie make_tuple', CALL, 'tuple functional map memory unordered_map unordered_set'],
  ['tuple', TEMPLATE, 'tuple functional map memory unordered_map unordered_set'],
  ['vector', TEMPLATE, 'vector functional queue'],
  ['deque', TEMPLATE, 'deque queue stack'],
  ['queue priority_queue', TEMPLATE, 'queue'],
  ['array', TEMPLATE, 'array functional'],
  ['unordered_map', TEMPLATE, 'unordered_map functional'],
  ['function', TEMPLATE, 'functional'],
  ...words('bitset list map set stack unordered_set').map((name) => [name, TEMPLATE, name]),
  ['INT_MAX INT_MIN LLONG_MAX LLONG_MIN', VALUE, 'climits limits.h'],
]).flatMap(([names, use, headers]) => words(names).map((name) => ({ name, use, headers: words(headers) })));

const IN_IOSTREAM = words(`left right next prev distance min max fill copy equal move rank swap begin end less greater
  plus minus hash ref pair`);

/** A type before a name: the source may be declaring it. */
const DECLARING = /(?:\b(?!(?:return|else|do|case)\b)\w+|(?<!&)&|[*>])\s*$/;
const OF_SOMETHING_ELSE = /(?:\.|->|(?<!\bstd\s*)::)\s*$/;

/** @param {string} source */
export function includesOf(source) {
  return Array.from(
    codeOnly(source).matchAll(/^[ \t]*#[ \t]*include/gm),
    ({ 0: directive, index }) => /^\s*[<"](.*?)[>"]/.exec(source.slice(index + directive.length))?.[1] ?? '',
  );
}

/**
 * Whether g++ is sure to have the name in std, with these headers and any standard from C++11 on.
 * @param {string} name
 * @param {string[]} includes
 */
export function isInStd(name, includes) {
  const header = IN_IOSTREAM.includes(name) ? 'iostream' : LIBRARY.find((entry) => entry.name === name)?.headers[0];
  return header !== undefined && (includes.includes(header) || includes.includes('bits/stdc++.h'));
}

/**
 * @param {string} source C++ that compiles here.
 * @returns {Remark[]}
 */
export function remarkOnIncludes(source) {
  const includes = includesOf(source);
  if (!includes.every((header) => KNOWN_HEADERS.includes(header))) return [];
  const code = codeOnly(source);
  const missing = LIBRARY.filter(({ headers }) => !headers.some((header) => includes.includes(header)))
    .map(({ name, use, headers }) => ({ name, header: headers[0], offset: firstUse(code, name, use) }))
    .filter(({ offset }) => offset >= 0)
    .sort((a, b) => a.offset - b.offset);
  if (!missing[0]) return [];
  const names = missing.map(({ name }) => name).join(', ');
  const lines = [...new Set(missing.map(({ header }) => `#include <${header}>`))].join(', ');
  return [
    { code: 'missing-include', cause: ['missingInclude', { names, lines }], ...placeOf(source, missing[0].offset) },
  ];
}

/**
 * @param {string} code Without comments and literals.
 * @param {string} name
 * @param {RegExp} use
 * @returns {number} -1 if there is none, or if the name may be the source's own.
 */
function firstUse(code, name, use) {
  if (new RegExp(`#\\s*define\\s+${name}\\b`).test(code)) return -1;
  const plain = withoutDirectives(code);
  let first = -1;
  for (const { index } of plain.matchAll(new RegExp(`\\b${name}\\b`, 'g'))) {
    const before = plain.slice(0, index).trimEnd().slice(-40);
    if (OF_SOMETHING_ELSE.test(before)) continue;
    if (!use.test(plain.slice(index + name.length)) || (use === CALL && DECLARING.test(before))) return -1;
    if (first < 0) first = index;
  }
  return first;
}
