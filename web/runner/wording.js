import { phrasebook } from '../lib/language.js';
import { PHRASES } from './phrases.js';

const say = phrasebook(PHRASES);

/** @param {import('./protocol.js').Cause | string} cause */
export const word = (cause) => (typeof cause === 'string' ? cause : say(...cause));
