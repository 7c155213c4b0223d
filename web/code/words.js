// The tab's sentences, and the judge's, in the page's language.

import { language, phrasebook } from '../shell/language.js';
import { PHRASES } from './phrases.js';

export const say = phrasebook(PHRASES);

/** @param {import('./protocol.js').Sentence} sentence */
export const worded = (sentence) => sentence[language()];
