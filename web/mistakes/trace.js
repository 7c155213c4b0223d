// "Compare my trace": shows the print statement to add, and compares its output with the right moves.

import { latestOnly } from '../lib/async.js';
import { button, element, sentenceOf } from '../lib/dom.js';
import { keepTranslated, language, translated } from '../lib/language.js';
import { isSameCase } from '../lib/link.js';
import { LANGUAGE_NAMES } from '../lib/phrases.js';
import { traceLines } from './explanation.js';
import { compare, PairedReplay } from './paired-replay.js';
import { say } from './phrases.js';
import { copyButton, notice } from './widgets.js';

/** @import { Board, Context, Host, Panel } from './index.js' */
/** @import { Formats, TraceFormat } from '../client/protocol-mistake.js' */

/**
 * @typedef {(input: string) => Promise<{ stdout: string, stderr: string, cause: string }>} Run
 * `cause` is empty unless the run failed. It rejects with a translated Error.
 */

/** @typedef {{ trace: string, pasted?: boolean, cause?: string }} Printed */

/** What a statement needs at the top of the program. @type {Record<string, string>} */
const IMPORTS = { cpp: '#include <cstdio>', python: 'import sys' };

/**
 * A run's output may have been cut off in mid-line.
 * @param {string} stream
 * @param {number} most
 */
const wholeLines = (stream, most) => stream.slice(0, stream.lastIndexOf('\n', most) + 1);

/**
 * @param {Context} page
 * @param {Host & { run: Run }} host
 * @returns {Panel & { setLanguage: (language: string, runsHere: boolean) => void }}
 */
