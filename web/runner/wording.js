import { phrasebook } from '../shell/language.js';
import { PHRASES } from './phrases.js';

const say = phrasebook(PHRASES);

/** @param {import('./protocol.js').Cause} cause */
export const word = (cause) => say(...cause);
