// The text under two boards: what is compared, the first difference, and each board's current move.

import { button, element, icon, setText } from '../lib/dom.js';
import { say } from './phrases.js';
import { oneLine } from './widgets.js';

/** @import { Player } from '../player/player.js' */
/** @import { PairedReplay } from './paired-replay.js' */
/** @import { Target } from './index.js' */
/** @import { Comparison } from '../client/protocol-mistake.js' */

/**
 * Says what the second board shows.
 * @param {Target} target
 * @param {Comparison} comparison
 */
function captionOf({ got, fromGallery }, { mistakes, match, trace, followed }) {
  if (followed) return say('playsOwn');
  if (trace) return say('playsTrace');
  if (match?.fits && got !== undefined && !fromGallery) return say(mistakes.length > 1 ? 'playsMatches' : 'playsMatch');
  return got && !match?.fits ? say('playsMisfit', { got: oneLine(got) }) : say('playsKnown');
}

/** @param {NonNullable<Comparison['trace']>} trace */
export function traceLines({ line, got, want }) {
  const row = (/** @type {string} */ label, /** @type {string} */ text) => [
    element('dt', '', label),
    element('dd', '', element('code', '', text)),
  ];
  return element('dl', 'trace-lines', ...row(say('line', { line }), got), ...(want ? row(say('shouldBe'), want) : []));
}

/**
 * @param {string} expected
 * @param {NonNullable<Comparison['match']>} match
 */
function resultsOf(expected, { output, endless }) {
  const prints = (/** @type {string} */ text) => say('prints', { output: oneLine(text) });
  return [prints(expected), output ? prints(output) : say(endless ? 'neverEnds' : 'crashes')];
}

/**
 * @param {string} title
 * @param {string | undefined} result
 * @param {HTMLElement} sentence
 */
function sideOf(title, result, sentence) {
  const heading = element('dt', '', element('span', '', title));
  if (result) heading.append(element('span', 'side-output', result));
  return element('div', '', heading, sentence);
}

/**
 * @param {Target} target
 * @param {Comparison} comparison
 */
function titleOf({ cause }, { trace, mistakes, followed }) {
  if (followed && mistakes.length === 0) return say('ownDiffers');
  if (!trace) return mistakes.map(({ name }) => name).join(' + ');
  return say(trace.differs ? 'traceDiffers' : cause ? 'traceEndsInFailure' : 'traceAgrees');
}

/**
 * @param {object} shown
 * @param {Target} shown.target
 * @param {Comparison} shown.comparison
 * @param {PairedReplay} shown.replay
 * @param {Player} shown.player
 * @param {() => void} shown.playToDifference
 */
export function explain({ target, comparison, replay, player, playToDifference }) {
  const { mistakes, match, trace, parting, expected, followed } = comparison;
  /** @type {HTMLElement[]} */
  const nodes = [
    element('h3', trace || followed ? '' : 'advice', titleOf(target, comparison)),
    element('p', 'aside', captionOf(target, comparison)),
  ];
  const lines = trace?.differs ? [traceLines(trace)] : [];
  const playOn = button('link', () => player.position < player.total && player.play(), icon('play'), say('playOn'));
  const sentences = replay.titles.map(() => element('dd', ''));

  if (parting) {
    const place = parting.position > 0 ? say('differsAt', { position: parting.position }) : say('differsAtStart');
    const again = button('link', playToDifference, icon('replay'), say('playToDifference'));
    const actions = element('span', 'difference-actions', again, followed ? '' : playOn);
    const heading = element('div', 'heading', element('strong', '', place), actions);
    const outputs = match ? resultsOf(expected, match) : [];
    // A program's own state has no sentence but the difference.
    const sides = (followed ? sentences.slice(0, 1) : sentences).map((sentence, side) =>
      sideOf(replay.titles[side] ?? '', outputs[side], sentence),
    );
    nodes.push(
      element('div', 'difference', heading, element('p', '', parting.why), ...lines),
      element('dl', 'sides', ...sides),
    );
  } else if (trace) {
    nodes.push(element('p', '', target.cause ? say('failedAfterTrace') : trace.message), ...lines);
  }
  for (const { explanation, lookFor } of mistakes) {
    nodes.push(
      element('p', 'advice', explanation),
      element('p', 'advice', element('strong', '', say('lookFor')), ' ', lookFor),
    );
  }

  function follow() {
    playOn.ariaDisabled = String(player.position === player.total);
    replay.sidesAt(player.position)?.forEach(({ text }, side, [right]) => {
      const sentence = sentences[side];
      const told = text || say(player.position === 0 ? 'sideAtStart' : 'isOver');
      const isSame = side > 0 && player.position < replay.firstDifference && text === right?.text;
      if (sentence) setText(sentence, isSame ? say('sameMove') : told);
    });
  }
  return { nodes, follow };
}
