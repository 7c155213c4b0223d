// Writes the browser's history: one entry for each case, with the id of its draft.

/**
 * @typedef {{ problem?: string, pinned?: boolean, index?: number }} Selection
 * @typedef {Selection & { draft?: string, over?: Selection & { draft: string } }} EntryState
 */

/** A token bucket, as browsers refuse more than about three URL changes a second. */
const BURST = 12;
const REFILL_TIME = 400;
let allowance = BURST;
/** @type {{ url: string, title: string, state: EntryState } | undefined} */
let waiting;
let isNewEntry = false;

/** Empty for a link from outside. @returns {EntryState} */
export const stateOfEntry = () => history.state ?? {};

/** Makes the next write add an entry, so that Back returns to the current one. */
export function startEntry() {
  isNewEntry = true;
}

/**
 * @param {string} url
 * @param {string} title
 * @param {EntryState} state
 */
export function writeEntry(url, title, state) {
  waiting = { url, title, state };
  flush();
}

function flush() {
  // A change of draft is written at once, or a reload would open the wrong one.
  if (!waiting || (allowance <= 0 && waiting.state.draft === stateOfEntry().draft)) return;
  const { url, title, state } = waiting;
  const write = isNewEntry ? 'pushState' : 'replaceState';
  waiting = undefined;
  if (url !== location.href || JSON.stringify(state) !== JSON.stringify(stateOfEntry())) {
    history[write](state, '', url);
    isNewEntry = false;
    if (allowance-- === BURST) setTimeout(refill, REFILL_TIME);
  }
  // Set after the write, or it would rename the previous entry.
  if (document.title !== title) document.title = title;
}

function refill() {
  if (++allowance < BURST) setTimeout(refill, REFILL_TIME);
  flush();
}

// After Back or Forward, a pending write would overwrite the new URL.
window.addEventListener('popstate', () => {
  [waiting, isNewEntry] = [undefined, false];
});
