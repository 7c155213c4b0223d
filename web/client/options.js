// Checks the options of the public API, before JSON turns NaN into null or refuses a BigInt.

import { failure } from './client.js';

/** @param {any} value Unlike instanceof, isView also knows the arrays of another frame. */
const isBytes = (value) => ArrayBuffer.isView(value) && /** @type {Uint8Array} */ (value).BYTES_PER_ELEMENT === 1;
/** @param {any} value */
const isNumberOrString = (value) => ['string', 'number', 'bigint'].includes(typeof value);
/** @param {any} value */
const isWhole = (value) => Number.isInteger(value) && value >= 0 && value < 2 ** 63;

const WHOLE = ['a whole number from 0 to 2^63 - 1', '0 이상 2^63 미만의 정수여야'];

/** What each option must be, as a test and in English and Korean. */
const OPTIONS = {
  input: {
    accepts: (/** @type {unknown} */ value) => typeof value === 'string' || isBytes(value),
    must: ['a string or a Uint8Array', '문자열이나 Uint8Array여야'],
  },
  lang: {
    accepts: (/** @type {unknown} */ value) => typeof value === 'string',
    must: ['a string, such as "ko"', '"ko" 같은 문자열이어야'],
  },
  problem: { accepts: isNumberOrString, must: ['a number or a string', '숫자나 문자열이어야'] },
  answer: { accepts: isNumberOrString, must: ['a number or a string', '숫자나 문자열이어야'] },
  seed: { accepts: isWhole, must: WHOLE },
  from: { accepts: isWhole, must: WHOLE },
  count: { accepts: (/** @type {unknown} */ value) => isWhole(value) || value === Infinity, must: WHOLE },
};

/**
 * Returns `lang` and the named options as the engine takes them. Only `input` cannot be left out.
 * @param {any} options
 * @param {(keyof typeof OPTIONS)[]} names
 */
export function checkOptions(options, ...names) {
  /** @type {Record<string, any>} */
  const checked = {};
  for (const name of /** @type {typeof names} */ (['lang', ...names])) {
    const [value, { accepts, must }] = [options?.[name] ?? undefined, OPTIONS[name]];
    if (value === undefined && name !== 'input') continue;
    if (!accepts(value)) {
      const words = [`${name} must be ${must[0]}`, `${name} 값은 ${must[1]} 합니다`];
      throw failure('bad-request', checked.lang, { words });
    }
    checked[name] = accepts === isNumberOrString ? String(value) : value;
  }
  return checked;
}
