// The part of the dialog that saves a range of steps as one figure.

import { button, download, element, icon, messageOf, withId } from '../lib/dom.js';
import { paintFigure } from './figure.js';
import { say } from './phrases.js';
import { framesOf, rangeFields, setStatus } from './range.js';
import { pngOf } from './sheet.js';

/** @import { PosterSource } from './poster.js' */

const MOST_BOARDS = 24;
/** The default for a long game. */
const EXCERPT = 5;

/**
 * @param {PosterSource} source
 * @param {number} position
 * @param {{ closed: AbortSignal, onMade: (file: Blob) => void }} dialog
 */
export function figureForm(source, position, { closed, onMade }) {
  const { replay, problem } = source;
  const { total } = replay;
  const first = Math.max(0, position - EXCERPT);
  const usual = total < MOST_BOARDS / 2 ? { from: 0, to: total } : { from: first, to: first + EXCERPT };
  const fields = rangeFields('figure', usual, total, save);
  const status = Object.assign(element('p', 'aside'), { id: 'figure-status', role: 'status' });

  async function save() {
    const range = fields.read();
    if (!range) return setStatus(status, say('badRange', { total }), true);
    const { from, to } = range;
    if (to - from >= MOST_BOARDS) return setStatus(status, say('manyBoards', { most: MOST_BOARDS }), true);
    try {
      const file = await pngOf(paintFigure(source, await framesOf(replay, from, to, closed), from));
      download(file, `noripan-${problem.id}-${from}-${to}.png`);
      onMade(file);
      setStatus(status, '');
    } catch (error) {
      setStatus(status, messageOf(error), true);
    }
  }

  const act = withId('save-figure', button('action', save, icon('download'), say('saveFigure')));
  const choices = element('div', 'choices', ...fields.labels, act);
  return element('section', '', element('h3', '', say('figure')), choices, status);
}
