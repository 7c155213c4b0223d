// The faults and notes under the text box. A click on a place selects it in the text.

import { button, byId, capitalise, element } from '../shell/dom.js';
import { say } from '../shell/language.js';

/** @import { Note } from '../noripan.js' */
/** @import { InputBox } from './box.js' */

const SHOWN_FAULTS = 2;

/**
 * @param {Note} note
 * @param {InputBox} box
 */
function remark(note, box) {
  const place = button('place', () => box.select(note), say('place', { line: note.line, column: note.column }));
  return element('p', '', place, `: ${note.message}.`);
}

/**
 * @param {Note[]} faults
 * @param {InputBox} box
 */
export function showFaults(faults, box) {
  const count = faults.length - SHOWN_FAULTS;
  const rest = count > 0 ? [element('p', '', say('moreErrors', { count }))] : [];
  byId('error', HTMLElement).replaceChildren(...faults.slice(0, SHOWN_FAULTS).map((f) => remark(f, box)), ...rest);
}

/**
 * Shows a failure that has no place in the text.
 * @param {string} message
 * @param {() => void} [retry]
 */
export function showFailure(message, retry) {
  const action = retry ? [' ', button('place', retry, say('retry'))] : [];
  byId('error', HTMLElement).replaceChildren(element('p', '', `${capitalise(message)}.`, ...action));
}

/**
 * @param {Note[]} notes
 * @param {InputBox} box
 */
export function showNotes(notes, box) {
  byId('notes', HTMLElement).replaceChildren(...notes.map((note) => remark(note, box)));
}
