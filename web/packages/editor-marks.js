// Marks in the editor: highlighted lines, and errors, which have their message under them so that no hovering is needed.

import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, WidgetType } from '@codemirror/view';

/** @import { StateEffectType, Text } from '@codemirror/state' */

/**
 * @typedef {{ line: number, column?: number }} Place
 * @typedef {Place & { message: string }} SourceError
 */

/** @type {StateEffectType<SourceError[]>} */
export const setErrors = StateEffect.define();

/**
 * @param {Text} doc
 * @param {Place} place Clamped to the end of its line, and of the text.
 */
export function offsetOf(doc, { line, column }) {
  const { from, to, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return Math.min(to, from + (column ? column - 1 : text.search(/\S|$/)));
}

class Message extends WidgetType {
  /** @param {string} text */
  constructor(text) {
    super();
    this.text = text;
  }

  toDOM() {
    return Object.assign(document.createElement('div'), { className: 'fault-message', textContent: this.text });
  }
}

/**
 * @param {Text} doc
 * @param {SourceError} error
 */
function marksOf(doc, error) {
  const at = offsetOf(doc, error);
  const { from, to } = doc.lineAt(at);
  const word = error.column ? doc.sliceString(at, to).match(/^(\w+|.)/u)?.[0] : undefined;
  return [
    Decoration.line({ class: 'fault-line' }).range(from),
    Decoration.widget({ widget: new Message(error.message), block: true, side: 1 }).range(to),
    ...(word ? [Decoration.mark({ class: 'fault-word' }).range(at, at + word.length)] : []),
  ];
}

export const errorMarks = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const errors = effects.findLast((effect) => effect.is(setErrors))?.value;
    if (errors)
      return Decoration.set(
        errors.flatMap((/** @type {SourceError} */ error) => marksOf(newDoc, error)),
        true,
      );
    // The marks of a line go once it is edited, and the others move along.
    let kept = marks.map(changes);
    changes.iterChangedRanges((_from, _to, from, to) => {
      kept = kept.update({ filterFrom: newDoc.lineAt(from).from, filterTo: newDoc.lineAt(to).to, filter: () => false });
    });
    return kept;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** @type {StateEffectType<number[]>} */
export const setHighlight = StateEffect.define();

const highlighted = Decoration.line({ class: 'highlighted-line' });

export const highlightMarks = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    /** @type {number[] | undefined} */
    const lines = effects.findLast((effect) => effect.is(setHighlight))?.value;
    const inText = lines?.filter((line) => line >= 1 && line <= newDoc.lines);
    const ranges = inText?.map((line) => highlighted.range(newDoc.line(line).from));
    return ranges ? Decoration.set(ranges, true) : marks.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});
