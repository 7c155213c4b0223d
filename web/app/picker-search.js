// Finds problems by number, or by title in any language.

/** @param {string} text Decomposed, so that a Korean syllable that is still being typed matches too. */
const folded = (text) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    // A consonant at a syllable's end may turn out to start the next one.
    .replace(/[\u11a8-\u11c2]/g, (final) => INITIALS[final.charCodeAt(0) - 0x11a8] ?? final);

/** The initial consonants that each final consonant is typed with, in Unicode's order. */
const INITIALS =
  'ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ'
    .normalize('NFKD')
    .split(' ');

/** @param {string} query A problem's whole number, as in "14503번" or an address. */
export const numberIn = (query) => /(?<!\d)\d{4,6}(?!\d)/.exec(query.normalize('NFKC'))?.[0];

/**
 * @param {string} query
 * @param {string} id
 * @param {string[]} titles
 */
export function matches(query, id, titles) {
  const names = [id, ...titles].map(folded);
  return (
    numberIn(query) === id || query.split(/\s+/).every((word) => names.some((name) => name.includes(folded(word))))
  );
}
