// The languages of the editor, and telling which one a source is in.

/** @typedef {keyof typeof LANGUAGES} Language */

/** `signs` match code that the other languages have only in comments and strings. */
const LANGUAGES = {
  cpp: {
    extension: /\.(c|cc|cpp|cxx|c\+\+)$/i,
    signs: [
      /^ ?# ?include\b/m,
      /\busing namespace\b|\bstd::/,
      /^ ?(int|void|signed) main ?\(/m,
      /\bscanf ?\(|\bcin ?>>/,
    ],
  },
  python: {
    extension: /\.py$/i,
    signs: [
      /^ ?def \w+ ?\(.*:/m,
      /^ ?(from [\w.]+ import\b|import \w+(, ?\w+)*( as \w+)? ?$)/m,
      /^ ?(for .+ in |if |elif |while ).*: ?$/m,
      /(?<![.\w])print ?\(.*\) ?$/m,
      /\bsys\.stdin\b|\bmap ?\( ?int ?,|\bint ?\( ?input\b|\bin range ?\(/,
    ],
  },
  javascript: {
    extension: /\.[cm]?js$/i,
    signs: [
      /\brequire ?\(|^ ?import .* from /m,
      /\bconsole\.(log|error)\b|\bprocess\.(std|exit|platform)/,
      /\b(const|let) (\w+|\[.*\]|\{.*\}) (=|of)/,
      /\bfunction\b[ \w]*\(|=>|[=!]==/,
    ],
  },
  java: {
    extension: /\.java$/i,
    signs: [/^ ?import java\b/m, /\bstatic void main\b/, /\bSystem\.(in|out|err)\b/, /\bpublic class\b/],
  },
};

export const LANGUAGE_IDS = /** @type {Language[]} */ (Object.keys(LANGUAGES));

const COMMENT_OR_STRING = /"""[\s\S]*?"""|\/\*[\s\S]*?\*\/|(?<!\S)\/\/.*|#(?! ?include).*|"[^"\n]*"|'[^'\n]*'/g;
/** Detection runs on each keystroke, so it reads a limited amount. */
const [MOST_LINES, LONGEST_LINE] = [1000, 200];

/** @param {string} source */
function codeOnly(source) {
  const lines = source.split('\n', MOST_LINES).map((line) => line.slice(0, LONGEST_LINE));
  return lines
    .join('\n')
    .replace(COMMENT_OR_STRING, ' ')
    .replace(/[^\S\n]+/g, ' ');
}

/**
 * @param {string} source
 * @returns {Language | undefined} Nothing unless one has more signs than any other.
 */
export function detectLanguage(source) {
  const code = codeOnly(source);
  const [best, next] = LANGUAGE_IDS.map((id) => ({
    id,
    score: LANGUAGES[id].signs.filter((sign) => sign.test(code)).length,
  })).sort((a, b) => b.score - a.score);
  return best && next && best.score > next.score ? best.id : undefined;
}

/** @param {string} name */
export const languageOfFile = (name) => LANGUAGE_IDS.find((id) => LANGUAGES[id].extension.test(name));
