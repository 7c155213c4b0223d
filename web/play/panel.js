// The panel of Play: the outcome, a button for each move, and the path.

import { button, element, icon, sentenceOf, setText } from '../shell/dom.js';
import { keepWorded, phrasebook } from '../shell/language.js';
import { PHRASES } from './phrases.js';

/** @import { Choice, PathFault, Standing } from './protocol.js' */

const say = phrasebook(PHRASES);

/**
 * @typedef {object} Actions
 * @property {(move: string) => void} make
 * @property {() => void} undo
 * @property {() => void} redo
 * @property {() => void} restart
 * @property {() => void} hint
 * @property {(path: string) => void} tryPath
 * @property {() => void} refresh
 */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {T} made
 */
const withId = (id, made) => Object.assign(made, { id });

export class Panel {
  #outcome = Object.assign(element('p', ''), { id: 'outcome', role: 'status' });
  #tally = withId('tally', element('p', 'aside'));
  #pad = element('div', 'pad');
  #prospects = Object.assign(element('input', ''), { id: 'prospects', type: 'checkbox' });
  #path = Object.assign(element('input', 'field'), { id: 'path', autocomplete: 'off', spellcheck: false });
  #note = Object.assign(element('p', ''), { id: 'play-note', role: 'status' });
  /** @type {{ key: HTMLElement, prospect: HTMLElement }[]} */
  #choices = [];
  /** The field follows the game, unless it holds something typed that has not been played. */
  #typed = false;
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
      // Above the words, whose length would move it from under a finger.
      this.#pad,
      element('div', 'standing', this.#outcome, this.#tally),
      // It answers both the buttons above it and the field below.
      this.#note,
      form,
      element('label', 'prospects', this.#prospects, prospectsName),
    );

    this.#path.setAttribute('autocapitalize', 'characters');
    this.#path.setAttribute('aria-describedby', this.#note.id);
    this.#path.addEventListener('input', () => {
      this.#typed = true;
      this.tell('');
    });
    this.#path.addEventListener('blur', () => this.release(''));
    this.#prospects.addEventListener('change', actions.refresh);
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      actions.tryPath(this.#path.value);
    });
    keepWorded(() => {
      this.root.ariaLabel = title.textContent = say('title');
      this.#undo.replaceChildren(icon('undo'), element('span', '', say('undo')));
      this.#redo.replaceChildren(icon('undo'), element('span', '', say('redo')));
      this.#restart.textContent = say('restart');
      this.#hint.textContent = say('hint');
      prospectsName.textContent = say('prospects');
      this.#path.ariaLabel = say('path');
      submit.textContent = say('tryPath');
    });
  }

  get wantsProspects() {
    return this.#prospects.checked;
  }

  /** @param {Choice[]} choices A move with a swipe stands where its arrow key would. */
  offer(choices) {
    this.#choices = choices.map(({ move, label, swipe }) => {
      const prospect = element('span', 'prospect');
      const face = swipe ? [icon('arrow'), element('span', 'unseen', label)] : [label];
      const key = button(`action choice ${swipe}`, () => this.#actions.make(move), ...face, prospect);
      return { key: Object.assign(key, { title: `${label} (${move})` }), prospect };
    });
    this.#pad.replaceChildren(this.#undo, this.#redo, ...this.#choices.map(({ key }) => key));
    this.#path.placeholder = say('pathHint', { moves: choices.map(({ move }) => move).join(', ') });
  }

  /**
   * @param {string} path
   * @param {boolean} canRedo
   */
  showMoves(path, canRedo) {
    // Not `disabled`, which would drop the keyboard's focus.
    this.#undo.ariaDisabled = String(!path);
    this.#redo.ariaDisabled = String(!canRedo);
    this.#restart.ariaDisabled = String(!path && !canRedo);
    if (!this.#typed && this.#path.value !== path) this.#path.value = path;
  }

  /** @param {Standing | undefined} standing Without one there is no game. */
  showStanding(standing) {
    this.root.inert = !standing;
    setText(this.#outcome, standing?.verdict ?? '');
    setText(this.#tally, standing?.tally ?? '');
    if (standing?.outcome) this.#outcome.dataset.outcome = standing.outcome;
    else delete this.#outcome.dataset.outcome;
    this.#hint.ariaDisabled = String(standing?.over);
    for (const [index, { key, prospect }] of this.#choices.entries()) {
      key.ariaDisabled = String(standing?.over);
      key.dataset.outlook = standing?.prospects[index]?.outlook ?? '';
      setText(prospect, standing?.prospects[index]?.label ?? '');
    }
  }

  /** @param {string} text */
  tell(text) {
    setText(this.#note, text);
    this.#path.ariaInvalid = null;
  }

  /** @param {string} path Unless more has been typed since this, the field follows the game again. */
  release(path) {
    if (this.#path.value === path) this.#typed = false;
  }

  /** @param {PathFault} fault Of the text in the field, which stays there with its bad character selected. */
  showFault({ message, column }) {
    this.tell(sentenceOf(message));
    const characters = [...this.#path.value];
    const [start, end] = [column - 1, column].map((count) => characters.slice(0, count).join('').length);
    this.#path.ariaInvalid = 'true';
    this.#path.focus();
    this.#path.setSelectionRange(start ?? 0, end ?? 0);
  }
}
