// The page as a player in another site's frame: the board, its caption and a link to the full page.

import { byId, element, icon, setText, withId } from '../lib/dom.js';
import { say } from '../lib/language.js';

/** @import { Page } from '../views/page.js' */
/** @import { Address } from './address.js' */

/**
 * @param {Page} page
 * @param {Address} address
 */
export function embed({ player, board }, address) {
  document.body.classList.add('embedded');
  const title = element('span', '');
  const link = Object.assign(withId('full-page', element('a', '', title, icon('arrow'))), { target: '_blank' });
  const narration = byId('narration', HTMLElement);
  narration.before(byId('error', HTMLElement));
  board.canvas.closest('section')?.prepend(element('h1', '', link));

  function update() {
    document.title = address.title;
    setText(title, document.title);
    Object.assign(link, { href: address.url, title: say('openFullPage') });
    // A small frame cuts a long sentence short.
    narration.title = narration.textContent;
  }
  player.addEventListener('change', update);
  update();

  player.waiting = true;
  const onSight = (/** @type {IntersectionObserverEntry[]} */ entries) => {
    player.waiting = (entries.at(-1)?.intersectionRatio ?? 0) < 0.5;
  };
  new IntersectionObserver(onSight, { threshold: 0.5 }).observe(board.canvas);
}
