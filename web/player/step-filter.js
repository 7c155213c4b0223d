// Filters the list of steps by piece or rule, with buttons for the previous and next match.

import { latestOnly } from '../lib/async.js';
import { byId, element, setText } from '../lib/dom.js';
import { say } from '../lib/language.js';
import { neighbours } from './positions.js';

/** @import { Facet } from '../client/protocol.js' */
/** @import { Player } from './player.js' */
/** @import { Replay } from './replay.js' */

/** Fires "change" when the matches change. */
export class StepFilter extends EventTarget {
  /** The positions after the matching steps, while a filter is set. @type {Float64Array | undefined} */
  kept;
  #player;
  #onError;
  /** @type {Replay | undefined} */
  #replay;
  /** @type {Facet[] | undefined} */
  #facets;
  /** @type {HTMLSelectElement[]} */
  #menus = [];
  #nextSignal = latestOnly();
  #back = byId('match-back', HTMLButtonElement);
  #forward = byId('match-forward', HTMLButtonElement);

  /**
   * @param {Player} player
   * @param {(error: unknown) => void} onError
   */
  constructor(player, onError) {
    super();
    this.#player = player;
    this.#onError = onError;
    this.#back.addEventListener('click', () => this.#goTo(this.#neighbours()[0]));
    this.#forward.addEventListener('click', () => this.#goTo(this.#neighbours()[1]));
    player.addEventListener('change', () => this.#follow());
  }

  #follow() {
    const { replay } = this.#player;
    const isNew = replay !== this.#replay;
    // A change of language gives a new replay of the same length, which keeps the filter.
    if (isNew && replay?.total !== this.#replay?.total) for (const menu of this.#menus) menu.selectedIndex = 0;
    if (isNew) this.#keep(undefined);
    this.#replay = replay;
    // Until the outline arrives the old menus stay, so that the list does not jump.
    if ((!replay || replay.outline) && (isNew || replay?.outline?.facets !== this.#facets))
      this.#offer(replay?.outline?.facets);
    this.#showButtons();
  }

  /** @param {Facet[] | undefined} facets */
  #offer(facets) {
    this.#facets = facets;
    this.#menus = (facets ?? []).map(({ name, any, filters }, i) => {
      const menu = element('select', '', ...[any, ...filters].map((text) => new Option(text)));
      const before = this.#menus[i]?.selectedIndex ?? 0;
      const selectedIndex = before <= filters.length ? before : 0;
      return Object.assign(menu, { ariaLabel: name, selectedIndex, onchange: () => this.#apply() });
    });
    byId('facets', HTMLElement).replaceChildren(...this.#menus);
    byId('filter', HTMLElement).hidden = !facets;
    this.#apply();
  }

  async #apply() {
    const chosen = this.#menus.map(({ selectedIndex }) => selectedIndex - 1);
    if (chosen.every((index) => index < 0)) return this.#keep(undefined);
    const signal = this.#nextSignal();
    const kept = await this.#replay?.matches?.(chosen).catch(this.#onError);
    if (kept && !signal.aborted) this.#keep(kept);
  }

  /** @param {Float64Array | undefined} kept */
  #keep(kept) {
    this.#nextSignal();
    if (kept === this.kept) return;
    this.kept = kept;
    this.#showButtons();
    this.dispatchEvent(new Event('change'));
  }

  #neighbours() {
    return this.kept ? neighbours(this.kept, this.#player.position) : [];
  }

  #showButtons() {
    const [before, after] = this.#neighbours();
    this.#back.ariaDisabled = String(before === undefined);
    this.#forward.ariaDisabled = String(after === undefined);
    const count = this.kept?.length;
    const tally = count === undefined ? '' : say(count ? 'matches' : 'noMatch', { count, total: this.#player.total });
    setText(byId('match-count', HTMLElement), tally);
  }

  /** @param {number | undefined} position The step that leads there is played. */
  #goTo(position) {
    if (position === undefined) return;
    this.#player.seek(position - 1);
    this.#player.step(1);
  }
}
