// The counterexamples as small pictures, each with how it fared in the last check.

import { button, element } from '../../lib/dom.js';
import { findingOfRun, part } from './cards.js';
import { say } from './phrases.js';
import { thumbnail } from './thumbnail.js';

/** @import { Host } from './cards.js' */
/** @import { CaseStatus } from './kept.js' */
/** @import { Kept } from './stored.js' */
/** @import { Outcome } from './work.js' */

const SIZE = 68;

/**
 * @param {Kept} stored
 * @param {Outcome | undefined} check
 * @returns {{ input: string, status: CaseStatus | 'failed' | 'passed' }[]}
 */
function casesOf(stored, check) {
  const kept =
    check?.comparison?.cases ??
    stored.cases.map(({ input, fails }) => ({
      input,
      status: /** @type {'failed' | 'passed'} */ (fails ? 'failed' : 'passed'),
    }));
  // One that is too long to keep must still be reachable.
  const others = check?.report?.counterexamples.filter((run) => !kept.some(({ input }) => input === run.input)) ?? [];
  return [...others.map(({ input }) => ({ input, status: /** @type {const} */ ('new') })), ...kept];
}

/**
 * @param {Host} host
 * @param {Kept} stored
 * @param {Outcome | undefined} check
 */
export function keptPictures(host, stored, check) {
  const items = casesOf(stored, check).map(({ input, status }, i) => {
    const run = check?.report?.counterexamples.find((one) => one.input === input);
    const picture = thumbnail(host.client, { problem: host.problem, input }, SIZE);
    const open = () => host.watch(run ? findingOfRun(run) : { input });
    const item = button('', open, picture, element('span', 'standing', say(status)));
    item.ariaLabel = `${say('numbered', { number: i + 1 })}: ${say(status)}`;
    item.title = say('watchIt');
    Object.assign(item.dataset, { standing: status, input });
    return element('li', '', item);
  });
  return items.length > 0 ? part(say('kept'), element('ul', 'kept', ...items)) : '';
}
