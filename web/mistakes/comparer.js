// Plays a mistake or a trace beside the right rules, and keeps its explanation in step with the player.

import { byId, element, reducedMotion } from '../lib/dom.js';
import { explain } from './explanation.js';
import { compare, PairedReplay } from './paired-replay.js';

/** @import { Link } from '../lib/link.js' */
/** @import { Context, Target } from './index.js' */
/** @import { Comparison } from '../client/protocol-mistake.js' */

/** If the first difference comes after this step, playback starts LEAD_IN steps before it. */
const WATCHED_WHOLE = 12;
const LEAD_IN = 4;

export class Comparer {
  /** Hidden unless the comparison is in the player. */
  element = Object.assign(element('div', 'comparison'), { hidden: true });
  /** @type {{ target: Target, comparison: Comparison, replay: PairedReplay, follow: () => void } | undefined} */
  #shown;
  #pin = Object.assign(element('span', 'parting-pin'), { hidden: true });
  #page;

  /** @param {Context} page */
  constructor(page) {
    this.#page = page;
    const { player } = page;
    byId('timeline', HTMLElement).after(this.#pin);
    player.addEventListener('change', () => {
      this.element.toggleAttribute('hidden', !this.active);
      this.#pin.toggleAttribute('hidden', !(this.active && this.#shown?.comparison.parting));
      if (this.active) this.#shown?.follow();
    });
  }

  get active() {
    return this.#shown !== undefined && this.#page.player.replay === this.#shown.replay;
  }

  /**
   * @param {Target} target
   * @param {{ signal: AbortSignal, position?: number }} options By default it plays to the first difference.
   * @returns {Promise<boolean>} False, with the player left alone, if there is nothing to compare.
   */
  async show(target, { signal, position }) {
    const { client, player } = this.#page;
    const comparison = await compare(client, target);
    if (!comparison.playable) return signal.aborted;

    const replay = new PairedReplay(client, target, comparison);
    const differs = Number.isFinite(replay.firstDifference);
    const leadIn = differs && replay.firstDifference > WATCHED_WHOLE ? replay.firstDifference - LEAD_IN : 0;
    await replay.load(position ?? leadIn);
    if (differs) await replay.load(replay.firstDifference);
    if (signal.aborted) return true;

    const playToDifference = () => {
      const stop = Math.min(replay.firstDifference, replay.total);
      const isStill = stop === 0 || reducedMotion.matches;
      player.seek(isStill ? stop : leadIn);
      if (!isStill) player.play(stop);
    };
    const { nodes, follow } = explain({ target, comparison, replay, player, playToDifference });
    this.#shown = { target, comparison, replay, follow };
    this.element.replaceChildren(...nodes);
    this.#pin.style.setProperty('--at', String(replay.firstDifference / replay.total));
    player.mount(replay, position ?? leadIn);
    if (position === undefined) playToDifference();
    return true;
  }

  /** @param {AbortSignal} signal */
  async translate(signal) {
    if (this.#shown) await this.show(this.#shown.target, { signal, position: this.#page.player.position });
  }

  /** @returns {Link | undefined} Like source code, a trace is never put in a link. */
  link() {
    if (!this.active || !this.#shown) return undefined;
    const { problem, input, got, difference } = this.#shown.target;
    const { mistakes, match, followed } = this.#shown.comparison;
    const x = mistakes.map(({ id }) => id).join('+');
    if (followed) return { problem, input, extras: { x, got, d: difference } };
    if (!match) return { problem, input, position: undefined };
    const extras = { x, got: got?.trim() || got || match.output };
    return { problem, input, extras };
  }
}
