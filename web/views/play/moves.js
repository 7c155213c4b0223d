// The moves that a person has played on one board, and the earlier games that those replaced.

/** @typedef {{ moves: string[], position: number }} SavedGame */

/**
 * @param {string[]} moves
 * @param {string[]} start
 */
const startsWith = (moves, start) => start.every((move, index) => move === moves[index]);

export class Moves {
  /** Those past the position can be redone. @type {string[]} */
  all = [];
  /** Where the player last stood. */
  position = 0;
  /** Set while they are only steps of the solution. */
  fromSolution = false;
  /** The latest comes first. @type {SavedGame[]} */
  #saved = [];

  /** The moves that stand. */
  get path() {
    return this.all.slice(0, this.position).join('');
  }

  /** The saved games, less those that the present one repeats. */
  get earlier() {
    return this.#saved.filter(({ moves }) => !startsWith(this.all, moves));
  }

  /** The game that Undo returns to, after a restart. */
  get beforeRestart() {
    return this.all.length === 0 ? this.#saved[0] : undefined;
  }

  /**
   * @param {SavedGame} game
   * @param {'user' | 'solution' | 'other'} [by] Only the user's own move, after an undo, drops moves for good.
   */
  replace({ moves, position }, by = 'other') {
    if (by !== 'user' && !startsWith(moves, this.all)) {
      const others = this.#saved.filter((saved) => !startsWith(this.all, saved.moves));
      this.#saved = [{ moves: this.all, position: this.position }, ...others];
    }
    if (moves !== this.all) this.fromSolution = by === 'solution';
    [this.all, this.position] = [moves, position];
  }
}
