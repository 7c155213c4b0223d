// The panel of Play: the outcome, a button for each move, and the path.

import { button, element, icon, sentenceOf, setText, withId } from '../../lib/dom.js';
import { keepTranslated } from '../../lib/language.js';
import { keyLabel } from './controls.js';
import { say } from './phrases.js';

/** @import { Moves, SavedGame } from './moves.js' */
/** @import { MoveOption, PathError, GameStatus } from '../../client/protocol-play.js' */

/**
 * @typedef {object} Actions
 * @property {(move: string) => void} make
 * @property {() => void} undo
 * @property {() => void} redo
 * @property {() => void} restart
 * @property {(game: SavedGame) => void} resume
 * @property {() => void} hint
 * @property {(path: string) => void} tryPath
 * @property {() => void} refresh
 */

export class Panel {
  #outcome = Object.assign(element('p', ''), { id: 'outcome', role: 'status' });
  #tally = withId('tally', element('p', 'aside'));
  #pad = element('div', 'pad');
  #prospects = Object.assign(element('input', ''), { id: 'prospects', type: 'checkbox' });
  #path = Object.assign(element('input', 'field'), { id: 'path', autocomplete: 'off', spellcheck: false });
  #note = Object.assign(element('p', ''), { id: 'play-note', role: 'status' });
  #earlier = Object.assign(element('div', ''), { id: 'earlier-games', role: 'group', hidden: true });
  #earlierTitle = element('span', 'aside');
  /** @type {SavedGame[]} */
  #listed = [];
  /** @type {{ key: HTMLElement, prospect: HTMLElement }[]} */
  #choices = [];
  /** The field follows the game, unless it holds something typed that has not been played. */
  #typed = false;
  #gamePath = '';
  #undo;
  #redo;
  #restart;
  #hint;
  #actions;
  root;

  /** @param {Actions} actions */
  constructor(actions) {
    this.#actions = actions;
    this.#undo = withId('undo-move', button('action', actions.undo));
    this.#redo = withId('redo-move', button('action back', actions.redo));
    this.#restart = withId('restart', button('link', actions.restart));
    this.#hint = withId('hint', button('link', actions.hint));
    const [title, prospectsName, submit] = [element('h2', ''), element('span', ''), element('button', 'action')];
    const form = element('form', 'path', this.#path, submit);
    this.root = element(
      'section',
      'panel play-panel',
      element('div', 'heading', title, this.#hint, this.#restart),
      // Above the text, so that a longer text cannot move the buttons.
      this.#pad,
      element('div', 'standing', this.#outcome, this.#tally),
      // Shared by the buttons above it and the field below.
      this.#note,
      form,
      this.#earlier,
      element('label', 'prospects', this.#prospects, prospectsName),
    );

    this.#path.setAttribute('autocapitalize', 'characters');
    this.#path.setAttribute('aria-describedby', this.#note.id);
    this.#path.addEventListener('input', () => {
      this.#typed = true;
      this.setStatus('');
    });
    this.#path.addEventListener('blur', () => this.release(''));
    this.#prospects.addEventListener('change', actions.refresh);
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      actions.tryPath(this.#path.value);
    });
    keepTranslated(() => {
      this.root.ariaLabel = title.textContent = say('title');
      this.#undo.replaceChildren(icon('undo'), element('span', '', say('undo')));
      this.#redo.replaceChildren(icon('undo'), element('span', '', say('redo')));
      this.#restart.textContent = say('restart');
      this.#hint.textContent = say('hint');
      this.#earlier.ariaLabel = this.#earlierTitle.textContent = say('earlier');
      prospectsName.textContent = say('prospects');
      this.#path.ariaLabel = say('path');
      submit.textContent = say('tryPath');
    });
  }

  get wantsProspects() {
    return this.#prospects.checked;
  }

  /** @param {MoveOption[]} choices Directional moves are laid out like the arrow keys. */
  offer(choices) {
    this.#choices = choices.map(({ move, label, keys, swipe }) => {
      const prospect = element('span', 'prospect');
      const face = swipe ? [icon('arrow'), element('span', 'unseen', label)] : [label];
      const key = button(`action choice ${swipe}`, () => this.#actions.make(move), ...face, prospect);
      return { key: Object.assign(key, { title: `${label} (${keys.map(keyLabel).join(', ')})` }), prospect };
    });
    this.#pad.replaceChildren(this.#undo, this.#redo, ...this.#choices.map(({ key }) => key));
    this.#path.placeholder = say('pathHint', { moves: choices.map(({ move }) => move).join(', ') });
  }

