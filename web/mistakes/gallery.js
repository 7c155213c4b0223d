// Every known mistake of a problem, pictured where it parts from the right rules.

import { pictureOf } from '../player/pictures.js';
import { button, element, sentenceOf } from '../shell/dom.js';
import { keepWorded, language } from '../shell/language.js';
import { compare, PairedFilm } from './film.js';
import { paintStill } from './still.js';
import { notice, oneLine, say } from './words.js';

/** @import { Page } from '../shell/views.js' */
/** @import { Host, Panel, Target } from './parts.js' */
/** @import { Exhibit } from './protocol.js' */

/** A picture is painted at this size and scaled to its card. */
const WIDTH = 420;
const HEIGHT = 220;

/**
 * @param {Page} page
 * @param {Host} host
 * @returns {Panel}
 */
export function createGallery({ judge }, host) {
  const status = notice('aside');
  const list = element('ul', 'exhibits');
  /** @type {string | undefined} */
  let problem;
  let latest = 0;

  /**
   * @param {string} problem
   * @param {Exhibit} exhibit
   */
  function card(problem, { mistake, reading, input, expected, got }) {
    /** @type {Target} */
    const target = { problem, input, reading, got, exhibit: true };
    const canvas = Object.assign(element('canvas', ''), { width: WIDTH, height: HEIGHT, ariaHidden: 'true' });
    const outputs = element('span', 'aside', say('instead', { got: oneLine(got), expected: oneLine(expected) }));
    const opener = button('exhibit', () => host.watch(target), canvas, element('strong', '', mistake.name), outputs);
    opener.dataset.mistake = mistake.id;
    return { target, canvas, item: element('li', '', opener) };
  }

  async function fill() {
    const filling = ++latest;
    const asked = problem;
    if (!asked) return;
    status.textContent = say('loading');
    list.replaceChildren();
    try {
      const { exhibits } = await judge.ask('mistake.gallery', { problem: asked, lang: language() });
      if (filling !== latest) return;
      const cards = exhibits.map((exhibit) => card(asked, exhibit));
      status.textContent = say(cards.length > 0 ? 'galleryIntro' : 'galleryEmpty');
      list.replaceChildren(...cards.map(({ item }) => item));
      for (const { target, canvas } of cards) {
        const film = new PairedFilm(judge, target, await compare(judge, target));
        await film.load(film.parting);
        const frame = film.frameAt(film.parting);
        if (filling !== latest || !frame) return;
        paintStill(canvas, pictureOf(frame, film.titles), WIDTH, HEIGHT);
      }
    } catch (error) {
      if (filling === latest) status.replaceChildren(sentenceOf(error), button('link', fill, say('retry')));
    }
  }

  keepWorded(fill);
  return {
    element: element('div', 'mistake-panel gallery', status, list),
    show(board) {
      if (!board || board.problem === problem) return;
      problem = board.problem;
      fill();
    },
  };
}
