// Reads clang's messages.

import { GCC_ONLY_HEADERS } from './gcc-headers.js';
import { includesOf, isInStd } from './includes.js';

/** @import { Cause, BuildError, Remark } from '../protocol.js' */
/** @import { Place } from '../runtime.js' */

const DIAGNOSTIC = /^(\S+?):(\d+):(\d+): (?:fatal )?(error|warning|note): (.*)/gm;
const SHOWN_LINES = 100;
const SHOWN_PLACES = 20;
const SOURCE = /^main\.c(pp)?$/;

/** @type {(name: string) => Cause} */
const missing = (name) => ['missing', { name }];

/**
 * Errors that the judge's g++ would not give. Each pattern matches only names that exist there.
 * @type {[sign: RegExp, cause: (match: string, source: string) => Cause | false][]}
 */
const BROWSER_LIMITS = [
  [/error: '(.*)' file not found/, (name) => GCC_ONLY_HEADERS.has(name) && missing(name)],
  // These headers exist here, but stop with #error.
  [
    /(setjmp|mman|intrin)\.h:.* error: /,
    (part, source) => missing(includesOf(source).find((name) => name.includes(part)) ?? part),
  ],
  [/error: [^'\n]*'?\b(_Find_first|_Find_next|__gnu_cxx|__gnu_pbds|[gs]etrlimit|__float128)\b/, missing],
  // What the C library declares but lacks, and the compiler's own helpers.
  [/undefined symbol: (tmpfile|tmpnam|getpid|getlogin|ualarm|pthread_\w+|__\w+)$/m, missing],
  [/error: (variable-sized object may not be initialized)/, (text) => ['gccOnly', { text }]],
  [/(maximum memory too small|array is too large)/, () => ['tooMuchMemory']],
];

/**
 * @param {string} output
 * @param {string} source
 * @returns {BuildError}
 */
export function buildErrorOf(output, source) {
  /** @type {Place[]} */
  const places = [];
  /** @type {string | undefined} */
  let unplaced;
  for (const { severity, inSource, ...place } of diagnosticsIn(output, source)) {
    // An error inside a header belongs to the line that led there, which a note names.
    if (severity === 'error') unplaced = place.message;
    if (!unplaced || !inSource || severity === 'warning') continue;
    const isNew = places.every(({ line, column }) => line !== place.line || column !== place.column);
    if (isNew) places.push({ ...place, message: unplaced });
    unplaced = undefined;
  }
  for (const [sign, causeOf] of BROWSER_LIMITS) {
    const match = sign.exec(output);
    const cause = match && causeOf(match[1] ?? '', source);
    if (cause) return { kind: 'not-run', output, cause, places };
  }
  return {
    kind: 'compile-error',
    output: output.split('\n', SHOWN_LINES).join('\n'),
    places: places.slice(0, SHOWN_PLACES),
  };
}

/**
 * @param {string} output Of C++17, for a source that only C++20 takes.
 * @param {string} source
 * @returns {Remark}
 */
export function remarkOnStandard(output, source) {
  const { line = 0, column = 0 } = buildErrorOf(output, source).places[0] ?? {};
  return { code: 'needs-cpp20', cause: ['needsCpp20'], line, column };
}

/**
 * @param {string} output Of a compilation that succeeded.
 * @param {string} source
 * @returns {Remark[]}
 */
export function remarksOnReturns(output, source) {
  return diagnosticsIn(output, source)
    .filter(({ inSource, message }) => inSource && message.startsWith('non-void function does not return a value'))
    .map(({ line, column }) => ({ code: 'no-return', cause: ['noReturn'], line, column }));
}

/**
 * These headers declare more names than g++'s, so that a global called `count` or `queue` may be ambiguous only here.
 * A name that is sure to be ambiguous for g++ too is left as the error that it is.
 * @param {string} output
 * @param {string} source
 * @returns {{ source: string, remark: Remark } | undefined} A source in which each such use means the global.
 */
export function resolveClashes(output, source) {
  const lines = source.split('\n');
  const includes = includesOf(source);
  /** @type {Map<string, Place>} */
  const uses = new Map();
  let name = '';
  for (const { severity, inSource, line, column, message } of diagnosticsIn(output, source)) {
    if (severity === 'error') name = /^reference to '(\w+)' is ambiguous/.exec(message)?.[1] ?? '';
    const isUse =
      name && !isInStd(name, includes) && inSource && (severity === 'error' || message.startsWith('expanded from'));
    if (isUse && lines[line - 1]?.startsWith(name, column - 1))
      uses.set(`${line}:${column}`, { line, column, message: name });
  }
  const [first] = uses.values();
  if (!first) return undefined;
  for (const { line, column } of [...uses.values()].sort((a, b) => b.column - a.column)) {
    const text = lines[line - 1] ?? '';
    lines[line - 1] = `${text.slice(0, column - 1)} ::${text.slice(column - 1)}`;
  }
  const { line, column, message } = first;
  return {
    source: lines.join('\n'),
    remark: { code: 'name-clash', cause: ['nameClash', { name: message }], line, column },
  };
}

/**
 * @param {string} output
 * @param {string} source
 */
function diagnosticsIn(output, source) {
  const lines = source.split('\n');
  return Array.from(output.matchAll(DIAGNOSTIC), ([, file = '', row, byte, severity, message = '']) => {
    const line = Number(row);
    const before = new TextEncoder().encode(lines[line - 1]).subarray(0, Number(byte) - 1);
    return {
      severity,
      inSource: SOURCE.test(file),
      line,
      column: new TextDecoder().decode(before).length + 1,
      message,
    };
  });
}
