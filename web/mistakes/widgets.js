// This folder's phrasebook, and the pieces that its parts word alike.

import { copyText } from '../lib/dialog.js';
import { button, element, icon } from '../lib/dom.js';
import { phrasebook } from '../lib/language.js';
import { PHRASES } from './phrases.js';

export const say = phrasebook(PHRASES);

const LONGEST_OUTPUT = 40;

/** @param {string} output Empty for a crash. */
export function oneLine(output) {
  const line = output.trim().replace(/\s+/g, ' ');
  return line.length > LONGEST_OUTPUT ? `${line.slice(0, LONGEST_OUTPUT)}…` : line || say('crash');
}

/**
 * @param {string} label
 * @param {string} text
 */
export function copyButton(label, text) {
  return button('link', () => copyText(text), icon('copy'), label);
}

/** @param {string} [className] A place for a message, which is read out when it changes. */
export function notice(className = '') {
  return Object.assign(element('div', `mistake-notice ${className}`), { role: 'status' });
}
