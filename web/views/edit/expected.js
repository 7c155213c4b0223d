// Offers to update the expected answer in the text. The user wrote it, so an edit never changes it unasked.

import { button, element, setText } from '../../lib/dom.js';
import { say } from './phrases.js';

/** @import { Entry } from '../../client/protocol.js' */

/** @param {() => void} write Puts the right answer in the text. */
export function createExpectedAnswer(write) {
  const sentence = element('span', '');
  const action = button('link', write);
  const root = element('p', 'edit-expected aside', sentence, action);
  return {
    root,
    /** @param {Entry | undefined} entry */
    show(entry) {
      const { expected, output = '' } = entry?.case ?? {};
      root.hidden = !expected || Boolean(entry?.agrees);
      if (!expected) return;
      const lines = expected.split('\n');
      setText(sentence, say('answerDiffers', { expected: lines.join(' ') }));
      setText(action, say('writeAnswer', { output: output.split('\n', lines.length).join(' ') }));
    },
  };
}
