// The words that go with two boards: what is compared, where and why they part, and what each does now.

import { button, element, setText } from '../shell/dom.js';
import { oneLine, say } from './words.js';

/** @import { Player } from '../player/player.js' */
/** @import { PairedFilm } from './film.js' */
/** @import { Target } from './parts.js' */
/** @import { Comparison } from './protocol.js' */

/**
 * Says plainly what the second board is.
 * @param {Target} target
 * @param {Comparison} comparison
 */
function provenance({ got, exhibit }, { mistakes, match, trace }) {
  if (trace) return say('playsTrace');
  if (match?.fits && !exhibit) return say(mistakes.length > 1 ? 'playsMatches' : 'playsMatch');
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
 * @param {object} shown
 * @param {Target} shown.target
 * @param {Comparison} shown.comparison
 * @param {PairedFilm} shown.film
 * @param {Player} shown.player
 * @param {() => void} shown.playToParting
 */
export function explain({ target, comparison, film, player, playToParting }) {
  const { mistakes, match, trace, parting, expected } = comparison;
  const title = trace
    ? say(trace.differs ? 'traceDiffers' : 'traceAgrees')
    : mistakes.map(({ name }) => name).join(' + ');
  /** @type {HTMLElement[]} */
  const nodes = [element('h3', '', title), element('p', 'aside', provenance(target, comparison))];

  const playOn = button('action', () => player.position < player.total && player.play(), say('playOn'));
  if (parting) {
    const place = parting.position > 0 ? say('partAt', { position: parting.position }) : say('partAtStart');
    const lines = trace ? [traceLines(trace)] : [];
    nodes.push(
      element('div', 'parting', element('strong', '', place), element('p', '', parting.why), ...lines),
      element('div', 'mistake-actions', button('action', playToParting, say('playToParting')), playOn),
    );
  } else if (trace) {
    nodes.push(element('p', '', trace.message), ...(trace.differs ? [traceLines(trace)] : []));
  }

  const outputs = match ? [expected, match.output] : [];
  const doings = film.titles.map(() => element('dd', ''));
  const sides = doings.map((doing, side) => {
    const output = outputs[side];
    const result =
      output === undefined
        ? []
        : [element('span', 'side-output', output ? say('prints', { output: oneLine(output) }) : say('crashes'))];
    return element('div', '', element('dt', '', element('span', '', film.titles[side] ?? ''), ...result), doing);
  });
  for (const { explanation, lookFor } of mistakes) {
    nodes.push(
      element('p', 'advice', explanation),
      element('p', 'advice', element('strong', '', say('lookFor')), ' ', lookFor),
    );
  }
  if (parting) nodes.push(element('dl', 'sides', ...sides));

  function follow() {
    playOn.ariaDisabled = String(player.position === player.total);
    film.sidesAt(player.position)?.forEach(({ text }, side) => {
      const doing = doings[side];
      if (doing) setText(doing, text || say(player.position === 0 ? 'atStart' : 'isOver'));
    });
  }
  return { nodes, follow };
}
