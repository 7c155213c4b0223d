// The list of keyboard shortcuts.

import { showDialog } from '../lib/dialog.js';
import { element } from '../lib/dom.js';
import { say } from '../lib/language.js';
import { KEY_HELP } from '../player/keys.js';

/**
 * @param {import('../views/page.js').View | undefined} view Its own shortcuts come before the player's.
 * @param {string} turn What the problem calls a turn.
 */
export function showHelp(view, turn) {
  const own = view?.shortcuts?.() ?? [];
  const taken = own.flatMap(([keys]) => keys);
  const offered = KEY_HELP.filter(([, meaning]) => !view?.withoutPlayer || meaning === 'keyHelp');
  const common = offered.filter(([keys]) => !keys.some((key) => taken.includes(key)));
  const all = [...own, ...common.map(([keys, meaning]) => /** @type {const} */ ([keys, say(meaning, { turn })]))];
  const rows = all.flatMap(([keys, meaning]) => [
    element('dt', '', ...keys.map((key) => element('kbd', '', key))),
    element('dd', '', meaning),
  ]);
  const licences = Object.assign(element('a', 'aside', say('licences')), { href: 'licences.txt', target: '_blank' });
  showDialog(say('keys'), element('dl', 'keys', ...rows), licences);
}
