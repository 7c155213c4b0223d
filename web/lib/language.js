// The page's language, and translation of phrases.

import { PHRASES } from './phrases.js';

/** @import { Phrase } from './phrases.js' */
/** @typedef {'en' | 'ko'} Lang */

/** @returns {Lang} The document's own `lang` is the one place that holds it. */
export const language = () => (document.documentElement.lang === 'ko' ? 'ko' : 'en');

/**
 * Makes the `say` of a folder that is loaded on demand. It also knows the common phrases.
 * @template {string} Name
 * @param {Record<Name, readonly [english: string, korean: string]>} own
 * @returns {(phrase: Name | Phrase, values?: Record<string, string | number>) => string}
 */
export function phrasebook(own) {
  const phrases = { ...PHRASES, ...own };
  return (phrase, values = {}) =>
    phrases[phrase][language() === 'ko' ? 1 : 0].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

export const say = phrasebook(PHRASES);

/** @param {Record<Lang, string>} sentence */
export const translated = (sentence) => sentence[language()];

/** @param {() => void} translate Translates static elements, now and when the language changes. */
export function keepTranslated(translate) {
  document.addEventListener('languagechange', () => translate());
  translate();
}

/** @param {Lang} lang Also translates the elements that name a phrase in a data attribute. */
export function setLanguage(lang) {
  if (document.documentElement.lang !== lang) document.documentElement.lang = lang;
  for (const node of document.querySelectorAll('[data-say], [data-label], [data-hint]')) {
    if (!(node instanceof HTMLElement)) continue;
    const { say: text, label, hint } = /** @type {Record<string, Phrase | undefined>} */ (node.dataset);
    if (text && node.textContent !== say(text)) node.textContent = say(text);
    if (hint) node.setAttribute('placeholder', say(hint));
    if (label) node.ariaLabel = say(label);
    if (label && node.matches('button, select')) node.title = say(label);
  }
  document.dispatchEvent(new Event('languagechange'));
}
