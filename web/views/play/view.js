// The view in which the user makes the moves.

import { coalesced, inOrder } from '../../lib/async.js';
import { loadStyles, reducedMotion, sentenceOf } from '../../lib/dom.js';
import { language } from '../../lib/language.js';
import { toast } from '../../lib/toast.js';
import { attachBindings, attachSwipes, keyLabel } from './controls.js';
import { Game } from './game.js';
import { Moves } from './moves.js';
import { Panel } from './panel.js';
import { say } from './phrases.js';

/** @import { ShowOptions, Page, ShownCase, View } from '../page.js' */
/** @import { Binding } from './controls.js' */
/** @import { SavedGame } from './moves.js' */
/** @import { MoveOption } from '../../client/protocol-play.js' */

/** @implements {View} */
class PlayView {
  /** @type {Game | undefined} */
  #game;
  /** By input, so that games survive a change of view or case. @type {Map<string, Moves>} */
  #played = new Map();
  /** @type {MoveOption[]} */
  #choices = [];
  /** @type {AbortController | undefined} */
  #listening;
  /** Actions are queued, so that none is lost or reordered while the engine replies. */
  #enqueue;
  #refresh;
  #page;
  #panel;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#enqueue = inOrder(page.report);
    this.#refresh = coalesced(() => this.#showStatus(), page.report);
    this.#panel = new Panel({ ...this.#actions, refresh: this.#refresh });
    document.querySelector('.verdict')?.before(this.#panel.root);
    page.player.addEventListener('change', () => this.#followPlayer());
  }

  #actions = {
    make: (/** @type {string} */ move) => this.#act((game) => this.#make(game, move, 'user')),
    tryPath: (/** @type {string} */ path) => this.#whenReady((game) => this.#tryPath(game, path)),
    hint: () => this.#act((game) => this.#hint(game)),
    undo: () => this.#act((game) => this.#undo(game)),
    redo: () => this.#act(() => this.#page.player.step(1)),
    restart: () => this.#act((game) => game.load([], 0)),
    resume: (/** @type {SavedGame} */ { moves, position }) => this.#act((game) => game.load(moves, position)),
  };

