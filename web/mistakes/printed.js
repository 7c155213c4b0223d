// "My program printed ___ for this case": the mistakes that would, narrowed down an input at a time.

import { button, element, icon, sentenceOf } from '../shell/dom.js';
import { keepWorded, language } from '../shell/language.js';
import { createOutputForm, LONGEST_OUTPUT } from './output-form.js';
import { notice, oneLine, say } from './words.js';

/** @import { Page } from '../shell/views.js' */
/** @import { Board, Host, Panel } from './parts.js' */
/** @import { Exhibit, Narrowing } from './protocol.js' */

/** @typedef {{ input: string, got: string }} Sighting An empty output stands for a crash. */

/**
 * @param {Narrowing} narrowing
 * @returns {string}
 */
function conclusion({ judged, candidates, next }) {
  const count = candidates.length;
  if (judged.every(({ right }) => right)) return say(next ? 'rightSoFar' : 'rightOnAll');
  if (count === 0) return say('noCandidate');
  if (count === 1) return say(next ? 'oneCandidate' : 'lastCandidate');
  return say(next ? 'candidates' : 'alikeCandidates', { count });
}

/**
 * @param {string} problem
 * @param {Exhibit} exhibit
 * @param {Host} host
 */
function candidateRow(problem, { mistake, reading, input, got }, host) {
  const name = element('strong', '', mistake.name);
  const watch = () => host.watch({ problem, input, reading, got });
  const content = reading
    ? button('candidate', watch, name, element('span', 'link', icon('play'), say('watch')))
    : element('p', 'candidate', element('span', '', name, ' ', mistake.lookFor));
  const row = element('li', '', content);
  row.dataset.mistake = mistake.id;
  return row;
}

/**
 * @param {Page} page
 * @param {Host} host
 * @returns {Panel & { restart: (board: Board, got?: string) => void }}
 */
export function createPrintedPanel({ judge }, host) {
  /** @type {Board | undefined} */
  let board;
  /** They are about the program, and so outlast a change of case. @type {Sighting[]} */
  let sightings = [];
  /** The input that the form asks about. @type {string | undefined} */
  let question;
  let latest = 0;

  const history = element('ol', 'sightings');
  const status = Object.assign(notice(), { tabIndex: -1 });
  const list = element('ul', 'candidates');
  const { form, field, ask } = createOutputForm((got) => {
    const input = question;
    if (input) narrow([...sightings.filter((seen) => seen.input !== input), { input, got }], { typed: '' });
  });
  const startOver = button('link start-over', () => narrow([], { typed: '', focus: true }));

  /**
   * @param {Narrowing['judged'][number]} verdict
   * @param {number} index
   */
  function historyRow({ right, expected, why }, index) {
    const { input, got = '' } = sightings[index] ?? {};
    const values = { number: index + 1, got: oneLine(got), expected: oneLine(expected) };
    const sentence = say(right ? 'sightingRight' : got ? 'sightingWrong' : 'sightingCrashed', values);
    const change = () => narrow(sightings.slice(0, index), { typed: got, again: input, focus: true });
    const parts = [icon(right ? 'check' : 'close'), element('span', '', `${sentence} ${why}`)];
    return element('li', right ? 'right' : 'wrong', ...parts, button('link', change, say('change')));
  }

  /**
   * @param {Narrowing | undefined} narrowing There is none before the first output.
   * @param {string} [again] An input to ask about once more.
   */
  function render(narrowing, again) {
    const { problem = '', input } = board ?? {};
    question = again ?? (narrowing ? narrowing.next : input);
    history.replaceChildren(...(narrowing?.judged.map(historyRow) ?? []));
    status.textContent = narrowing ? conclusion(narrowing) : say(board ? 'printedIntro' : 'noCase');
    list.replaceChildren(...(narrowing?.candidates.map((exhibit) => candidateRow(problem, exhibit, host)) ?? []));
    ask(narrowing || question !== input ? question : undefined, !narrowing);
    // The form would take the keyboard's focus away with it.
    if (!question && form.contains(document.activeElement)) status.focus();
    form.hidden = !question;
    startOver.hidden = !narrowing;
    startOver.textContent = say('startOver');
  }

  /**
   * @param {Sighting[]} all
   * @param {{ typed?: string, again?: string, focus?: boolean }} [then] What to leave in the form.
   */
  async function narrow(all, { typed, again, focus } = {}) {
    const narrowing = ++latest;
    sightings = all;
    try {
      if (all.length > 0) status.textContent = say('loading');
      const fields = { problem: board?.problem, sightings, lang: language() };
      const result = all.length > 0 ? await judge.ask('mistake.narrow', fields) : undefined;
      if (narrowing !== latest) return;
      field.value = typed ?? field.value;
      render(result, again);
      if (focus) field.focus();
    } catch (error) {
      if (narrowing === latest) status.textContent = sentenceOf(error);
    }
  }

  keepWorded(() => narrow(sightings, { again: question }));
  return {
    element: element('div', 'mistake-panel printed', history, status, list, form, startOver),
    show(shown) {
      const goesOn = sightings.length > 0 && (!shown || shown.problem === board?.problem);
      if (shown || !goesOn) board = shown && { problem: shown.problem, input: shown.input };
      if (!goesOn) narrow([]);
    },
    restart({ problem, input }, got) {
      board = { problem, input };
      narrow(got ? [{ input, got: got.slice(0, LONGEST_OUTPUT) }] : [], { typed: '' });
    },
  };
}
