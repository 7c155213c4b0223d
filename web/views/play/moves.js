// The user's moves on one board, and the earlier games that they replaced.

/** @typedef {{ moves: string[], position: number }} SavedGame */

/**
 * @param {string[]} moves
 * @param {string[]} start
 */
const startsWith = (moves, start) => start.every((move, index) => move === moves[index]);

export class Moves {
  /** Those past the position can be redone. @type {string[]} */
  all = [];
  /** The player's last position. */
  position = 0;
  /** Set if the moves were copied from the solution. */
  fromSolution = false;
  /** The latest comes first. @type {SavedGame[]} */
  #saved = [];

  /** The moves that have not been undone. */
  get path() {
    return this.all.slice(0, this.position).join('');
  }

  /** The saved games, except those that are a prefix of the current one. */
  get earlier() {
    return this.#saved.filter(({ moves }) => !startsWith(this.all, moves));
  }

  /** The game that Undo returns to, after a restart. */
  get beforeRestart() {
    return this.all.length === 0 ? this.#saved[0] : undefined;
  }

  /**
   * @param {SavedGame} game
   * @param {'user' | 'solution' | 'other'} [by] Replaced moves are saved, unless the user moved after an undo.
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
