// Places in a source that worked here, but may behave otherwise on the judge.

/** @import { Cause, Remark } from './protocol.js' */

const C_COMMENTS_AND_LITERALS = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

/** @param {string} source C or C++. Every offset stays as it was. */
export const codeOnly = (source) => source.replace(C_COMMENTS_AND_LITERALS, (token) => token.replace(/./g, ' '));

/** @param {string} code What `codeOnly` gives. Every offset stays as it was. */
export const withoutDirectives = (code) => code.replace(/^[ \t]*#(?:.*\\\n)*.*/gm, (line) => line.replace(/./g, ' '));

/**
 * @param {string} source
 * @param {number} offset
 */
export function placeOf(source, offset) {
  if (offset < 0) return { line: 0, column: 0 };
  const lines = source.slice(0, offset).split('\n');
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

/**
 * @param {string} source
 * @returns {Remark[]}
 */
export function remarkOnLong(source) {
  const wide = /\blong\s+(?:(?:int|unsigned|signed)\s+)*(?:long|double)\b/g;
  const rest = codeOnly(source).replace(wide, (words) => words.replace(/./g, ' '));
  const offset = rest.search(/\blong\b/);
  return offset < 0 ? [] : [{ code: 'narrow-long', cause: ['narrowLong'], ...placeOf(source, offset) }];
}

/**
 * @param {string} source
 * @param {'reads-file' | 'writes-file'} code
 * @param {string} path What a run opened. The source may have joined it from parts.
 * @returns {Remark}
 */
export function remarkOnFile(source, code, path) {
  const name = path.split(/[\\/]/).at(-1) || path;
  const uncommented = source.replace(/^[ \t]*(?:\/\/|# ).*/gm, (comment) => ' '.repeat(comment.length));
  const cause = /** @type {Cause} */ ([code === 'reads-file' ? 'readsFile' : 'writesFile', { name }]);
  return { code, cause, ...placeOf(source, uncommented.indexOf(name)) };
}
