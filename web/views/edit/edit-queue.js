// Has the engine make each edit in the user's text, one after another, and keeps them for undo.

import { inOrder } from '../../lib/async.js';
import { language } from '../../lib/language.js';
import { EngineReplay } from '../../player/replay.js';
import { History, isSameText } from './history.js';

/** @import { OpenDraft } from '../../input/workspace.js' */
/** @import { Page } from '../page.js' */
/** @import { EditOp } from '../../client/protocol-edit.js' */
/** @import { Stroke } from './stroke.js' */

/** A longer text takes too long to read at every cell, so it follows a stroke only when that ends. */
const LIVE_UPDATE_LIMIT = 20_000;

export class EditQueue {
  history = new History();
  #page;
  #handlers;
  #inOrder;
  #waiting = 0;

  /**
   * @param {Page} page
   * @param {object} handlers
   * @param {(refusal: string) => void} handlers.answered After each answer of the engine, with '' if all went well.
   * @param {(replay: EngineReplay | undefined) => void} handlers.preview Shows a board that is not yet in the text, or none.
   * @param {() => void} handlers.settled When nothing is left to do.
   */
  constructor(page, handlers) {
    this.#page = page;
    this.#handlers = handlers;
    this.#inOrder = inOrder(page.report);
    page.workspace.addEventListener('case', () => this.settle());
  }

  settle() {
    if (this.#waiting > 0) return;
    this.history.follow(this.#page.workspace.draft);
    this.#handlers.settled();
  }

  /**
   * @param {EditOp} op
   * @param {object} [fields]
   */
  change(op, fields = {}) {
    this.#edit((apply) => apply(op, fields));
  }

  /**
   * @param {string} tool
   * @param {Stroke} stroke
   */
  draw(tool, stroke) {
    this.#edit(async (apply, base) => {
      const isLong = base.text.length > LIVE_UPDATE_LIMIT;
      for await (const state of stroke.states()) {
        if (isLong) await this.#preview({ tool, ...state });
        if (!isLong || state.ended) await apply('edit.stroke', { tool, ...state });
      }
      if (isLong) this.#handlers.preview(undefined);
    });
  }

  /**
   * A generated case is no draft, like an example: its seed makes it again.
   * @param {string} text
   * @param {string} problem
   */
  open(text, problem) {
    const { workspace } = this.#page;
    this.#enqueue(async () => {
      const opened = workspace.open({ text, problem, pinned: true });
      this.history.add(workspace.draft, 'generating');
      this.#handlers.answered('');
      await opened;
    });
  }

  /** @param {1 | -1} direction Redo or undo. */
  undoOrRedo(direction) {
    const { workspace } = this.#page;
    this.#enqueue(async () => {
      const version = this.history.go(direction);
      if (!version) return;
      this.#handlers.answered('');
      if (version.by === 'generating') await workspace.open(version.draft);
      else await workspace.revise({ ...version.draft, index: version.index });
    });
  }

  /** @param {() => Promise<void>} job */
  #enqueue(job) {
    const { canvas } = this.#page.board;
    this.#waiting++;
    canvas.ariaBusy = 'true';
    this.#inOrder(async () => {
      this.history.follow(this.#page.workspace.draft);
      await job().catch(this.#page.report);
      if (--this.#waiting === 0) canvas.ariaBusy = null;
      this.settle();
    });
  }

  /**
   * Makes one step of the history. Each `apply` starts from the text as it was before the step.
   * @param {(apply: (op: EditOp, fields: object) => Promise<void>, base: OpenDraft) => Promise<void>} job
   */
  #edit(job) {
    const { client, workspace } = this.#page;
    this.#enqueue(async () => {
      const base = workspace.draft;
      const id = workspace.drafts.idForEdit(base.id);
      // The draft keeps the last sound case's index while a broken one is chosen.
      const index = workspace.entry?.case ? base.index : -1;
      let written = base;
      await job(async (op, fields) => {
        const request = { ...workspace.parseOptions(base), index, ...fields };
        const { text, refusal = '' } = await client.ask(op, request, base.text);
        // What the user has typed or opened meanwhile comes first.
        if (!isSameText(workspace.draft, written)) return;
        this.#handlers.answered(refusal);
        written = text ? { ...base, id, text, over: undefined } : base;
        if (!isSameText(workspace.draft, written)) await workspace.revise(written);
      }, base);
      if (written !== base) this.history.add(written, 'editing');
    });
  }

  /** @param {object} fields Of a stroke, which is tried on the case alone. */
  async #preview(fields) {
    const { client, views } = this.#page;
    if (!views.shownCase) return;
    const { problem, input } = views.shownCase.solved;
    const { text, refusal = '' } = await client.ask('edit.stroke', { problem, lang: language(), ...fields }, input);
    const replay = new EngineReplay(client, { problem, input: text ?? input }, language());
    await replay.load(0);
    this.#handlers.preview(replay);
    this.#handlers.answered(refusal);
  }
}
