// The list of steps, which follows the player.

import { byId, element } from '../lib/dom.js';
import { say } from '../lib/language.js';
import { LongList } from '../lib/long-list.js';
import { countUpTo } from './positions.js';
import { StepFilter } from './step-filter.js';

/** @import { Player } from './player.js' */
/** @import { Replay } from './replay.js' */

/** The list delays its requests, so that the board gets the engine first during a drag. */
const FETCH_DELAY = 60;
/** More than a screen of rows. */
const KEPT_SENTENCES = 1000;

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

  /** @type {Map<number, string>} */
  let sentences = new Map();

  /** @param {number[]} positions */
  async function load(positions) {
    const [replay, known] = [listed, sentences];
    if (!replay?.sentences) return Promise.all(positions.map((position) => replay?.load(position)));
    const texts = await replay.sentences(positions);
    if (known.size > KEPT_SENTENCES) known.clear();
    for (const [i, position] of positions.entries()) known.set(position, texts[i] ?? '');
  }

  async function fetchMissing() {
    if (player.loading && !player.playing) return void setTimeout(fetchMissing, FETCH_DELAY);
    const wanted = [...missing].filter((index) => list.shows(index)).map(positionOf);
    missing.clear();
    // A failure leaves the rows blank; the player reports it when it gets there.
    const [{ status }] = await Promise.allSettled([load(wanted.filter(Boolean).sort((a, b) => a - b))]);
    fetching = false;
    if (status === 'fulfilled') list.refresh();
  }

  /** @param {number} index */
  function row(index) {
    const position = positionOf(index);
    const known = position === 0 ? say('start') : (listed?.frameAt(position)?.text ?? sentences.get(position));
    if (known === undefined) {
      missing.add(index);
      if (!fetching) setTimeout(fetchMissing, FETCH_DELAY);
      fetching = true;
    }
    const text = known ?? '…';
    const sentence = Object.assign(element('span', 'sentence', text), { title: text });
    return [element('span', 'ordinal', String(position)), sentence];
  }

  const list = new LongList(byId('steps', HTMLElement), row, (index) => player.seek(positionOf(index)));
  let followed = -1;

  function relist() {
    if (listed !== player.replay) sentences = new Map();
    listed = player.replay;
    list.reset(filter.kept?.length ?? (listed ? player.total + 1 : 0));
    followed = -1;
    follow();
  }

  function follow() {
    const { position } = player;
    if (position === followed) return;
    followed = position;
    const nearest = filter.kept ? countUpTo(filter.kept, position) - 1 : position;
    list.select(positionOf(nearest) === position ? nearest : -1);
    if (filter.kept) list.reveal(Math.max(0, nearest));
  }

  filter.addEventListener('change', relist);
  player.addEventListener('change', () => (listed === player.replay ? follow() : relist()));
}
