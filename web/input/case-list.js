// The cases of the text, each with its answer and a tick or a cross against the expected one.

import { byId, element } from '../lib/dom.js';
import { say } from '../lib/language.js';
import { LongList } from '../lib/long-list.js';
import { listsNumbers } from './answer.js';

/** @import { Entry } from '../client/protocol.js' */
/** @import { Case } from '../noripan.js' */

/**
 * @param {Entry} entry
 * @returns {'agrees' | 'differs' | 'broken' | undefined}
 */
function verdictOf(entry) {
  if (!entry.case) return 'broken';
  if (entry.case.expected === null) return undefined;
  return entry.agrees ? 'agrees' : 'differs';
}

/** @param {string} output As much as fits in a row. */
function startOf(output) {
  const [first, second, third] = output.split('\n', 3);
  if (listsNumbers(output)) return `${first}, ${second}${third ? ', …' : ''}`;
  return first || say('nothing');
}

/** @param {Case} solved Of a list, only the first line that differs fits in a row. */
function expectation({ output, expected }) {
  const [right, given] = [output.split('\n'), (expected ?? '').split('\n')];
  if (!listsNumbers(output) && !listsNumbers(expected ?? ''))
    return say('differs', { expected: expected || say('nothing') });
  const index = [...given, ''].findIndex((line, i) => line !== right[i]);
  return say('differsAt', { line: index + 1, expected: given[index] || say('nothing') });
}

const SIGNS = { agrees: '✓', differs: '✗', broken: '!' };

/**
 * @param {Entry} entry
 * @param {number} index
 * @param {boolean} withProblem
 */
function row(entry, index, withProblem) {
  const verdict = verdictOf(entry);
  const remark = verdict === 'differs' && entry.case ? expectation(entry.case) : verdict ? say(verdict) : '';
  const hasNote = entry.case?.notes.some(({ code }) => code !== 'mismatch');
  return [
    element('span', 'ordinal', String(index + 1)),
    element('span', 'source', entry.file ?? say('caseLine', { line: entry.line })),
    withProblem ? element('span', 'ordinal', entry.problem ?? '') : '',
    hasNote ? Object.assign(element('span', 'noted', 'i'), { title: say('noted') }) : '',
    element('span', verdict === 'agrees' ? 'unseen' : 'remark', verdict === 'differs' ? `(${remark})` : remark),
    element('b', '', entry.case ? startOf(entry.case.output) : ''),
    element('span', `sign ${verdict ?? ''}`, verdict ? SIGNS[verdict] : ''),
  ];
}

export class CaseList {
  /** @type {Entry[]} */
  #entries = [];
  #mixesProblems = false;
  #list;

  /** @param {(index: number) => void} choose */
  constructor(choose) {
    const render = (/** @type {number} */ index) =>
      row(/** @type {Entry} */ (this.#entries[index]), index, this.#mixesProblems);
    this.#list = new LongList(byId('cases', HTMLElement), render, choose);
  }

  /** @param {Entry[]} entries The list is hidden for a single case with no expected answer. */
  show(entries) {
    this.#entries = entries;
    this.#mixesProblems = new Set(entries.flatMap(({ problem }) => problem ?? [])).size > 1;
    const verdicts = entries.map(verdictOf);
    const worthListing = entries.length > 1 || verdicts.some((verdict) => verdict && verdict !== 'broken');
    byId('case-section', HTMLElement).hidden = !worthListing;
    const tallies = Object.entries(SIGNS).flatMap(([verdict, sign]) => {
      const count = verdicts.filter((other) => other === verdict).length;
      return count > 0 ? [element('span', `sign ${verdict}`, `${sign} ${count}`)] : [];
    });
    byId('case-tally', HTMLElement).replaceChildren(say('caseCount', { count: entries.length }), ...tallies);
    this.#list.reset(worthListing ? entries.length : 0);
  }

  /** @param {number} index */
  select(index) {
    this.#list.select(index);
  }
}
