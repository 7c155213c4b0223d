// A text with an index of its lines.

/** @typedef {{ line: number, column: number }} Place Counts from 1, in code points. */

export class Lines {
  #starts = [0];
  #hasSurrogates;

  /** @param {string} text Its line ends are "\n". */
  constructor(text) {
    this.text = text;
    this.#hasSurrogates = /[\ud800-\udbff]/.test(text);
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.#starts.push(at + 1);
  }

  get count() {
    return this.#starts.length;
  }

  /** @param {number} line Past the last line, the start is the end of the text. */
  startOf(line) {
    return this.#starts[Math.max(0, line - 1)] ?? this.text.length;
  }

  /** @param {number} offset */
  lineAt(offset) {
    // Binary search, as each scroll calls this several times.
    let [low, high] = [0, this.count];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.startOf(middle + 1) <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /**
   * @param {Place} place
   * @returns {[from: number, to: number]} The character there, in UTF-16 units.
   */
  rangeOf({ line, column }) {
    const width = (/** @type {number} */ at) => ((this.text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1);
    // The engine does not count a byte order mark.
    let from = line === 1 && this.text.startsWith('\ufeff') ? 1 : this.startOf(line);
    if (this.#hasSurrogates) for (let passed = 1; passed < column; passed++) from += width(from);
    else from += column - 1;
    return [from, from + width(from)];
  }
}
