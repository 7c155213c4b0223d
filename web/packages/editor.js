// The code editor: CodeMirror, in a shadow root, where its styles need no <style> that the CSP would refuse.

import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { cpp } from '@codemirror/lang-cpp';
import { java } from '@codemirror/lang-java';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit } from '@codemirror/language';
import { search, searchKeymap } from '@codemirror/search';
import { Compartment, EditorState } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { errorMarks, highlightMarks, offsetOf, setErrors, setHighlight } from './editor-marks.js';
import { editorTheme } from './editor-theme.js';

/** @import { SourceError, Place } from './editor-marks.js' */

/**
 * @typedef {object} Listener
 * @property {(text: string, replaced: boolean) => void} edited `replaced` if it was pasted over all that was there.
 * @property {(length: number) => boolean} accepts
 * @property {() => void} refused Something was typed or pasted while it is read-only.
 * @property {Record<string, () => void>} keys
 *
 * @typedef {{ label: string, hint: string, phrases: Record<string, string> }} Labels
 * @typedef {{ key: string, text: string, language: keyof typeof GRAMMARS, readOnly: boolean }} EditorDocument
 */

const GRAMMARS = { cpp, python, javascript, java };

export class CodeEditor {
  #view;
  #listener;
  #key = '';
  /** Each document keeps its own cursor and history. @type {Map<string, EditorState>} */
  #states = new Map();
  #labelSlot = new Compartment();
  /** @type {import('@codemirror/state').Extension} */
  #labels = [];
  #showing = false;

  /**
   * @param {HTMLElement} host
   * @param {Listener} listener
   */
  constructor(host, listener) {
    const root = host.attachShadow({ mode: 'open' });
    this.#view = new EditorView({ parent: root, root });
    this.#listener = listener;
  }

  /** @param {EditorDocument} doc If its text has changed outside the editor, that change can be undone. */
  show(doc) {
    const view = this.#view;
    const before = view.state;
    this.#showing = true;
    if (doc.key !== this.#key) {
      this.#states.set(this.#key, before);
      this.#key = doc.key;
      view.setState(this.#states.get(doc.key) ?? this.#stateOf(doc));
      view.dispatch({ effects: this.#labelSlot.reconfigure(this.#labels), scrollIntoView: true });
    }
    if (view.state.doc.toString() !== doc.text) {
      const changes = { from: 0, to: view.state.doc.length, insert: doc.text };
      const effects = [setErrors.of([]), setHighlight.of([])];
      view.dispatch({ changes, selection: { anchor: 0 }, effects, scrollIntoView: true });
    }
    // A text that has only changed its language keeps the cursor.
    if (view.state !== before && view.state.doc.eq(before.doc)) {
      view.dispatch({ selection: before.selection, scrollIntoView: true });
    }
    this.#showing = false;
  }

  /** @param {Labels} labels */
  translate({ label, hint, phrases }) {
    const attributes = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });
    this.#labels = [attributes, placeholder(hint), EditorState.phrases.of(phrases)];
    this.#view.dispatch({ effects: this.#labelSlot.reconfigure(this.#labels) });
  }

  /** @param {SourceError[]} errors The cursor goes to the first. */
  mark(errors) {
    this.#view.dispatch({ effects: [setErrors.of(errors), setHighlight.of([])] });
    if (errors[0]) this.#moveTo(errors[0]);
  }

  /** @param {number[]} lines The first is brought into the editor's view. The cursor and the page stay where they are. */
  highlight(lines) {
    const view = this.#view;
    view.dispatch({ effects: setHighlight.of(lines) });
    if (lines.length === 0) return;
    const { top } = view.lineBlockAt(offsetOf(view.state.doc, { line: Math.min(...lines) }));
    const { scrollTop, clientHeight } = view.scrollDOM;
    if (top < scrollTop || top > scrollTop + clientHeight * 0.6) view.scrollDOM.scrollTop = top - clientHeight / 5;
  }

  /** @param {Place} place */
  goTo(place) {
    this.#moveTo(place);
    this.#view.focus();
  }

  /** @param {Place} place */
  #moveTo(place) {
    const anchor = offsetOf(this.#view.state.doc, place);
    this.#view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
  }

  /** @param {EditorDocument} doc */
  #stateOf({ text, language, readOnly }) {
    const { edited, accepts, refused, keys } = this.#listener;
    const ownKeys = Object.entries(keys).map(([key, act]) => ({
      key,
      run() {
        act();
        return true;
      },
    }));
    const extensions = [
      [lineNumbers(), highlightSpecialChars(), history(), indentOnInput(), bracketMatching(), closeBrackets()],
      [search({ top: true }), GRAMMARS[language](), indentUnit.of(language === 'javascript' ? '  ' : '    ')],
      keymap.of([
        ...ownKeys,
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...searchKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      [editorTheme, errorMarks, highlightMarks],
      [this.#labelSlot.of(this.#labels), EditorState.readOnly.of(readOnly)],
      readOnly ? EditorView.domEventObservers({ beforeinput: refused, paste: refused }) : [],
      EditorState.transactionFilter.of((change) => (!change.docChanged || accepts(change.newDoc.length) ? change : [])),
      EditorView.updateListener.of(({ docChanged, changes, transactions, startState, state }) => {
        if (!docChanged || this.#showing) return;
        let untouched = '';
        changes.iterGaps((from, _, length) => {
          untouched += startState.sliceDoc(from, from + length);
        });
        const pasted = transactions.some((one) => one.isUserEvent('input') && !one.isUserEvent('input.type.compose'));
        const text = state.doc.toString();
        edited(text, pasted && !untouched.trim() && text.trim().length > 2);
      }),
    ];
    return EditorState.create({ doc: text, extensions });
  }
}
