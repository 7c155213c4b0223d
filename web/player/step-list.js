// The list of steps, which follows the player.

import { byId, element } from '../shell/dom.js';
import { say } from '../shell/language.js';
import { LongList } from '../shell/long-list.js';

/** @import { Player } from './player.js' */
/** @import { Film } from './reel.js' */

/** How long the list waits before it asks for text, which leaves the engine to the board during a drag. */
const FETCH_DELAY = 60;

/** @param {Player} player */
export function attachStepList(player) {
  /** @type {Film | undefined} */
  let listed;
  /** @type {Set<number>} */
  const missing = new Set();
  let fetching = false;

  async function fetchMissing() {
    const wanted = [...missing].filter((position) => list.shows(position));
    missing.clear();
    // A failure leaves the rows blank; the player reports it when it gets there.
    const loads = await Promise.allSettled(wanted.map((position) => listed?.load(position)));
    fetching = false;
    if (loads.every(({ status }) => status === 'fulfilled')) list.refresh();
  }

  /** @param {number} position */
  function row(position) {
    const frame = listed?.frameAt(position);
    if (!frame) {
      missing.add(position);
      if (!fetching) setTimeout(fetchMissing, FETCH_DELAY);
      fetching = true;
    }
    const text = position === 0 ? say('start') : (frame?.text ?? '…');
    const sentence = Object.assign(element('span', 'sentence', text), { title: text });
    return [element('span', 'ordinal', String(position)), sentence];
  }

  const list = new LongList(byId('steps', HTMLElement), row, (position) => player.seek(position));

  player.addEventListener('change', () => {
    if (listed !== player.reel) {
      listed = player.reel;
      list.reset(listed ? player.total + 1 : 0);
    }
    list.select(player.position);
  });
}
