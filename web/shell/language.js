// The page's language.

import { PHRASES } from './phrases.js';

/** @import { Phrase } from './phrases.js' */
/** @typedef {'en' | 'ko'} Lang */

/** @type {Lang} */
let current = /^ko\b/i.test(navigator.language) ? 'ko' : 'en';

export const language = () => current;

/**
 * A part of the page that is loaded later brings its own phrases.
 * @template {string} Name
 * @param {Record<Name, readonly [english: string, korean: string]>} phrases
 * @returns {(phrase: Name, values?: Record<string, string | number>) => string}
 */
export function phrasebook(phrases) {
  return (phrase, values = {}) =>
    phrases[phrase][current === 'ko' ? 1 : 0].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

export const say = phrasebook(PHRASES);

/** @type {(() => void)[]} */
const wordings = [];

/** @param {() => void} word Words elements that stay for good: now, and after each change of language. */
export function keepWorded(word) {
  wordings.push(word);
  word();
}

/** @param {Lang} lang Rewords the elements that name a phrase in a data attribute. */
export function setLanguage(lang) {
  current = lang;
  document.documentElement.lang = lang;
  for (const node of document.querySelectorAll('[data-say], [data-label], [data-hint]')) {
    if (!(node instanceof HTMLElement)) continue;
    const { say: text, label, hint } = /** @type {Record<string, Phrase | undefined>} */ (node.dataset);
    if (text) node.textContent = say(text);
    if (hint) node.setAttribute('placeholder', say(hint));
    if (label) node.ariaLabel = say(label);
    if (label && node.matches('button, select')) node.title = say(label);
  }
  for (const word of wordings) word();
}
