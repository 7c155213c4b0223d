import { phrasebook } from '../lib/language.js';
import { PHRASES } from './phrases.js';

export const say = phrasebook(PHRASES);
