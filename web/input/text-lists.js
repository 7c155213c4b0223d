// The lists of examples and of the user's earlier inputs.

import { button, byId, element, icon } from '../lib/dom.js';
import { say } from '../lib/language.js';
import { previewOf } from '../lib/storage.js';
import { toast } from '../lib/toast.js';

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
  // Rebuilding the buttons would lose the focus.
  if (examples !== listedExamples) {
    list.replaceChildren(...examples.map((example) => item(example.name, () => open(example))));
    listedExamples = examples;
  }
  list.querySelectorAll('button').forEach((shown, i) => {
    shown.ariaCurrent = String(examples[i]?.input === text);
  });
}

/** @type {Draft[]} */
let listedDrafts = [];

/**
 * @param {Draft[]} drafts Of several with one text, only the first is listed.
 * @param {{ open: (draft: Draft) => void, remove: (draft: Draft) => () => void }} actions
 */
export function showDrafts(drafts, { open, remove }) {
  if (drafts.length === listedDrafts.length && drafts.every((draft, i) => draft === listedDrafts[i])) return;
  listedDrafts = drafts;
  const firstOf = new Map(drafts.toReversed().map((draft) => [draft.text, draft]));
  const rows = drafts
    .filter((draft) => firstOf.get(draft.text) === draft)
    .map((draft) => {
      const row = item(previewOf(draft.text, 200), () => open(draft));
      const discard = () => toast(say('draftRemoved'), { action: [say('undoRemove'), remove(draft)] });
      const remover = row.appendChild(button('remove', discard, icon('close')));
      remover.dataset.label = 'removeDraft';
      remover.ariaLabel = remover.title = say('removeDraft');
      return row;
    });
  byId('draft-section', HTMLElement).hidden = drafts.length === 0;
  byId('drafts', HTMLElement).replaceChildren(...rows);
}
