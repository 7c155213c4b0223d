// The answer and its reason.

import { byId, setText } from '../lib/dom.js';

/**
 * @param {string} output Empty while there is no sound case.
 * @param {string} reason
 */
export function showAnswer(output, reason) {
  setText(byId('answer', HTMLElement), output);
  setText(byId('reason', HTMLElement), reason);
  document.body.dataset.state = output ? 'solved' : 'unsolved';
}
