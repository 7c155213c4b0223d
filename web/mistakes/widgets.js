// Small pieces that several panels share.

import { copyText } from '../lib/dialog.js';
import { button, element, icon } from '../lib/dom.js';
import { say } from './phrases.js';

const LONGEST_OUTPUT = 40;

/** Stands for printing nothing, where "" would be a crash. */
export const NO_OUTPUT = '\n';

/** @param {string} output */
export function oneLine(output) {
  const line = output.trim().replace(/\s+/g, ' ');
  return line.length > LONGEST_OUTPUT ? `${line.slice(0, LONGEST_OUTPUT)}…` : line || say('nothing');
}

/**
 * @param {string} label
 * @param {string} text
 */
export function copyButton(label, text) {
  return button('link', () => copyText(text), icon('copy'), label);
}

/** @param {string} [className] Makes a live region, which screen readers announce. */
export function notice(className = '') {
  return Object.assign(element('div', `mistake-notice ${className}`), { role: 'status' });
}
