// The bar under the board: tools, undo, redo, Share and a status line.

import { onAppearanceChange } from '../../board/palette.js';
import { swatchOf } from '../../board/swatch.js';
import { button, element, icon, setText, withId } from '../../lib/dom.js';
import { keepTranslated } from '../../lib/language.js';
import { say } from './phrases.js';
import { Settings } from './settings.js';

/** @import { History } from './history.js' */
/** @import { Tool } from '../../client/protocol-edit.js' */

const SWATCH = 24;

export class Toolbar {
  root;
  status = Object.assign(element('p', ''), { id: 'edit-status', role: 'status' });
  settings = new Settings();
  /** @type {Tool[]} */
  #tools = [];
  #chosen = '';
  #row = Object.assign(element('div', 'edit-tools'), { role: 'group' });
  #undo;
  #redo;

  /**
   * @param {(direction: 1 | -1) => void} undoOrRedo
   * @param {() => void} share
   */
  constructor(undoOrRedo, share) {
    this.#undo = button('square', () => undoOrRedo(-1), icon('undo'));
    this.#redo = button('square back', () => undoOrRedo(1), icon('undo'));
    const sharing = withId('share-board', button('square', share, icon('share')));
    this.root = element('div', 'edit-bar', this.#row, this.settings.root, this.#undo, this.#redo, this.status, sharing);
    keepTranslated(() => {
      this.#row.ariaLabel = say('tools');
      this.#undo.title = this.#undo.ariaLabel = say('undo');
      this.#redo.title = this.#redo.ariaLabel = say('redo');
      sharing.title = sharing.ariaLabel = say('share');
    });
    onAppearanceChange(() => this.#draw());
  }

  get tool() {
    return this.#tools.find(({ id }) => id === this.#chosen) ?? this.#tools[0];
  }

  /** @param {Tool[]} tools */
  offer(tools) {
    if (tools === this.#tools) return;
    // Families may use the same id for different tools.
    if (tools[0]?.id !== this.#tools[0]?.id) {
      this.#chosen = '';
      this.settings.forget();
    }
    this.#tools = tools;
    this.#draw();
    this.setStatus('');
  }

  /** @param {number} index */
  choose(index) {
    this.#chosen = this.#tools[index]?.id ?? this.#chosen;
    this.#markChosen();
    this.setStatus('');
  }

  /**
   * @param {string} sentence Without one, the tool's hint is shown.
   * @param {boolean} [isRefusal]
   */
  setStatus(sentence, isRefusal = false) {
    setText(this.status, sentence || (this.tool?.hint ?? ''));
    this.status.classList.toggle('refused', isRefusal);
  }

  /** @param {History} history */
  showHistory(history) {
    this.#undo.ariaDisabled = String(!history.canGo(-1));
    this.#redo.ariaDisabled = String(!history.canGo(1));
  }

  #draw() {
    const buttons = this.#tools.map((tool, i) => {
      const made = button('', () => this.choose(i), swatchOf(tool, SWATCH) ?? icon('close'), tool.name);
      return Object.assign(made, { title: `${tool.name} (${i + 1})`, ariaKeyShortcuts: String(i + 1) });
    });
    this.#row.replaceChildren(...buttons);
    this.#markChosen();
  }

  #markChosen() {
    this.settings.show(this.tool);
    for (const [i, shown] of [...this.#row.children].entries())
      shown.ariaPressed = String(this.#tools[i] === this.tool);
  }
}
