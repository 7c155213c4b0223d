// The errors and notes under the text box. A click on a place selects it in the text.

import { button, byId, element, sentenceOf } from '../lib/dom.js';
import { say } from '../lib/language.js';

/** @import { Entry } from '../client/protocol.js' */
/** @import { Note } from '../noripan.js' */
/** @import { InputBox } from './box.js' */

const SHOWN_ERRORS = 2;

/**
 * @param {Note} note
 * @param {InputBox} box
 * @param {Partial<Entry>} [entry] With several files open, the place in its own file is shown too.
 */
function messageAt(note, box, { file, fileLine = 0 } = {}) {
  const { line, column } = note;
  const place =
    file && line > fileLine
      ? say('placeInFile', { file, line: line - fileLine, column, lineHere: line })
      : say('place', { line, column });
  const link = button('place', () => box.select(note), place);
  return element('p', '', link, `: ${note.message}.`);
}

/**
 * @param {Entry[]} entries
 * @param {InputBox} box
 */
export function showErrors(entries, box) {
  const errors = entries.flatMap((entry) => (entry.fault ? { entry, fault: entry.fault } : []));
  const shown = errors.slice(0, SHOWN_ERRORS).map(({ entry, fault }) => messageAt(fault, box, entry));
  const count = errors.length - SHOWN_ERRORS;
  const rest = count > 0 ? [element('p', '', say('moreErrors', { count }))] : [];
  byId('error', HTMLElement).replaceChildren(...shown, ...rest);
}

/**
 * Adds to the errors the problems that the text would be right for.
 * @param {{ id: string, title: string }[]} problems
 * @param {(problem: string) => void} readAs
 */
export function offerProblems(problems, readAs) {
  if (problems.length === 0) return;
  const choose = (/** @type {string} */ id) => {
    readAs(id);
    // The button is about to go, and the focus with it.
    byId('board', HTMLElement).focus({ preventScroll: true });
  };
  const offers = problems.map(({ id, title }) => button('action', () => choose(id), `${id} ${title}`));
  byId('error', HTMLElement).append(element('div', 'offers', element('p', '', say('fits')), ...offers));
}

/**
 * Shows a failure that has no place in the text.
 * @param {string} message
 * @param {() => void} [retry]
 */
export function showFailure(message, retry) {
  const action = retry ? [' ', button('place', retry, say('retry'))] : [];
  byId('error', HTMLElement).replaceChildren(element('p', '', sentenceOf(message), ...action));
}

/**
 * @param {Note[]} notes
 * @param {InputBox} box
 */
export function showNotes(notes, box) {
  byId('notes', HTMLElement).replaceChildren(...notes.map((note) => messageAt(note, box)));
}
