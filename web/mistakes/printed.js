// "My program printed ___ for this case": the mistakes that would, narrowed down an input at a time.

import { button, element, icon } from '../shell/dom.js';
import { keepWorded, language } from '../shell/language.js';
import { copyButton, notice, oneLine, say, sentenceOf } from './words.js';

/** @import { Page } from '../shell/views.js' */
/** @import { Board, Host, Panel } from './parts.js' */
/** @import { Exhibit, Narrowing } from './protocol.js' */

/** @typedef {{ input: string, got: string }} Sighting An empty output stands for a crash. */

const LONGEST_OUTPUT = 10_000;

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
 * @param {Page} page
 * @param {Host} host
 * @returns {Panel & { restart: (board: Board, got?: string) => void }}
 */
export function createPrintedPanel({ judge }, host) {
  /** @type {Board | undefined} */
  let board;
  /** @type {Sighting[]} */
  let sightings = [];
  /** The input that the form asks about. @type {string | undefined} */
  let question;
  let latest = 0;

  const history = element('ol', 'sightings');
  const status = notice();
  const list = element('ul', 'candidates');
  const prompt = element('div', 'next-input');
  const caption = element('span', '');
  const field = element('textarea', 'field');
  Object.assign(field, { rows: 1, spellcheck: false, autocapitalize: 'off' });
  const submit = element('button', 'action primary');
  const crashed = button('link', () => add(''));
  const form = element('form', 'printed-form', prompt, element('label', '', caption, field), submit, crashed);

  /** @param {string} got */
  function add(got) {
    if (question) narrow([...sightings, { input: question, got }]);
  }

  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const got = field.value.trim();
    const fault = !got
      ? say('typeOutput')
      : got.length > LONGEST_OUTPUT
        ? say('outputTooLong', { most: LONGEST_OUTPUT })
        : '';
    field.setCustomValidity(fault);
    if (field.reportValidity()) add(got);
  });
  form.noValidate = true;
  field.addEventListener('input', () => field.setCustomValidity(''));
  field.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  });

  /**
   * @param {Narrowing['judged'][number]} verdict
   * @param {number} index
   */
  function historyRow({ right, expected, why }, index) {
    const got = sightings[index]?.got ?? '';
    const values = { number: index + 1, got: oneLine(got), expected: oneLine(expected) };
    const sentence = say(right ? 'sightingRight' : got ? 'sightingWrong' : 'sightingCrashed', values);
    const undo = button('link', () => narrow(sightings.slice(0, index), got), say('change'));
    return element(
      'li',
      right ? 'right' : 'wrong',
      icon(right ? 'check' : 'close'),
      element('span', '', `${sentence} ${why}`),
      undo,
    );
  }

  /**
   * @param {string} problem
   * @param {Exhibit} exhibit
   */
  function candidateRow(problem, { mistake, reading, input, got }) {
    const watch = () => host.watch({ problem, input, reading, got });
    const row = reading
      ? element(
          'li',
          '',
          button(
            'candidate',
            watch,
            element('strong', '', mistake.name),
            element('span', 'link', icon('play'), say('watch')),
          ),
        )
      : element('li', 'candidate', element('p', '', element('strong', '', mistake.name), ' ', mistake.lookFor));
    row.dataset.mistake = mistake.id;
    return row;
  }

  /** @param {Narrowing} [narrowing] There is none before the first output. */
  function render(narrowing) {
    const problem = board?.problem ?? '';
    question = narrowing ? narrowing.next : board?.input;
    history.replaceChildren(...(narrowing?.judged.map(historyRow) ?? []));
    status.textContent = narrowing ? conclusion(narrowing) : say(board ? 'printedIntro' : 'noCase');
    list.replaceChildren(...(narrowing?.candidates.map((exhibit) => candidateRow(problem, exhibit)) ?? []));
    prompt.replaceChildren();
    if (narrowing && question) {
      const heading = element(
        'div',
        'heading',
        element('strong', '', say('runNext')),
        copyButton(say('copyInput'), question),
      );
      prompt.append(heading, element('pre', '', question));
    }
    caption.textContent = say(narrowing ? 'printedForNext' : 'printedForCase');
    submit.textContent = say(narrowing ? 'narrow' : 'findCandidates');
    crashed.textContent = say('itCrashed');
    // The form may take the keyboard's focus away with it.
    if (!question && form.contains(document.activeElement)) status.focus();
    form.hidden = !question;
  }

  /**
   * @param {Sighting[]} all
   * @param {string} [typed] What is left in the field.
   */
  async function narrow(all, typed = '') {
    const narrowing = ++latest;
    const fields = { problem: board?.problem, sightings: all, lang: language() };
    try {
      if (all.length > 0) status.textContent = say('loading');
      const result = all.length > 0 ? await judge.ask('mistake.narrow', fields) : undefined;
      if (narrowing !== latest) return;
      const hadFocus = history.contains(document.activeElement);
      sightings = all;
      field.value = typed;
      render(result);
      if (hadFocus) field.focus();
    } catch (error) {
      if (narrowing === latest) status.textContent = sentenceOf(error);
    }
  }

  status.tabIndex = -1;
  keepWorded(() => narrow(sightings, field.value));
  return {
    element: element('div', 'mistake-panel printed', history, status, list, form),
    show(shown) {
      // Watching a candidate, or pasting the next input, opens a case that is part of this inquiry.
      const inputs = [question, ...sightings.map(({ input }) => input)];
      const isKnown = shown?.problem === board?.problem && inputs.includes(shown?.input);
      if (isKnown || (!shown && sightings.length > 0)) return;
      board = shown && { problem: shown.problem, input: shown.input };
      narrow([], field.value);
    },
    restart({ problem, input }, got) {
      board = { problem, input };
      question = input;
      narrow(got ? [{ input, got: got.slice(0, LONGEST_OUTPUT) }] : []);
    },
  };
}
