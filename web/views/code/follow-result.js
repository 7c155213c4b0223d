// What following a program found: one sentence, the lines to look at, and a choice of variables.

import { button, element } from '../../lib/dom.js';
import { translated } from '../../lib/language.js';
import { say } from './phrases.js';

/** @import { Followed, FollowReport } from '../../client/protocol-follow.js' */
/** @import { Task } from './explaining.js' */

/** Ends the highlighting of the last result. @type {AbortController | undefined} */
let tracking;

/** @param {string} sentence */
const withCode = (sentence) => sentence.split('`').map((words, i) => (i % 2 ? element('code', '', words) : words));

/**
 * @param {number[]} lines In order.
 * @param {string} source
 * @returns {number[][]} Each run of lines with only blank lines and braces between them.
 */
function rangesOf(lines, source) {
  const texts = source.split('\n');
  /** @type {number[][]} */
  const ranges = [];
  for (const line of lines) {
    const last = ranges.at(-1);
    if (last && texts.slice(last.at(-1), line - 1).every((text) => /^[\s{}]*$/.test(text))) last.push(line);
    else ranges.push([line]);
  }
  return ranges;
}

/**
 * @param {Task} task
 * @param {string} label
 * @param {number[]} lines
 */
function lineLinks(task, label, lines) {
  const links = rangesOf(lines, task.source).map(([line = 1, ...rest]) =>
    button('link', () => task.goTo({ line }), rest.length > 0 ? `${line}–${rest.at(-1)}` : String(line)),
  );
  return links.length > 0 ? element('p', 'line-links', element('span', 'aside', label), ...links) : '';
}

/**
 * @param {Followed} finding
 * @param {number} position
 */
function linesAt({ step = Number.POSITIVE_INFINITY, lines, steps }, position) {
  return (position < step && steps.find((earlier) => earlier.step >= position)?.lines) || lines;
}

/**
 * @param {Task} task
 * @param {FollowReport} followed
 */
export function showFollowed(task, { findings, message }) {
  const { player, views } = task.page;
  tracking?.abort();
  tracking = new AbortController();
  const [first] = findings;
  if (!first) return task.show(() => (translated(message) ? [element('p', 'aside', translated(message))] : []));

  let chosen = first;
  /** @type {number[] | undefined} */
  let highlighted;
  const shownInput = () => (views.name === 'code' ? views.shownCase?.solved.input : undefined);
  const highlight = (/** @type {number[]} */ lines) => {
    if (lines !== highlighted) task.highlight(lines);
    highlighted = lines;
  };
  const watch = () => task.watch({ input: chosen.input, difference: chosen.difference });

  function picker() {
    const menu = element('select', '');
    menu.append(...findings.map((one) => new Option(one.variable, one.variable, false, one === chosen)));
    menu.addEventListener('change', () => {
      chosen = findings[menu.selectedIndex] ?? chosen;
      task.show(content);
      document.querySelector('.followed select')?.closest('select')?.focus();
      highlight(chosen.lines);
      watch();
    });
    return element('label', 'aside', say('variable'), menu);
  }

  function content() {
    const { summary, lines, writes, difference } = chosen;
    const actions = [difference ? button('link', watch, say('watchOwn')) : '', findings.length > 1 ? picker() : ''];
    return [
      element(
        'div',
        'followed',
        element('p', '', ...withCode(translated(summary))),
        lineLinks(task, say('linesRun'), lines),
        lineLinks(task, say('linesWriting'), writes),
        actions.some(Boolean) ? element('div', 'followed-actions', ...actions) : '',
      ),
    ];
  }

  task.show(content);
  highlight(chosen.lines);
  const followPlayer = () => shownInput() === chosen.input && highlight(linesAt(chosen, player.position));
  player.addEventListener('change', followPlayer, { signal: tracking.signal });
  // A named mistake stays on the board, and so does a case that the user has gone on to.
  const isOnFailure = task.report.counterexamples.some(({ input }) => input === shownInput());
  if (chosen.difference && isOnFailure && !task.report.mistake) watch();
}
