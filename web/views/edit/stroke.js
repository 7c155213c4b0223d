// The cells of one drag across the board.

/** @import { Cell } from '../../client/protocol.js' */

export class Stroke {
  #cells;
  #last;
  #ended = false;
  #fresh = true;
  #wake = () => {};

  /** @param {Cell} cell */
  constructor(cell) {
    this.#cells = [cell];
    this.#last = cell;
  }

  /** @param {Cell} to May be off the board. The cells between are filled in, as a fast pointer skips some. */
  reach(to) {
    const from = this.#last;
    const [rows, cols] = [Math.abs(to.row - from.row), Math.abs(to.col - from.col)];
    for (let [down, across] = [0, 0]; down < rows || across < cols; ) {
      // Takes the edge that a straight line would cross first.
      if ((down + 0.5) * cols < (across + 0.5) * rows) down++;
      else across++;
      const row = from.row + down * Math.sign(to.row - from.row);
      this.#cells.push({ row, col: from.col + across * Math.sign(to.col - from.col) });
      this.#grew();
    }
    this.#last = to;
  }

  end() {
    this.#ended = true;
    this.#grew();
  }

  cancel() {
    this.#cells = [];
    this.end();
  }

  /** Yields the stroke so far whenever it has grown. A slow reader skips to the latest. */
  async *states() {
    for (let ended = false; !ended; ) {
      if (!this.#fresh) {
        await new Promise((wake) => {
          this.#wake = () => wake(undefined);
        });
      }
      [ended, this.#fresh] = [this.#ended, false];
      yield { cells: [...this.#cells], ended };
    }
  }

  #grew() {
    this.#fresh = true;
    this.#wake();
  }
}