  /**
   * @param {Moves} moves
   * @param {boolean} playing The field then holds the whole path that is being played.
   */
  showMoves({ all, position, path, earlier, beforeRestart }, playing) {
    // Not `disabled`, which would drop the keyboard's focus.
    this.#undo.ariaDisabled = String(position === 0 && !beforeRestart);
    this.#redo.ariaDisabled = String(position === all.length);
    this.#restart.ariaDisabled = String(all.length === 0);
    this.#listEarlier(earlier);

    const before = this.#gamePath;
    this.#gamePath = playing ? all.join('') : path;
    const isBeingTyped = document.activeElement === this.#path && !this.#path.ariaInvalid;
    if (!this.#typed || (this.#gamePath !== before && !isBeingTyped)) this.followGame();
  }

  /** Discards an unplayed path, so that the field matches the outcome shown. */
  followGame() {
    this.#typed = false;
    if (this.#path.ariaInvalid) this.setStatus('');
    if (this.#path.value !== this.#gamePath) this.#path.value = this.#gamePath;
  }

  /** @param {SavedGame[]} games */
  #listEarlier(games) {
    if (games.length === this.#listed.length && games.every((game, index) => game === this.#listed[index])) return;
    this.#listed = games;
    const hadFocus = this.#earlier.contains(document.activeElement);
    const buttons = games.map((game) => button('link', () => this.#actions.resume(game), game.moves.join('')));
    this.#earlier.replaceChildren(this.#earlierTitle, ...buttons);
    this.#earlier.hidden = games.length === 0;
    if (hadFocus) (buttons[0] ?? this.#undo).focus({ preventScroll: true });
  }

  /** @param {GameStatus | undefined} status Undefined if there is no game. */
  showStatus(status) {
    this.root.inert = !status;
    setText(this.#outcome, status?.verdict ?? '');
    setText(this.#tally, status?.tally ?? '');
    if (status?.outcome) this.#outcome.dataset.outcome = status.outcome;
    else delete this.#outcome.dataset.outcome;
    this.#hint.ariaDisabled = String(status?.over);
    for (const [index, { key, prospect }] of this.#choices.entries()) {
      key.ariaDisabled = String(status?.over);
      key.dataset.outlook = status?.prospects[index]?.outlook ?? '';
      setText(prospect, status?.prospects[index]?.label ?? '');
    }
  }

  /**
   * @param {string} text
   * @param {boolean} [isError]
   */
  setStatus(text, isError = false) {
    setText(this.#note, text);
    this.#note.classList.toggle('error', isError);
    this.#path.ariaInvalid = null;
  }

  /** @param {string} path Unless more has been typed since this, the field follows the game again. */
  release(path) {
    if (this.#path.value === path) this.#typed = false;
  }

  /** @param {PathError} fault The path stays in the field, with the bad character selected. */
  showError({ message, column }) {
    this.setStatus(sentenceOf(message), true);
    this.#typed = true;
    const characters = [...this.#path.value];
    const [start, end] = [column - 1, column].map((count) => characters.slice(0, count).join('').length);
    this.#path.ariaInvalid = 'true';
    this.#path.focus();
    this.#path.setSelectionRange(start ?? 0, end ?? 0);
  }
}
