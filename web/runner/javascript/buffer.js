// The part of Node's Buffer that input and output need.

import { giveUp } from './missing.js';

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** These agree on ASCII, which is what an input holds. */
const PLAIN_ENCODING = /^(utf-?8|ascii|latin1|binary)$/i;

/** @param {unknown} encoding */
function checkEncoding(encoding) {
  if (typeof encoding !== 'string' || PLAIN_ENCODING.test(encoding)) return;
  if (!/^(hex|base64(url)?|ucs-?2|utf-?16le)$/i.test(encoding)) throw new TypeError(`Unknown encoding: ${encoding}`);
  giveUp('missing', { name: `Buffer (${encoding})` });
}

export class Buffer extends Uint8Array {
  /** @param {any[]} given */
  constructor(...given) {
    if (typeof given[0] === 'string') {
      checkEncoding(given[1]);
      given = [encoder.encode(given[0])];
    }
    super(.../** @type {[number]} */ (given));
  }

  /**
   * @param {any[]} given
   * @returns {any}
   */
  static from(...given) {
    return new Buffer(...given);
  }

  /** @param {number} size */
  static alloc(size, fill = 0) {
    return new Buffer(size).fill(fill);
  }

  /** @param {number} size */
  static allocUnsafe(size) {
    return new Buffer(size);
  }

  /** @param {Uint8Array[]} parts */
  static concat(parts) {
    return Buffer.from(parts.flatMap((part) => [...part]));
  }

  /** @param {unknown} value */
  static isBuffer(value) {
    return value instanceof Buffer;
  }

  /** @param {string} text */
  static byteLength(text) {
    return encoder.encode(text).length;
  }

  toString(encoding = 'utf8', start = 0, end = this.length) {
    checkEncoding(encoding);
    return decoder.decode(this.subarray(start, end));
  }

  /** @type {(start?: number, end?: number) => any} Unlike an array's, it shares the bytes. */
  slice(start, end) {
    return this.subarray(start, end);
  }
}

// Node's versions also take a string or a Buffer, which Uint8Array's would silently get wrong.
for (const name of /** @type {const} */ (['fill', 'includes', 'indexOf', 'lastIndexOf'])) {
  const inherited = Uint8Array.prototype[name];
  /** @this {Buffer} @param {unknown} value @param {unknown[]} rest */
  function withOneByte(value, ...rest) {
    const bytes = typeof value === 'string' ? encoder.encode(value) : value;
    if (!(bytes instanceof Uint8Array)) return Reflect.apply(inherited, this, [value, ...rest]);
    if (bytes.length !== 1) giveUp('missing', { name: `Buffer.${name}` });
    return Reflect.apply(inherited, this, [bytes[0], ...rest]);
  }
  Object.defineProperty(Buffer.prototype, name, { value: withOneByte, configurable: true, writable: true });
}

/** @param {unknown} chunk */
export function textOf(chunk) {
  if (typeof chunk === 'string') return chunk;
  if (chunk instanceof Uint8Array) return decoder.decode(chunk);
  // Node is as strict, and printing a number this way is a well-known runtime error.
  throw new TypeError(`The data must be of type string or an instance of Buffer. Received type ${typeof chunk}`);
}
