// What the search for a fix found. The line comes first and the edit on request, as a learner may want to find it.

import { button, element } from '../../lib/dom.js';
import { translated } from '../../lib/language.js';
import { say } from './phrases.js';

/** @import { DiffLine, FixReport } from '../../client/protocol-fix.js' */
/** @import { Task } from './explaining.js' */

/** @param {DiffLine[]} lines Shown without the indentation that they share. */
function diffOf(lines) {
  const shared = Math.min(...lines.map(({ text }) => text.length - text.trimStart().length));
  const rows = lines.map(({ added, text }) => element(added ? 'ins' : 'del', '', text.slice(shared)));
  return element('pre', 'diff', ...rows);
}

/**
 * @param {Task} task
 * @param {FixReport} found
 */
export function showFix(task, { summary, fix }) {
  if (!fix) return task.show(() => [element('p', 'aside no-fix', translated(summary))]);
  const { lines, diff, source, caveat } = fix;
  const [line = 1] = lines;
  let [isShown, isOutdated] = [false, false];
  /** Set while the edit is applied. @type {(() => boolean) | undefined} */
  let undo;

  function advance() {
    if (!isShown) {
      isShown = true;
    } else if (undo) {
      isOutdated = !undo();
      undo = undefined;
      task.highlight(lines);
    } else {
      undo = task.apply(source);
      isOutdated = !undo;
    }
    task.show(content);
    next.focus();
  }
  const next = button('link', advance);

  function content() {
    next.textContent = say(undo ? 'undoFix' : isShown ? 'applyFix' : 'showFix');
    const goTo = button('link', () => task.goTo({ line }), say('goToFix', { line }));
    return [
      element(
        'div',
        'fix',
        element('p', '', element('strong', '', translated(summary)), ' ', translated(caveat)),
        isShown ? diffOf(diff) : '',
        element('div', 'fix-actions', goTo, next),
        isOutdated ? element('p', 'aside', say('fixOutdated')) : '',
      ),
    ];
  }

  task.show(content);
  task.highlight(lines);
}
