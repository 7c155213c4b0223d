// The list of steps, which follows the player.

import { byId, element } from '../lib/dom.js';
import { say } from '../lib/language.js';
import { LongList } from '../lib/long-list.js';
import { StepFilter } from './step-filter.js';

/** @import { Player } from './player.js' */
/** @import { Replay } from './replay.js' */

/** The list delays its requests, so that the board gets the engine first during a drag. */
const FETCH_DELAY = 60;

/**
 * @param {Player} player
 * @param {(error: unknown) => void} onError
 */
export function attachStepList(player, onError) {
  const filter = new StepFilter(player, onError);
  const positionOf = (/** @type {number} */ index) => filter.kept?.[index] ?? index;
  /** @type {Replay | undefined} */
  let listed;
  /** @type {Set<number>} */
  const missing = new Set();
  let fetching = false;

  async function fetchMissing() {
    const wanted = [...missing].filter((index) => list.shows(index)).map(positionOf);
    missing.clear();
    // A failure leaves the rows blank; the player reports it when it gets there.
    const loads = await Promise.allSettled(wanted.map((position) => listed?.load(position)));
    fetching = false;
    if (loads.every(({ status }) => status === 'fulfilled')) list.refresh();
  }

  /** @param {number} index */
  function row(index) {
    const position = positionOf(index);
    const frame = listed?.frameAt(position);
    if (!frame) {
      missing.add(index);
      if (!fetching) setTimeout(fetchMissing, FETCH_DELAY);
      fetching = true;
    }
    const text = position === 0 ? say('start') : (frame?.text ?? '…');
    const sentence = Object.assign(element('span', 'sentence', text), { title: text });
    return [element('span', 'ordinal', String(position)), sentence];
  }

  const list = new LongList(byId('steps', HTMLElement), row, (index) => player.seek(positionOf(index)));
  let followed = -1;

  function relist() {
    listed = player.replay;
    list.reset(filter.kept?.length ?? (listed ? player.total + 1 : 0));
    followed = -1;
    follow();
  }

  function follow() {
    const { position } = player;
    if (position === followed) return;
    followed = position;
    const nearest = filter.kept?.findLastIndex((kept) => kept <= position) ?? position;
    list.select(positionOf(nearest) === position ? nearest : -1);
    if (filter.kept) list.reveal(Math.max(0, nearest));
  }

  filter.addEventListener('change', relist);
  player.addEventListener('change', () => (listed === player.replay ? follow() : relist()));
}
