// The answer box. #answer holds the judge's output and nothing else.

import { byId, element, setText } from '../lib/dom.js';
import { say } from '../lib/language.js';
import { setSentence } from '../lib/sentence.js';

/** @param {string} output True for several numbers of equal rank, as against a number and its path. */
export const listsNumbers = (output) => /^.*\n-?\d/.test(output);

/**
 * @param {string | undefined} output Undefined while there is no valid case. A right output may be empty.
 * @param {string} reason
 */
export function showAnswer(output, reason) {
  const [box, text] = [byId('answer', HTMLElement), output ?? ''];
  const lines = listsNumbers(text) ? text.split(/(?<=\n)/) : [];
  if (lines.length === 0) setText(box, text);
  else if (box.textContent !== text) box.replaceChildren(...lines.map((line) => element('span', '', line)));
  box.classList.toggle('list', lines.length > 0);
  // A list scrolls, and is too long to be read out at each change.
  box.ariaLive = lines.length > 0 ? 'off' : null;
  if (lines.length > 0) box.tabIndex = 0;
  else box.removeAttribute('tabindex');
  const size = output === '' ? say('printsNothing') : lines.length > 0 ? say('lineCount', { count: lines.length }) : '';
  setText(byId('answer-size', HTMLElement), size);
  setSentence(byId('reason', HTMLElement), reason);
  document.body.dataset.state = output === undefined ? 'unsolved' : 'solved';
}
