// Reads a list of whole numbers that the engine has packed as signed varints in base64.

export class Unpacker {
  #bytes;
  #at = 0;

  /** @param {string} [packed] */
  constructor(packed = '') {
    this.#bytes = atob(packed);
  }

  get done() {
    return this.#at >= this.#bytes.length;
  }

  next() {
    let byte = this.#bytes.charCodeAt(this.#at++);
    const isNegative = byte & 1;
    let value = (byte & 127) >> 1;
    // A shift would stop at 32 bits.
    for (let scale = 64; byte > 127; scale *= 128) {
      byte = this.#bytes.charCodeAt(this.#at++);
      value += (byte & 127) * scale;
    }
    return isNegative ? -value - 1 : value;
  }
}

/**
 * @param {string | null} packed Each number as its difference from the one before.
 * @returns {Float64Array}
 */
export function runningTotals(packed) {
  const [numbers, totals] = [new Unpacker(packed ?? ''), new Float64Array(packed?.length ?? 0)];
  let count = 0;
  for (let total = 0; !numbers.done; count++) {
    total += numbers.next();
    totals[count] = total;
  }
  return totals.slice(0, count);
}
