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
import { looks } from './editor-looks.js';
import { faultMarks, offsetOf, setFaults } from './editor-marks.js';

/** @import { Fault, Place } from './editor-marks.js' */

/**
 * @typedef {object} Listener
 * @property {(text: string, replaced: boolean) => void} edited `replaced` if it was pasted over all that was there.
 * @property {(length: number) => boolean} admits
 * @property {() => void} refused Something was typed or pasted into a read-only sheet.
 * @property {Record<string, () => void>} keys
 *
 * @typedef {{ label: string, hint: string, phrases: Record<string, string> }} Wording
 * @typedef {{ key: string, text: string, language: keyof typeof GRAMMARS, readOnly: boolean }} Sheet
 */

const GRAMMARS = { cpp, python, javascript, java };

export class CodeEditor {
  #view;
  #listener;
  #key = '';
  /** Each sheet keeps its own cursor and history. @type {Map<string, EditorState>} */
  #states = new Map();
  #words = new Compartment();
  /** @type {import('@codemirror/state').Extension} */
  #wording = [];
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

  /** @param {Sheet} sheet If its text is not what the editor last had under its key, that change can be undone. */
  show(sheet) {
    const view = this.#view;
    const before = view.state;
    this.#showing = true;
    if (sheet.key !== this.#key) {
      this.#states.set(this.#key, before);
      this.#key = sheet.key;
      view.setState(this.#states.get(sheet.key) ?? this.#stateOf(sheet));
      view.dispatch({ effects: this.#words.reconfigure(this.#wording), scrollIntoView: true });
    }
    if (view.state.doc.toString() !== sheet.text) {
      const changes = { from: 0, to: view.state.doc.length, insert: sheet.text };
      view.dispatch({ changes, selection: { anchor: 0 }, effects: setFaults.of([]), scrollIntoView: true });
    }
    // A text that has only changed its language keeps the cursor.
    if (view.state !== before && view.state.doc.eq(before.doc)) {
      view.dispatch({ selection: before.selection, scrollIntoView: true });
    }
    this.#showing = false;
  }

  /** @param {Wording} wording */
  reword({ label, hint, phrases }) {
    const attributes = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });
    this.#wording = [attributes, placeholder(hint), EditorState.phrases.of(phrases)];
    this.#view.dispatch({ effects: this.#words.reconfigure(this.#wording) });
  }

  /** @param {Fault[]} faults The cursor goes to the first. */
  mark(faults) {
    this.#view.dispatch({ effects: setFaults.of(faults) });
    if (faults[0]) this.#moveTo(faults[0]);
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

  /** @param {Sheet} sheet */
  #stateOf({ text, language, readOnly }) {
    const { edited, admits, refused, keys } = this.#listener;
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
      [looks, faultMarks, this.#words.of(this.#wording), EditorState.readOnly.of(readOnly)],
      readOnly ? EditorView.domEventObservers({ beforeinput: refused, paste: refused }) : [],
      EditorState.transactionFilter.of((change) => (!change.docChanged || admits(change.newDoc.length) ? change : [])),
      EditorView.updateListener.of(({ docChanged, changes, transactions, startState, state }) => {
        if (!docChanged || this.#showing) return;
        let survivor = '';
        changes.iterGaps((from, _, length) => {
          survivor += startState.sliceDoc(from, from + length);
        });
        const pasted = transactions.some((one) => one.isUserEvent('input') && !one.isUserEvent('input.type.compose'));
        const text = state.doc.toString();
        edited(text, pasted && !survivor.trim() && text.trim().length > 2);
      }),
    ];
    return EditorState.create({ doc: text, extensions });
  }
}
