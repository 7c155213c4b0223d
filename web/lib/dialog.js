// The one modal dialog.

import { byId, element } from './dom.js';
import { say } from './language.js';
import { toast } from './toast.js';

const dialog = byId('dialog', HTMLDialogElement);
byId('dialog-close', HTMLButtonElement).addEventListener('click', () => dialog.close());
// The content covers the dialog, so a press on the dialog itself is on its backdrop.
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

/** @param {string} text Shown in a dialog if the browser blocks the clipboard. */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(say('copied'), { transient: true });
  } catch {
    const box = Object.assign(element('textarea', ''), { value: text, readOnly: true, ariaLabel: say('copy') });
    showDialog(say('copy'), element('p', '', say('copyByHand')), box);
    box.select();
  }
}