  /** @returns {(Binding & { meaning?: string })[]} */
  #bindings() {
    const { make, undo, redo, restart, hint } = this.#actions;
    const { player } = this.#page;
    return [
      ...this.#choices.map(({ move, keys, label }) => ({ keys, act: () => make(move), meaning: label })),
      { keys: ['Z', 'Backspace', 'Ctrl+Z'], act: undo, repeats: true, meaning: say('undo') },
      { keys: ['Y', 'Ctrl+Y', 'Ctrl+Shift+Z'], act: redo, repeats: true, meaning: say('redo') },
      { keys: ['N'], act: restart, meaning: say('restart') },
      { keys: ['H'], act: hint, meaning: say('keyHint') },
      // Queued here, or the player would handle them ahead of earlier moves.
      { keys: ['Home'], act: () => this.#act(() => player.seek(0)) },
      { keys: ['End'], act: () => this.#act(() => player.seek(player.total)) },
    ];
  }

  /** @type {NonNullable<View['shortcuts']>} */
  shortcuts = () =>
    this.#bindings().flatMap(({ keys, meaning }) => (meaning ? [[keys.slice(0, 2).map(keyLabel), meaning]] : []));

  link() {
    return { extras: { m: this.#game?.moves.all.join('') } };
  }

  /** @type {View['show']} */
  show(shownCase, options) {
    const { player } = this.#page;
    const watched = options.entering && shownCase && player.replay === shownCase.solution;
    // From the end of the solution there is nothing to play, so start afresh.
    const carried = watched && player.position < player.total ? player.position : 0;
    if (options.entering) {
      player.pause();
      this.#listen();
    }
    const listening = this.#listening;
    return this.#enqueue(() => listening === this.#listening && this.#begin(shownCase, options, carried));
  }

  leave() {
    this.#listening?.abort();
    this.#listening = undefined;
    if (this.#game) this.#game.abandoned = true;
  }

  #listen() {
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    const onSwipe = (/** @type {string} */ facing) => {
      const choice = this.#choices.find(({ swipe }) => swipe === facing);
      if (choice) this.#actions.make(choice.move);
    };
    attachBindings(() => this.#bindings(), signal);
    attachSwipes(this.#page.board.canvas, onSwipe, signal);
  }

  /**
   * @param {ShownCase | undefined} shownCase
   * @param {ShowOptions} options
   * @param {number} carried How many steps of the solution were shown.
   */
  async #begin(shownCase, { extras, position }, carried) {
    const { client, player } = this.#page;
    this.#panel.setStatus('');
    this.#panel.followGame();
    if (!shownCase) {
      player.mount(undefined);
      return this.#panel.showStatus(undefined);
    }
    const { problem, input } = shownCase.solved;
    const played = this.#played.get(input) ?? new Moves();
    this.#played.set(input, played);
    const game = new Game(this.#page, shownCase.solved, played);
    this.#game = game;
    ({ choices: this.#choices } = await game.ask('play.choices'));
    this.#panel.offer(this.#choices);

    if (extras?.m) {
      const { moves, fault } = await game.ask('play.read', { moves: extras.m });
      if (fault || (position ?? 0) > moves.length) toast(say('linkBroken'));
      return game.load(moves, position ?? moves.length);
    }
    const hasOwnGame = played.all.length > 0 && !played.fromSolution;
    if (position === undefined && (hasOwnGame || !carried)) return game.load(played.all, played.position);
    const count = position ?? carried;
    const { steps } = await client.ask('steps', { problem, count, lang: language() }, input);
    if (count > steps.length) toast(say('linkBroken'));
    const moves = steps.map(({ move }) => move);
    return game.load(moves, count, 'solution');
  }

  /** @param {(game: Game) => unknown} action */
  #act(action) {
    this.#panel.followGame();
    this.#whenReady(action);
  }

  /** @param {(game: Game) => unknown} action */
  #whenReady(action) {
    this.#enqueue(() => {
      if (!this.#game?.isShown) return;
      this.#panel.setStatus('');
      return action(this.#game);
    });
  }

  /**
   * @param {Game} game
   * @param {string} move
   * @param {'user' | 'other'} by
   */
  async #make(game, move, by) {
    const fault = await game.make(move, by);
    if (fault?.code === 'game-over') this.#panel.setStatus((await game.status()).advice);
    else if (fault) this.#panel.setStatus(sentenceOf(fault.message));
  }

  /** @param {Game} game */
  async #undo(game) {
    const { beforeRestart } = game.moves;
    if (beforeRestart) await game.load(beforeRestart.moves, beforeRestart.position);
    else this.#page.player.step(-1);
  }

  /** @param {Game} game */
  async #hint(game) {
    const { hint, advice } = await game.status();
    this.#panel.setStatus(advice);
    if (hint) await this.#make(game, hint, 'other');
  }

  /**
   * A path that runs past the end of the game is played up to there. With any other error, nothing is played.
   * @param {Game} game
   * @param {string} path
   */
  async #tryPath(game, path) {
    const { player } = this.#page;
    const { moves, fault } = await game.ask('play.read', { moves: path });
    if (fault && fault.code !== 'game-over') return this.#panel.showError(fault);
    const { position, path: before } = game.moves;
    const goesOn = moves.length > position && moves.join('').startsWith(before);
    this.#panel.release(path);
    await game.load(moves, reducedMotion.matches ? moves.length : goesOn ? position : 0);
    // The field now holds the part that was played, so the note quotes the whole.
    if (fault) this.#panel.setStatus(say('pathCut', { path: path.trim(), why: fault.message }), true);
    if (!game.isShown || player.position === player.total) return;
    player.play();
    if (fault) return;
    const { verdict } = await game.status(moves.length);
    this.#panel.setStatus(say('pathVerdict', { verdict }));
  }

  #followPlayer() {
    const { player } = this.#page;
    if (!this.#game?.isShown) return;
    const { moves } = this.#game;
    moves.position = player.position;
    this.#panel.showMoves(moves, player.playing);
    this.#refresh();
  }

  async #showStatus() {
    const game = this.#game;
    if (!game?.isShown) return;
    const status = await game.status(game.moves.position, this.#panel.wantsProspects);
    if (game.isShown) this.#panel.showStatus(status);
  }
}

/** @param {Page} page */
export async function createView(page) {
  await loadStyles(new URL('./play.css', import.meta.url));
  return new PlayView(page);
}
