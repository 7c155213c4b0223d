// Writes the browser's history: an entry for each case, with the draft that this tab showed it from.

/**
 * @typedef {{ problem?: string, pinned?: boolean, index?: number }} Selection
 * @typedef {Selection & { draft?: string, over?: Selection & { draft: string } }} EntryState
 */

/** Browsers refuse more than about three changes of address a second, in the long run. */
const BURST = 12;
const REFILL_TIME = 400;
let allowance = BURST;
/** @type {{ url: string, title: string, state: EntryState } | undefined} */
let waiting;
let isNewEntry = false;

/** A link from elsewhere has none. @returns {EntryState} */
export const stateOfEntry = () => history.state ?? {};

/** Leaves the current entry as it is, for Back to return to. */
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
  // Another draft cannot wait, as a reload would miss it.
  if (!waiting || (allowance <= 0 && waiting.state.draft === stateOfEntry().draft)) return;
  const { url, title, state } = waiting;
  const write = isNewEntry ? 'pushState' : 'replaceState';
  [waiting, isNewEntry] = [undefined, false];
  if (url !== location.href || JSON.stringify(state) !== JSON.stringify(stateOfEntry())) {
    history[write](state, '', url);
    if (allowance-- === BURST) setTimeout(refill, REFILL_TIME);
  }
  // Any sooner, and it would name the entry that is being left.
  if (document.title !== title) document.title = title;
}

function refill() {
  if (++allowance < BURST) setTimeout(refill, REFILL_TIME);
  flush();
}

// An address that the user has just gone to must not be overwritten by an older one.
window.addEventListener('popstate', () => {
  [waiting, isNewEntry] = [undefined, false];
});
