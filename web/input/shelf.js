// The texts that are a click away: the family's examples, and the user's earlier inputs.

import { button, byId, element } from '../shell/dom.js';

/** @import { Example } from '../client/protocol.js' */
/** @import { Draft } from './drafts.js' */

/**
 * @param {string} name
 * @param {() => void} open
 */
const item = (name, open) => element('li', '', button('', open, name));

/** @type {Example[] | undefined} */
let listedExamples;

/**
 * @param {Example[]} examples
 * @param {string} text What the box holds.
 * @param {(example: Example) => void} open
 */
export function showExamples(examples, text, open) {
  const list = byId('examples', HTMLElement);
  // The buttons outlive a click, so that the focus stays on them.
  if (examples !== listedExamples) {
    list.replaceChildren(...examples.map((example) => item(example.name, () => open(example))));
    listedExamples = examples;
  }
  list.querySelectorAll('button').forEach((shown, i) => {
    shown.ariaCurrent = String(examples[i]?.input === text);
  });
}

/**
 * @param {Draft[]} drafts
 * @param {(draft: Draft) => void} open
 */
export function showDrafts(drafts, open) {
  const preview = (/** @type {Draft} */ { text }) =>
    text
      .slice(0, 200)
      .trim()
      .replace(/\s*\n\s*/g, ' ⏎ ');
  byId('draft-section', HTMLElement).hidden = drafts.length === 0;
  byId('drafts', HTMLElement).replaceChildren(...drafts.map((draft) => item(preview(draft), () => open(draft))));
}
