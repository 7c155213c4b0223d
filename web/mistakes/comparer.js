// Plays a mistake or a trace beside the right rules, and keeps its explanation in step with the player.

import { reducedMotion } from '../player/player.js';
import { byId, element } from '../shell/dom.js';
import { keepWorded } from '../shell/language.js';
import { explain } from './explanation.js';
import { compare, PairedFilm } from './film.js';

/** @import { Link } from '../shell/link.js' */
/** @import { Page } from '../shell/views.js' */
/** @import { Target } from './parts.js' */
/** @import { Comparison } from './protocol.js' */

/** A game that parts later than this is started shortly before. */
const WATCHED_WHOLE = 12;
const RUN_UP = 4;

export class Comparer {
  /** Hidden unless the comparison is in the player. */
  element = Object.assign(element('div', 'comparison'), { hidden: true });
  /** @type {{ target: Target, comparison: Comparison, film: PairedFilm, follow: () => void } | undefined} */
  #shown;
  #pin = Object.assign(element('span', 'parting-pin'), { hidden: true });
  #latest = 0;
  #page;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    const { player } = page;
    byId('timeline', HTMLElement).after(this.#pin);
    player.addEventListener('change', () => {
      this.element.toggleAttribute('hidden', !this.active);
      this.#pin.toggleAttribute('hidden', !(this.active && this.#shown?.comparison.parting));
      if (this.active) this.#shown?.follow();
    });
    keepWorded(() => {
      if (this.active && this.#shown) this.show(this.#shown.target, { position: player.position }).catch(page.report);
    });
  }

  get active() {
    return this.#shown !== undefined && this.#page.player.reel === this.#shown.film;
  }

  /**
   * @param {Target} target
   * @param {{ position?: number }} [cue] Without a position, it plays up to where the boards part.
   * @returns {Promise<boolean>} False, with the player left alone, if there is nothing to compare.
   */
  async show(target, { position } = {}) {
    const showing = ++this.#latest;
    const { judge, player } = this.#page;
    const comparison = await compare(judge, target);
    if (!comparison.playable) return showing !== this.#latest;

    const film = new PairedFilm(judge, target, comparison);
    const parts = Number.isFinite(film.parting);
    const runUp = parts && film.parting > WATCHED_WHOLE ? film.parting - RUN_UP : 0;
    await film.load(position ?? runUp);
    if (parts) await film.load(film.parting);
    if (showing !== this.#latest) return true;

    const playToParting = () => {
      const stop = Math.min(film.parting, film.total);
      const isStill = stop === 0 || reducedMotion.matches;
      player.seek(isStill ? stop : runUp);
      if (!isStill) player.play(stop);
    };
    const { nodes, follow } = explain({ target, comparison, film, player, playToParting });
    this.#shown = { target, comparison, film, follow };
    this.element.replaceChildren(...nodes);
    this.#pin.style.setProperty('--at', String(film.parting / film.total));
    player.mount(film, position ?? runUp);
    if (position === undefined) playToParting();
    return true;
  }

  /** Drops a comparison that is still loading. */
  cancel() {
    this.#latest++;
  }

  /** @returns {Link | undefined} A trace stays out of it, as code does. */
  link() {
    if (!this.active || !this.#shown) return undefined;
    const { problem, input, got } = this.#shown.target;
    const { mistakes, match } = this.#shown.comparison;
    if (!match) return { problem, input, position: undefined };
    const extras = { x: mistakes.map(({ id }) => id).join('+'), got: got?.trim() || match.output };
    return { problem, input, extras };
  }
}
