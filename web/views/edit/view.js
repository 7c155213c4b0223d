// The view that edits the case. It keeps no board: each edit changes the text, and the board follows that.

import { button, byId, element, isTyping, loadStyles, shortcutKey } from '../../lib/dom.js';
import { language } from '../../lib/language.js';
import { BoardInput } from './board-input.js';
import { EditQueue } from './edit-queue.js';
import { createExpectedAnswer } from './expected.js';
import { Generator } from './generator.js';
import { say } from './phrases.js';
import { SizeControls } from './size-controls.js';
import { Toolbar } from './toolbar.js';

/** @import { Cell } from '../../client/protocol.js' */
/** @import { EngineReplay } from '../../player/replay.js' */
/** @import { Page, View } from '../page.js' */
/** @import { Toolset } from '../../client/protocol-edit.js' */

/** @param {Page} page */
export async function createView(page) {
  await loadStyles(new URL('./edit.css', import.meta.url));
  return new EditView(page);
}

/** @implements {View} */
class EditView {
  withoutPlayer = true;
  /** Set while the view is open. @type {AbortController | undefined} */
  #open;
  /** @type {{ key: string, toolset: Toolset } | undefined} */
  #cached;
  #refusal = '';
  #page;
  #edits;
  #boardInput;
  #toolbar;
  #sizeControls;
  #generator;
  #expected;
  #panel;
  /** Shown when the user empties the text. Filling in a board unasked would get in the way of a paste. */
  #blank = button('action primary edit-blank', () => this.#startBlank().catch(this.#page.report));

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#edits = new EditQueue(page, {
      answered: (refusal) => this.#answered(refusal),
      preview: (replay) => this.#draw(replay ?? page.views.shownCase?.solution),
      settled: () => this.#settled(),
    });
    this.#toolbar = new Toolbar((direction) => this.#edits.undoOrRedo(direction), page.share);
    this.#boardInput = new BoardInput(page.board, {
      began: (stroke) => {
        const { tool, settings } = this.#toolbar;
        if (tool) this.#edits.draw({ tool: tool.id, values: settings.values }, stroke);
      },
      keyMoved: () => {
        this.#answered('');
        this.#announceCell();
      },
    });
    this.#sizeControls = new SizeControls(this.#edits);
    this.#generator = new Generator(page, this.#edits);
    this.#expected = createExpectedAnswer(() => this.#edits.change('edit.answer'));
    this.#panel = element(
      'section',
      'panel edit-panel',
      this.#sizeControls.root,
      this.#generator.root,
      this.#expected.root,
    );
  }

  /** @type {View['show']} */
  async show(shownCase, { entering }) {
    const { board, player, views } = this.#page;
    this.#open ??= this.#enter();
    this.#generator.stop();
    player.mount(undefined);
    this.#draw(shownCase?.solution);
    board.canvas.ariaLabel = say('boardHelp');
    this.#panel.ariaLabel = say('editView');
    this.#blank.textContent = say('blank');
    this.#blank.hidden = entering || !this.#isEmpty;

    const [toolset, described] = await Promise.all([this.#toolset(), this.#describe([])]);
    if (shownCase !== views.shownCase) return;
    this.#toolbar.offer(toolset.tools);
    this.#sizeControls.show(toolset.extents, described?.extents ?? []);
    this.#generator.offer(toolset);
    this.#edits.settle();
    if (entering) await this.#startBlank();
  }

  get #isEmpty() {
    return !this.#page.workspace.draft.text.trim();
  }

  async #startBlank() {
    const { blank } = await this.#toolset();
    const problem = this.#page.catalog.shown?.problem.id;
    if (this.#open && this.#isEmpty && problem) this.#edits.open(blank, problem);
  }

  leave() {
    this.#open?.abort();
    this.#open = undefined;
    this.#generator.stop();
    for (const part of [this.#toolbar.root, this.#boardInput.marker, this.#blank, this.#panel]) part.remove();
    const { canvas } = this.#page.board;
    Object.assign(canvas, { role: 'img', ariaLabel: say('board') }).setAttribute('aria-describedby', 'narration');
  }

  /** @returns {[keys: string[], meaning: string][]} */
  shortcuts() {
    return [
      [['←', '↑', '→', '↓'], say('keyMove')],
      [['Space', 'Enter'], say('keyTap')],
      [['Shift'], say('keyDrag')],
      [['Esc'], say('keyCancel')],
      [['1', '2', '…'], say('keyTool')],
      [['Ctrl+Z'], say('undo')],
      [['Ctrl+Shift+Z', 'Ctrl+Y'], say('redo')],
    ];
  }

  #enter() {
    const open = new AbortController();
    const { canvas } = this.#page.board;
    canvas.after(this.#boardInput.marker, this.#blank);
    byId('narration', HTMLElement).before(this.#toolbar.root);
    document.querySelector('.verdict')?.after(this.#panel);
    // With role="img", a screen reader would keep the arrow keys for itself.
    Object.assign(canvas, { role: 'application' }).setAttribute('aria-describedby', this.#toolbar.status.id);
    this.#boardInput.attach(open.signal);
    document.addEventListener('keydown', (event) => this.#shortcut(event), { signal: open.signal });
    this.#answered('');
    return open;
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    if (isTyping(event)) return;
    const key = shortcutKey(event);
    if (!event.ctrlKey && !event.metaKey) {
      if (/^[1-9]$/.test(key)) this.#toolbar.choose(Number(key) - 1);
    } else if (key === 'Z' || key === 'Y') {
      event.preventDefault();
      this.#edits.undoOrRedo(key === 'Y' || event.shiftKey ? 1 : -1);
    }
  }

  async #toolset() {
    const { catalog, client } = this.#page;
    const [problem, lang] = [catalog.shown?.family.usual, language()];
    const key = `${problem} ${lang}`;
    if (this.#cached?.key !== key) this.#cached = { key, toolset: await client.ask('edit.kit', { problem, lang }) };
    return this.#cached.toolset;
  }

  /** @param {Cell[]} cells */
  async #describe(cells) {
    const { client, views } = this.#page;
    const { problem, input } = views.shownCase?.solved ?? {};
    return input ? client.ask('edit.describe', { problem, lang: language(), cells }, input) : undefined;
  }

  /** @param {EngineReplay | undefined} replay Its start is drawn. */
  #draw(replay) {
    const scene = replay?.frameAt(0)?.scene;
    if (scene && this.#open) this.#page.board.show({ scene });
  }

  /** @param {string} refusal */
  #answered(refusal) {
    this.#refusal = refusal;
    if (refusal || this.#boardInput.device !== 'keyboard') this.#toolbar.setStatus(refusal, refusal !== '');
  }

  #settled() {
    this.#toolbar.showHistory(this.#edits.history);
    this.#expected.show(this.#page.workspace.entry);
    if (this.#boardInput.device === 'keyboard') this.#announceCell();
  }

  async #announceCell() {
    const { row, col } = this.#boardInput.cell;
    const content = (await this.#describe([{ row, col }]).catch(this.#page.report))?.cells[0];
    if (!content || this.#refusal) return;
    const first = this.#page.board.boards[0]?.scene.ground.fromZero ? 0 : 1;
    this.#toolbar.setStatus(say('onCell', { row: row + first, col: col + first, content }));
  }
}
