// The one modal dialog, and what goes into it.

import { KEY_HELP } from '../player/keys.js';
import { PHRASES as PLAYER_PHRASES } from '../player/phrases.js';
import { byId, element } from './dom.js';
import { phrasebook, say } from './language.js';
import { toast } from './toast.js';

/** @import { Family, Problem } from '../client/protocol.js' */

const dialog = byId('dialog', HTMLDialogElement);
byId('dialog-close', HTMLButtonElement).addEventListener('click', () => dialog.close());
// Only the backdrop is the dialog itself; the rest is covered by its content.
dialog.addEventListener('pointerdown', ({ target }) => target === dialog && dialog.close());

// Back closes the dialog. Android does so by itself; elsewhere the page stays on its case if the browser lets it.
window.navigation?.addEventListener('navigate', (event) => {
  if (!dialog.open || event.navigationType !== 'traverse') return;
  event.preventDefault();
  dialog.close();
});
for (const type of ['popstate', 'pagehide']) window.addEventListener(type, () => dialog.close());

/**
 * @param {string} title
 * @param {...Node} content
 */
export function showDialog(title, ...content) {
  byId('dialog-title', HTMLElement).textContent = title;
  byId('dialog-body', HTMLElement).replaceChildren(...content);
  dialog.showModal();
  return dialog;
}

/**
 * @param {Family} family
 * @param {Problem} problem
 */
export function showRules(family, problem) {
  showDialog(
    `${problem.id} ${problem.title}`,
    ...family.rules.map((paragraph) => element('p', '', paragraph)),
    element('p', 'own-rule', problem.rule),
    element('h3', '', say('format')),
    element('p', '', family.format),
  );
}

/**
 * @param {[keys: string[], meaning: string][]} own The shortcuts of the open view, which come before the player's.
 * @param {boolean} hasPlayer
 */
export function showKeys(own, hasPlayer) {
  const taken = own.flatMap(([keys]) => keys);
  const offered = KEY_HELP.filter(([, meaning]) => hasPlayer || meaning === 'keyHelp');
  const common = offered.filter(([keys]) => !keys.some((key) => taken.includes(key)));
  const all = [...own, ...common.map(([keys, meaning]) => /** @type {const} */ ([keys, say(meaning)]))];
  if (hasPlayer) all.splice(-1, 0, [['G'], phrasebook(PLAYER_PHRASES)('goTo')]);
  const rows = all.flatMap(([keys, meaning]) => [
    element('dt', '', ...keys.map((key) => element('kbd', '', key))),
    element('dd', '', meaning),
  ]);
  const licences = Object.assign(element('a', 'aside', say('licences')), { href: 'licences.txt', target: '_blank' });
  showDialog(say('keys'), element('dl', 'keys', ...rows), licences);
}

/** @param {string} text Shown for copying by hand where the clipboard is closed to the page. */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(say('copied'), { passing: true });
  } catch {
    const box = Object.assign(element('textarea', ''), { value: text, readOnly: true, ariaLabel: say('copy') });
    showDialog(say('copy'), element('p', '', say('copyByHand')), box);
    box.select();
  }
}