export function createTracePanel({ client, player, views }, host) {
  /** @type {Board | undefined} */
  let board;
  /** @type {Formats | undefined} */
  let formats;
  let chosen = 'cpp';
  let runsHere = true;
  /** The last trace compared, kept for a change of language. @type {Printed | undefined} */
  let compared;
  const nextSignal = latestOnly();

  const recipe = element('div', 'trace-recipe');
  const status = notice();
  const caption = element('span', '');
  const box = element('textarea', 'field');
  Object.assign(box, { rows: 4, wrap: 'off', spellcheck: false, autocapitalize: 'off' });
  const runner = button('action primary', () => attempt(runAndCompare));
  const comparer = button('action', () => attempt((current) => report({ trace: box.value, pasted: true }, current)));
  const copier = element('span', '');
  const controls = element(
    'div',
    'trace-controls',
    element('div', 'mistake-actions', runner, copier),
    element('label', '', caption, box),
    element('div', 'mistake-actions', comparer),
  );

  /** @param {(isCurrent: () => boolean) => Promise<unknown>} work */
  async function attempt(work) {
    const signal = nextSignal();
    // A hidden panel is not notified when the case changes.
    const isCurrent = () => !signal.aborted && isSameCase(board, views.shownCase?.solved);
    compared = undefined;
    setStatus('', say('wait'));
    await work(isCurrent).catch((error) => refuse(isCurrent, sentenceOf(error)));
    if (!signal.aborted && !isCurrent()) setStatus('');
  }

  /**
   * Shows why nothing can be played, and clears any earlier trace so that it is not mistaken for this one.
   * @param {() => boolean} isCurrent
   * @param {...(Node | string)} content
   */
  async function refuse(isCurrent, ...content) {
    if (isCurrent() && board && player.replay instanceof PairedReplay && player.replay.isTrace) await host.watch(board);
    if (isCurrent()) setStatus('fault', ...content);
  }

  /**
   * @param {'' | 'fault' | 'differs' | 'agrees'} outcome
   * @param {...(Node | string)} content
   */
  function setStatus(outcome, ...content) {
    status.dataset.outcome = outcome;
    status.replaceChildren(...content);
    if (outcome) status.scrollIntoView({ block: 'nearest' });
  }

  /** @param {() => boolean} isCurrent */
  async function runAndCompare(isCurrent) {
    if (!board || !formats) return;
    const { format, maxBytes } = formats;
    const { stderr, stdout, cause } = await host.run(board.input);
    // A traceback may quote the statement, so the tag alone is no trace.
    const isTraced = (/** @type {string} */ line) => format && line.trim().startsWith(format.tag);
    const printed = [stderr, stdout].find((stream) => stream.split('\n').some(isTraced)) ?? `${stderr}\n${stdout}`;
    // A character takes up to three bytes.
    if (isCurrent()) await report({ trace: wholeLines(printed, maxBytes / 3), cause }, isCurrent);
  }

  /** @param {number} line From 1. */
  function select(line) {
    const lines = box.value.split('\n', line);
    const end = lines.join('\n').length;
    box.focus();
    box.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
    box.scrollTop = ((line - 1) / box.value.split('\n').length) * box.scrollHeight - box.clientHeight / 3;
  }

  /**
   * @param {Printed} printed
   * @param {() => boolean} isCurrent
   * @param {boolean} [plays]
   */
  async function report(printed, isCurrent, plays = true) {
    if (!board || !formats) return;
    const { pasted, cause } = printed;
    const target = { ...board, trace: printed.trace.slice(0, formats.maxBytes + 1), cause };
    const { trace, playable } = await compare(client, target);
    if (!isCurrent()) return;
    compared = printed;
    const failure = cause ? element('p', '', say('runFailed', { cause })) : '';
    if (!trace) return reportBoards(target, printed, isCurrent, plays);
    const finder = pasted && trace.differs ? button('link', () => select(trace.line), say('showLine')) : '';
    if (!playable) return refuse(isCurrent, failure, element('p', '', trace.message), traceLines(trace), finder);
    if (trace.differs)
      setStatus('differs', failure, element('p', '', say('firstWrongLine', { line: trace.line })), finder);
    else if (cause) setStatus('fault', failure, element('p', '', say('failedAfterTrace')));
    else setStatus('agrees', element('p', '', say('allLinesAgree')));
    if (plays) await host.watch(target);
  }

  /**
   * With no trace line, the text may still hold boards.
   * @param {Board & { trace: string }} target
   * @param {Printed} printed
   * @param {() => boolean} isCurrent
   * @param {boolean} plays
   */
  async function reportBoards({ problem, input, trace }, { pasted, cause }, isCurrent, plays) {
    const found = formats?.followable && (await client.ask('follow.printed', { problem }, `${input}\0${trace}`));
    const [finding] = found ? found.findings : [];
    if (finding?.difference) {
      if (!isCurrent()) return;
      setStatus('differs', element('p', '', translated(finding.summary)));
      return plays && host.watch({ problem, input, difference: finding.difference });
    }
    const tag = formats?.format?.tag;
    const untraced = cause ? 'endedUntraced' : pasted ? 'noLinesPasted' : 'noLinesPrinted';
    const sentences = [
      tag ? say(untraced, { tag, cause: cause ?? '' }) : cause && say('runFailed', { cause }),
      found && translated(found.message),
    ];
    return refuse(isCurrent, ...sentences.flatMap((sentence) => (sentence ? [element('p', '', sentence)] : [])));
  }

  function render() {
    const isOffered = formats?.format || formats?.followable;
    controls.hidden = !board || !isOffered;
    if (!board || !isOffered) {
      recipe.replaceChildren(element('p', 'aside', say(!board ? 'noCase' : formats ? 'noTrace' : 'wait')));
      return;
    }
    runner.hidden = !runsHere;
    comparer.classList.toggle('primary', !runsHere);
    runner.textContent = say('runAndCompare');
    copier.replaceChildren(copyButton(say('copyCase'), board.input));
    caption.textContent = say(runsHere ? 'orPaste' : 'paste');
    comparer.textContent = say('comparePasted');
    box.placeholder = formats?.format ? `${formats.format.tag} …` : '';
    if (formats?.format) renderRecipe(formats.format);
    else recipe.replaceChildren(element('p', '', say('boardsIntro')));
  }

  /** @param {TraceFormat} format */
  function renderRecipe({ statements, tag, fields, help }) {
    const { code = '', language: written = '' } =
      statements.find((one) => one.language === chosen) ?? statements[0] ?? {};
    const menu = element('select', '');
    menu.append(
      ...statements.map(
        (one) => new Option(LANGUAGE_NAMES[one.language] ?? one.language, one.language, false, one.code === code),
      ),
    );
    menu.ariaLabel = say('statementLanguage');
    menu.addEventListener('change', () => {
      chosen = menu.value;
      render();
      recipe.querySelector('select')?.focus();
    });
    recipe.replaceChildren(
      element('p', '', say('traceIntro')),
      element('div', 'heading', menu, copyButton(say('copyStatement'), code)),
      element('pre', '', element('code', '', code)),
      IMPORTS[written] ? element('p', 'aside', say('needs'), ' ', element('code', '', IMPORTS[written])) : '',
      element('p', 'aside', element('code', '', tag), ` ${fields}. ${help}`),
    );
  }

  async function loadFormat() {
    const [problem, lang] = [board?.problem, language()];
    render();
    if (!problem) return;
    try {
      const result = await client.ask('mistake.format', { problem, lang });
      if (problem !== board?.problem || lang !== language()) return;
      formats = result;
      render();
    } catch (error) {
      recipe.replaceChildren(element('p', '', sentenceOf(error), button('link', loadFormat, say('retry'))));
    }
  }

  keepTranslated(() => {
    loadFormat();
    const last = compared;
    if (last) attempt((isCurrent) => report(last, isCurrent, false));
    else setStatus('');
  });
  return {
    element: element('div', 'mistake-panel trace', recipe, controls, status),
    show(shown) {
      if (isSameCase(shown, board)) return;
      if (shown?.problem !== board?.problem) formats = undefined;
      board = shown && { problem: shown.problem, input: shown.input };
      compared = undefined;
      nextSignal();
      setStatus('');
      loadFormat();
    },
    setLanguage(name, runs) {
      if (name === chosen && runs === runsHere) return;
      [chosen, runsHere] = [name, runs];
      render();
    },
  };
}
