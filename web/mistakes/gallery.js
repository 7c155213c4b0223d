// Every known mistake of a problem, pictured at its first difference from the right rules.

import { latestOnly } from '../lib/async.js';
import { button, element, sentenceOf } from '../lib/dom.js';
import { keepTranslated, language } from '../lib/language.js';
import { pictureOf } from '../player/pictures.js';
import { compare, PairedReplay } from './paired-replay.js';
import { say } from './phrases.js';
import { paintStill } from './still.js';
import { notice, oneLine } from './widgets.js';

/** @import { Context, Host, Panel, Target } from './index.js' */
/** @import { MistakeExample } from '../client/protocol-mistake.js' */

/** A picture is painted at this size and scaled to its card. */
const WIDTH = 420;
const HEIGHT = 220;

/**
 * @param {Context} page
 * @param {Host} host
 * @returns {Panel}
 */
export function createGallery({ client }, host) {
  const status = notice('aside');
  const list = element('ul', 'exhibits');
  /** @type {string | undefined} */
  let problem;
  const nextSignal = latestOnly();

  /**
   * @param {string} problem
   * @param {MistakeExample} example
   */
  function card(problem, { mistake, variant, input, expected, got, endless }) {
    /** @type {Target} */
    const target = { problem, input, variant, got, fromGallery: true };
    const canvas = Object.assign(element('canvas', ''), { width: WIDTH, height: HEIGHT, ariaHidden: 'true' });
    const result = got ? oneLine(got) : say(endless ? 'endlessLoop' : 'crash');
    const outputs = element('span', 'aside', say('instead', { got: result, expected: oneLine(expected) }));
    const opener = button('exhibit', () => host.watch(target), canvas, element('strong', '', mistake.name), outputs);
    opener.dataset.mistake = mistake.id;
    return { target, canvas, item: element('li', '', opener) };
  }

  async function fill() {
    const signal = nextSignal();
    const asked = problem;
    if (!asked) return;
    status.textContent = say('wait');
    list.replaceChildren();
    try {
      const { exhibits } = await client.ask('mistake.gallery', { problem: asked, lang: language() });
      if (signal.aborted) return;
      const cards = exhibits.map((example) => card(asked, example));
      status.textContent = say(cards.length > 0 ? 'galleryIntro' : 'galleryEmpty');
      list.replaceChildren(...cards.map(({ item }) => item));
      for (const { target, canvas } of cards) {
        const replay = new PairedReplay(client, target, await compare(client, target));
        await replay.load(replay.firstDifference);
        const frame = replay.frameAt(replay.firstDifference);
        if (signal.aborted || !frame) return;
        paintStill(canvas, pictureOf(frame, replay.titles), WIDTH, HEIGHT);
      }
    } catch (error) {
      if (!signal.aborted) status.replaceChildren(sentenceOf(error), button('link', fill, say('retry')));
    }
  }

  keepTranslated(fill);
  return {
    element: element('div', 'mistake-panel gallery', status, list),
    show(board) {
      if (!board || board.problem === problem) return;
      problem = board.problem;
      fill();
    },
  };
}
