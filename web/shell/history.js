// Writes the browser's history: an entry for each case, with the draft that this tab showed it from.

/** Browsers refuse more than about three changes of address a second, in the long run. */
const BURST = 12;
const REFILL_TIME = 400;
let allowance = BURST;
/** @type {{ url: string, title: string, draft: string | undefined } | undefined} */
let waiting;
let isNewEntry = false;

/** A link from elsewhere has none. @returns {unknown} */
export const draftOfEntry = () => history.state?.draft;

/** Leaves the current entry as it is, for Back to return to. */
export function startEntry() {
  isNewEntry = true;
}

/**
 * @param {string} url
 * @param {string} title
 * @param {string | undefined} draft
 */
export function writeEntry(url, title, draft) {
  waiting = { url, title, draft };
  flush();
}

function flush() {
  if (!waiting || allowance === 0) return;
  const { url, title, draft } = waiting;
  const write = isNewEntry ? 'pushState' : 'replaceState';
  [waiting, isNewEntry] = [undefined, false];
  if (url !== location.href || draft !== draftOfEntry()) {
    history[write]({ draft }, '', url);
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
