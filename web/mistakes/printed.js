// Finds the known mistakes that match the outputs a user types in, narrowing them one input at a time.

import { latestOnly } from '../lib/async.js';
import { button, element, icon, sentenceOf } from '../lib/dom.js';
import { keepTranslated, language } from '../lib/language.js';
import { createOutputForm, LONGEST_OUTPUT } from './output-form.js';
import { say } from './phrases.js';
import { notice, oneLine } from './widgets.js';

/** @import { Board, Context, Host, Panel } from './index.js' */
/** @import { MistakeExample, MistakeResults, Narrowing } from '../client/protocol-mistake.js' */

/** @typedef {{ input: string, got: string }} ObservedOutput An empty output stands for a crash. */

/**
 * @typedef {object} Answers The outputs given for one problem. They are kept when the case changes.
 * @property {ObservedOutput[]} outputs
 * @property {Map<string, string>} drafts Typed but not yet sent, by input.
 * @property {boolean} [isTyped] Set once an output comes from the user, and not from a link.
 * @property {string} [editing] The input whose output is being changed.
 */

/** @returns {Answers} */
const noAnswers = () => ({ outputs: [], drafts: new Map() });

/**
 * @param {Narrowing} narrowing
 * @param {boolean} hasTrace
 */
function conclusion({ judged, candidates, next }, hasTrace) {
  const count = candidates.length;
  if (judged.every(({ right }) => right)) return say(next ? 'rightSoFar' : 'rightOnAll');
  if (count === 0) return hasTrace ? `${say('noCandidate')} ${say('tryTrace')}` : say('noCandidate');
  if (count === 1) return say(next ? 'oneCandidate' : 'lastCandidate');
  return say(next ? 'candidates' : 'alikeCandidates', { count });
}

/**
 * @param {string} problem
 * @param {MistakeExample} example
 * @param {Host} host
 */
function candidateRow(problem, { mistake, variant, input, got }, host) {
  const name = element('strong', '', mistake.name);
  const watch = () => host.watch({ problem, input, variant, got });
  const content = variant
    ? button('candidate', watch, name, element('span', 'link', icon('play'), say('watch')))
    : element('p', 'candidate', element('span', '', name, ' ', mistake.lookFor));
  const row = element('li', '', content);
  row.dataset.mistake = mistake.id;
  return row;
}

/**
 * @param {Context} page
 * @param {Host} host
 * @returns {Panel & { followLink: (board: Board, got: string | undefined, adds: boolean) => void }}
 */
export function createPrintedPanel({ client }, host) {
  /** @type {Board | undefined} */
  let board;
  /** @type {Map<string | undefined, Answers>} */
  const byProblem = new Map();
  let answers = noAnswers();
  /** The judge's last reply. @type {{ outputs: ObservedOutput[], narrowing: Narrowing } | undefined} */
  let result;
  /** @type {MistakeResults['mistake.format'] | undefined} */
  let shape;
  /** The input that the form asks about. @type {string | undefined} */
  let question;
  const nextSignal = latestOnly();

  const history = element('ol', 'sightings');
  const status = Object.assign(notice(), { tabIndex: -1 });
  const list = element('ul', 'candidates');
  const { form, field, ask } = createOutputForm((got) => {
    const input = question;
    if (!input) return;
    const { outputs, drafts } = answers;
    const index = outputs.findIndex((seen) => seen.input === input);
    answers.outputs = outputs.toSpliced(index < 0 ? outputs.length : index, 1, { input, got });
    answers.isTyped = true;
    answers.editing = undefined;
    drafts.delete(input);
    narrow();
  });
  field.addEventListener('input', () => question && answers.drafts.set(question, field.value));
  const startOver = button('link start-over', () => {
    Object.assign(answers, noAnswers(), { isTyped: false, editing: undefined });
    narrow();
    field.focus();
  });

  /**
   * @param {Narrowing['judged'][number]} verdict
   * @param {number} index
   */
  function historyRow({ right, expected, why }, index) {
    const { input, got = '' } = result?.outputs[index] ?? {};
    const values = { number: index + 1, got: oneLine(got), expected: oneLine(expected) };
    const sentence = say(right ? 'outputRight' : got ? 'outputWrong' : 'outputCrashed', values);
    const change = () => {
      answers.editing = input;
      render();
      field.focus();
    };
    const parts = [icon(right ? 'check' : 'close'), element('span', '', `${sentence} ${why}`)];
    const row = element('li', right ? 'right' : 'wrong', ...parts, button('link', change, say('change')));
    if (input === answers.editing) row.ariaCurrent = 'true';
    return row;
  }

  function render() {
    const { problem = '', input } = board ?? {};
    const { outputs, drafts, editing } = answers;
    const narrowing = result?.narrowing;
    question = editing ?? (narrowing ? narrowing.next : input);
    history.replaceChildren(...(narrowing?.judged.map(historyRow) ?? []));
    status.textContent = narrowing
      ? conclusion(narrowing, Boolean(shape?.format))
      : say(board ? 'printedIntro' : 'noCase');
    list.replaceChildren(...(narrowing?.candidates.map((example) => candidateRow(problem, example, host)) ?? []));
    const action = editing ? 'saveChange' : narrowing ? 'narrow' : 'findCandidates';
    ask(narrowing || question !== input ? question : undefined, action, shape);
    const typed = drafts.get(question ?? '') ?? outputs.find((seen) => seen.input === question)?.got ?? '';
    if (field.value !== typed) field.value = typed;
    field.setCustomValidity('');
    // Hiding the form would lose the keyboard's focus.
    if (!question && form.contains(document.activeElement)) status.focus();
    form.hidden = !question;
    startOver.hidden = !narrowing;
    startOver.textContent = say('startOver');
  }

  async function narrow() {
    const signal = nextSignal();
    const { outputs } = answers;
    if (outputs.length === 0) result = undefined;
    if (!result) render();
    if (!board) return;
    if (outputs.length > 0) status.textContent = say('wait');
    try {
      const fields = { problem: board.problem, lang: language() };
      const [format, narrowing] = await Promise.all([
        client.ask('mistake.format', fields),
        outputs.length > 0 ? client.ask('mistake.narrow', { ...fields, sightings: outputs }) : undefined,
      ]);
      if (signal.aborted) return;
      shape = format;
      result = narrowing && { outputs, narrowing };
      render();
    } catch (error) {
      if (!signal.aborted) status.textContent = sentenceOf(error);
    }
  }

  /** @param {Board | undefined} shown */
  function setBoard(shown) {
    if (shown?.problem !== board?.problem) {
      byProblem.set(board?.problem, answers);
      answers = byProblem.get(shown?.problem) ?? noAnswers();
      result = undefined;
      shape = undefined;
    }
    board = shown && { problem: shown.problem, input: shown.input };
  }

  keepTranslated(narrow);
  return {
    element: element('div', 'mistake-panel printed', history, status, list, form, startOver),
    show(shown) {
      const goesOn = answers.outputs.length > 0 && (!shown || shown.problem === board?.problem);
      if (shown || !goesOn) setBoard(shown);
      if (!goesOn) narrow();
    },
    /** A link's output never replaces typed ones. With `adds`, it joins them. */
    followLink(shown, got, adds) {
      setBoard(shown);
      const linked = got ? [{ input: shown.input, got: got.slice(0, LONGEST_OUTPUT) }] : [];
      if (!answers.isTyped) {
        Object.assign(answers, { outputs: linked, editing: undefined });
      } else if (adds && !answers.outputs.some(({ input }) => input === shown.input)) {
        answers.outputs = [...answers.outputs, ...linked];
      }
      narrow();
    },
  };
}
