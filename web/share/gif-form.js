// The part of the dialog that makes a GIF.

import { button, download, element, icon, messageOf, withId } from '../lib/dom.js';
import { packagesReady } from '../lib/packages.js';
import { FRAME_CAP, makeGif } from './gif.js';
import { say } from './phrases.js';
import { rangeFields, setStatus } from './range.js';

/** @import { PosterSource } from './poster.js' */

/** The default number of steps for a long game: few enough to be animated. */
const EXCERPT = 30;
/** A comparison pauses just after its first difference, so the default range starts before that. */
const LEAD_IN = 4;

/**
 * @param {PosterSource} source
 * @param {number} position
 * @param {{ closed: AbortSignal, onMade: (file: Blob) => void }} dialog
 */
export function gifForm(source, position, { closed, onMade }) {
  const { total, firstDifference } = source.replay;
  const opening = position === firstDifference ? Math.max(0, position - LEAD_IN) : position;
  const first = total < FRAME_CAP ? 0 : Math.min(opening, total - EXCERPT);
  const last = total < FRAME_CAP ? total : first + EXCERPT;
  const fields = rangeFields('gif', { from: first, to: last }, total, start);
  const status = Object.assign(element('p', 'aside', say('cap', { cap: FRAME_CAP })), {
    id: 'gif-status',
    role: 'status',
  });
  const progress = Object.assign(element('progress', ''), { hidden: true, ariaLabel: say('progress') });
  /** @type {AbortController | undefined} */
  let making;
  // One button starts and cancels, and so keeps the focus.
  const act = withId(
    'save-gif',
    button('action', () => (making ? making.abort() : start())),
  );

  /** @param {AbortController | undefined} controller */
  function setMaking(controller) {
    making = controller;
    progress.hidden = !making;
    progress.removeAttribute('value');
    for (const input of fields.inputs) input.disabled = Boolean(making);
    status.ariaBusy = String(Boolean(making));
    act.replaceChildren(icon(making ? 'close' : 'download'), say(making ? 'cancel' : 'makeGif'));
  }

  async function start() {
    const range = fields.read();
    if (!range) return setStatus(status, say('badRange', { total }), true);
    const steps = range.to - range.from;
    if (steps >= FRAME_CAP)
      return setStatus(status, say('longRange', { steps, cap: FRAME_CAP, most: FRAME_CAP - 1 }), true);

    const controller = new AbortController();
    const signal = AbortSignal.any([controller.signal, closed]);
    controller.signal.onabort = () => {
      setMaking(undefined);
      setStatus(status, say('cancelled'));
    };
    setMaking(controller);
    try {
      await packagesReady(() => signal.aborted || setStatus(status, say('installing')));
      const { file, count } = await makeGif(source, range, {
        signal,
        onProgress(done, count) {
          progress.value = done / count;
          setStatus(status, say('making', { done, count }));
        },
      });
      download(file, `noripan-${source.problem.id}-${range.from}-${range.to}.gif`);
      onMade(file);
      setStatus(status, say('made', { count, size: Math.ceil(file.size / 1000) }));
    } catch (error) {
      if (signal.aborted) return;
      setStatus(status, messageOf(error), true);
    }
    setMaking(undefined);
  }

  setMaking(undefined);
  const choices = element('div', 'choices', ...fields.labels, act);
  return element('section', '', element('h3', '', say('animation')), choices, progress, status);
}
