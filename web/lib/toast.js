// Toasts: short messages over the page.

import { button, byId, element } from './dom.js';
import { say } from './language.js';

const TRANSIENT_TIME = 2000;
const container = byId('toasts', HTMLElement);

/** @param {string} text */
export function dismiss(text) {
  [...container.children].find((shown) => shown.firstChild?.textContent === text)?.remove();
}

/**
 * @param {string} text
 * @param {{ transient?: boolean, action?: [label: string, act: () => void] }} [options] A message that is not transient
 *   stays until it is closed.
 */
export function toast(text, { transient = false, action } = {}) {
  dismiss(text);
  const message = container.appendChild(element('div', 'toast', element('span', '', text)));
  if (action) {
    const [label, act] = action;
    message.appendChild(button('', act, label)).addEventListener('click', () => message.remove());
  }
  if (transient) setTimeout(() => message.remove(), TRANSIENT_TIME);
  else message.append(button('', () => message.remove(), say('close')));
}
