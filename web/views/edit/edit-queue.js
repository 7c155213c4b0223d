// Sends edits to the engine one at a time, applies them to the text, and records them for undo.

import { inOrder } from '../../lib/async.js';
import { language } from '../../lib/language.js';
import { EngineReplay } from '../../player/replay.js';
import { History, isSameText } from './history.js';

/** @import { OpenDraft } from '../../input/workspace.js' */
/** @import { Page } from '../page.js' */
/** @import { EditOp } from '../../client/protocol-edit.js' */
/** @import { Stroke } from './stroke.js' */

/** A longer text is too slow to parse at every cell, so it is updated only when a stroke ends. */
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
   * @param {(replay: EngineReplay | undefined) => void} handlers.preview Shows or clears an unsaved board.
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
   * @param {{ tool: string, values: number[] }} using
   * @param {Stroke} stroke
   */
  draw(using, stroke) {
    this.#edit(async (apply, base) => {
      const isLong = base.text.length > LIVE_UPDATE_LIMIT;
      for await (const state of stroke.states()) {
        if (isLong) await this.#preview({ ...using, ...state });
        if (!isLong || state.ended) await apply('edit.stroke', { ...using, ...state });
      }
      if (isLong) this.#handlers.preview(undefined);
    });
  }

  /**
   * Like an example, a generated case is not saved as a draft: its seed can recreate it.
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
      // While an invalid case is selected, the draft still has the index of the last valid one.
      const index = workspace.entry?.case ? base.index : -1;
      let written = base;
      await job(async (op, fields) => {
        const request = { ...workspace.parseOptions(base), index, ...fields };
        const { text, refusal = '' } = await client.ask(op, request, base.text);
        // If the user has changed the text meanwhile, the edit is dropped.
        if (!isSameText(workspace.draft, written)) return;
        this.#handlers.answered(refusal);
        written = text ? { ...base, id, text, over: undefined } : base;
        if (!isSameText(workspace.draft, written)) await workspace.revise(written);
      }, base);
      if (written !== base) this.history.add(written, 'editing');
    });
  }

  /** @param {object} fields A stroke's fields. It is applied to the case alone, not to the whole text. */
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
