// The tab's sentences, and the judge's, in the page's language.

import { language, phrasebook } from '../../lib/language.js';
import { PHRASES } from './phrases.js';

export const say = phrasebook(PHRASES);

/** @param {import('../../client/protocol-check.js').Sentence} sentence */
export const translated = (sentence) => sentence[language()];
