// The attempts that improved on a search's best so far, as small boards. Choosing one plays it.

import { sceneOf } from '../../client/changes.js';
import { button, element, reducedMotion, withId } from '../../lib/dom.js';
import { language } from '../../lib/language.js';
import { isSameCase } from '../../lib/link.js';
import { toast } from '../../lib/toast.js';
import { paintStill } from '../../mistakes/still.js';
import { EngineReplay } from '../../player/replay.js';
import { say } from './phrases.js';

/** @import { Case } from '../../noripan.js' */
/** @import { Page, ShowOptions } from '../page.js' */
/** @import { Attempt, Attempts } from '../../client/protocol-search.js' */

/** In CSS pixels: a small board's longer side, and what the painter leaves around it. */
const [BOARD, MARGINS] = [120, 23];

/** @param {Attempt} attempt */
const titleOf = ({ number }) => say('attempt', { number: number.toLocaleString(language()) });
/** @param {Attempt} attempt */
const scoreOf = ({ score }) => (score < 0 ? say('fails') : String(score));

export class AttemptList {
  #summary = element('p', 'aside method');
  #cards = Object.assign(withId('attempts', element('div', '')), { role: 'group' });
  root = element('section', 'panel search-panel', this.#summary, this.#cards);
  /** @type {{ solved: Case, attempt: Attempt, replay: EngineReplay } | undefined} */
  #watched;
  /** The attempt last asked for, which a slower reply must not replace. @type {Attempt | undefined} */
  #wanted;
  #page;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
  }

  /** Links name an attempt by its number. */
  link() {
    return { extras: { by: this.#watched && String(this.#watched.attempt.number) } };
  }

  /**
   * @param {Case} solved
   * @param {Attempts} attempts
   * @param {ShowOptions} options
   */
  async show(solved, { summary, shown }, { position, restart, edited, extras, signal }) {
    const { player } = this.#page;
    this.root.ariaLabel = say('searchView');
    this.#cards.ariaLabel = say('attempts');
    this.#summary.textContent = summary;

    /** @type {(index: number, position: number, plays: boolean) => Promise<void>} */
    const open = async (index, position, plays) => {
      const attempt = shown[index];
      this.#wanted = attempt;
      const replay = new EngineReplay(this.#page.client, solved, language(), { group: 'search', search: index });
      await Promise.all([replay.load(0), replay.load(position)]);
      if (signal.aborted || !attempt || attempt !== this.#wanted) return;
      if (position > replay.total) toast(say('linkBroken'));
      Object.assign(replay, { opening: say('attemptOpening', { attempt: titleOf(attempt), score: scoreOf(attempt) }) });
      this.#watched = { solved, attempt, replay };
      for (const [at, card] of [...this.#cards.children].entries()) card.ariaPressed = String(at === index);
      player.mount(replay, position);
      if (plays) player.play();
    };
    this.#cards.replaceChildren(
      ...shown.map((attempt, index) => {
        const isBest = index === shown.length - 1 && attempt.score >= 0;
        return card(attempt, isBest, () => open(index, 0, !reducedMotion.matches).catch(this.#page.report));
      }),
    );

    const earlier = this.#watched;
    const isLinked = position !== undefined || extras?.by;
    const stays = earlier && isSameCase(earlier.solved, solved) && !restart && !isLinked;
    const wanted = stays ? earlier.attempt.number : Number(extras?.by);
    const index = shown.findIndex(({ number }) => number === wanted);
    if (extras?.by && index < 0) toast(say('linkBroken'));
    if (stays && player.replay === earlier.replay) await open(index, player.position, player.playing);
    else await open(Math.max(0, index), position ?? 0, position === undefined && !edited && !reducedMotion.matches);
  }
}

/**
 * @param {Attempt} attempt
 * @param {boolean} isBest
 * @param {() => void} choose
 */
function card(attempt, isBest, choose) {
  const score = element('b', '', isBest ? say('bestScore', { score: attempt.score }) : scoreOf(attempt));
  const [picture, scene] = [element('canvas', ''), sceneOf(attempt.picture)];
  const { rows, cols, margin } = scene.ground;
  const lengthOf = (/** @type {number} */ cells) =>
    MARGINS + Math.round((BOARD * (cells + 2 * margin)) / (Math.max(rows, cols) + 2 * margin));
  picture.style.width = `${lengthOf(cols)}px`;
  paintStill(picture, { scene }, lengthOf(cols), lengthOf(rows));
  return button(isBest ? 'best' : '', choose, picture, score, element('span', 'aside', titleOf(attempt)));
}
