// As much of Node's Buffer as reading input and writing output takes.

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Buffer extends Uint8Array {
  /**
   * @param {any} content
   * @returns {any}
   */
  static from(content) {
    return new Buffer(typeof content === 'string' ? encoder.encode(content) : content);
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

  toString(_encoding = 'utf8', start = 0, end = this.length) {
    return decoder.decode(this.subarray(start, end));
  }
}

/** @param {unknown} chunk */
export function textOf(chunk) {
  if (typeof chunk === 'string') return chunk;
  if (chunk instanceof Uint8Array) return decoder.decode(chunk);
  // Node is as strict, and printing a number this way is a well-known runtime error.
  throw new TypeError(`The data must be of type string or an instance of Buffer. Received type ${typeof chunk}`);
}
