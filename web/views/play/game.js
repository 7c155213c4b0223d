// The user's game, shown through the player. The player's position is the number of moves not undone.

import { language } from '../../lib/language.js';
import { EngineReplay } from '../../player/replay.js';
import { say } from './phrases.js';

/** @import { Case } from '../../noripan.js' */
/** @import { Page } from '../page.js' */
/** @import { Moves } from './moves.js' */
/** @import { PathError, PlayResults } from '../../client/protocol-play.js' */

/** Its async methods must not overlap. */
export class Game {
  moves;
  /** @type {EngineReplay | undefined} */
  replay;
  /** Set on leaving the view, so that a pending call does not touch the player. */
  abandoned = false;
  solved;
  #page;

  /**
   * @param {Page} page
   * @param {Case} solved
   * @param {Moves} moves Those of this board so far.
   */
  constructor(page, solved, moves) {
    this.moves = moves;
    this.#page = page;
    this.solved = solved;
  }

  get isShown() {
    return !this.abandoned && this.replay !== undefined && this.replay === this.#page.player.replay;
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
  status(from = this.moves.position, prospects = false) {
    return this.ask('play.standing', { moves: this.moves.all.join(''), from, prospects });
  }

  /**
   * @param {string[]} moves
   * @param {number} position
   * @param {Parameters<Moves['replace']>[1]} [by]
   */
  async load(moves, position, by) {
    const { client, player } = this.#page;
    const replay = new EngineReplay(client, this.solved, language(), { group: 'play', moves: moves.join('') });
    Object.assign(replay, { opening: say('opening') });
    const stop = Math.min(position, moves.length);
    await Promise.all([replay.load(stop), replay.load(moves.length)]);
    if (this.abandoned) return;
    this.moves.replace({ moves, position: stop }, by);
    this.replay = replay;
    player.mount(replay, stop);
  }

  /**
   * Making the same move as Redo keeps the later moves. Any other move replaces them.
   * @param {string} move
   * @param {'user' | 'other'} by
   * @returns {Promise<PathError | undefined>} Why it cannot be made.
   */
  async make(move, by) {
    const { all, position, path } = this.moves;
    if (move !== all[position]) {
      const { moves, fault } = await this.ask('play.read', { moves: path + move });
      if (fault) return fault;
      await this.load(moves, position, by);
    }
    if (this.isShown) this.#page.player.step(1);
    return undefined;
  }
}
