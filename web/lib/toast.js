// Short messages at the edge of the page.

import { button, byId, element } from './dom.js';
import { say } from './language.js';

const PASSING_TIME = 2000;
const shelf = byId('toasts', HTMLElement);

/** @param {string} text */
export function dismiss(text) {
  [...shelf.children].find((shown) => shown.firstChild?.textContent === text)?.remove();
}

/**
 * @param {string} text
 * @param {{ passing?: boolean, action?: [label: string, act: () => void] }} [options] A message that is not passing
 *   stays until it is closed.
 */
export function toast(text, { passing = false, action } = {}) {
  dismiss(text);
  const message = shelf.appendChild(element('div', 'toast', element('span', '', text)));
  if (action) {
    const [label, act] = action;
    message.appendChild(button('', act, label)).addEventListener('click', () => message.remove());
  }
  if (passing) setTimeout(() => message.remove(), PASSING_TIME);
  else message.append(button('', () => message.remove(), say('close')));
}
