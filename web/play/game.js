// The moves of one person's game, played through the player. Its position says how many of them stand.

import { Reel } from '../player/reel.js';
import { language, phrasebook } from '../shell/language.js';
import { PHRASES } from './phrases.js';

/** @import { Case } from '../noripan.js' */
/** @import { Page } from '../shell/views.js' */
/** @import { PathFault, PlayResults } from './protocol.js' */

const say = phrasebook(PHRASES);

/** One call must end before the next begins. */
export class Game {
  /** Those past the player's position can be redone. @type {string[]} */
  moves = [];
  /** Where the player last stood in this game. */
  position = 0;
  /** @type {Reel | undefined} */
  reel;
  /** Set when the player passes to another view, after which a call still under way leaves it alone. */
  abandoned = false;
  solved;
  #page;

  /**
   * @param {Page} page
   * @param {Case} solved
   */
  constructor(page, solved) {
    this.#page = page;
    this.solved = solved;
  }

  get isOnShow() {
    return !this.abandoned && this.reel !== undefined && this.reel === this.#page.player.reel;
  }

  /** The moves that stand, as a path. */
  get path() {
    return this.moves.slice(0, this.position).join('');
  }

  /**
   * @template {keyof PlayResults} Op
   * @param {Op} op
   * @param {object} [fields]
   */
  ask(op, fields) {
    const { problem, input } = this.solved;
    return this.#page.client.ask(op, { ...fields, problem, lang: language() }, input);
  }

  /**
   * @param {number} [from] How many moves to count.
   * @param {boolean} [prospects]
   */
  standing(from = this.position, prospects = false) {
    return this.ask('play.standing', { moves: this.moves.join(''), from, prospects });
  }

  /**
   * @param {string[]} moves
   * @param {number} position
   */
  async load(moves, position) {
    const { client, player } = this.#page;
    const reel = new Reel(client, this.solved, language(), { group: 'play', moves: moves.join('') });
    Object.assign(reel, { opening: say('opening') });
    const stop = Math.min(position, moves.length);
    await Promise.all([reel.load(stop), reel.load(moves.length)]);
    if (this.abandoned) return;
    [this.moves, this.position, this.reel] = [moves, stop, reel];
    player.mount(reel, stop);
  }

  /**
   * The move that Redo would make keeps those after it; any other takes their place.
   * @param {string} move
   * @returns {Promise<PathFault | undefined>} Why it cannot be made.
   */
  async make(move) {
    const { position } = this;
    if (move !== this.moves[position]) {
      const { moves, fault } = await this.ask('play.read', { moves: this.path + move });
      if (fault) return fault;
      await this.load(moves, position);
    }
    if (this.isOnShow) this.#page.player.step(1);
    return undefined;
  }
}
