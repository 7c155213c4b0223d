import { phrasebook } from '../shell/language.js';
import { PHRASES } from './phrases.js';

export const say = phrasebook(PHRASES);
