// The dialog that lists every problem. It is loaded when it is first opened.

import { showDialog } from '../lib/dialog.js';
import { button, element, icon, loadStyles, setText, withId } from '../lib/dom.js';
import { language, phrasebook } from '../lib/language.js';
import { hasPassed } from '../lib/passed.js';
import { paintPictures } from './picker-pictures.js';
import { matches, numberIn } from './picker-search.js';

/** @import { Page } from '../views/page.js' */

const say = phrasebook({
  search: ['Number or title', '문제 번호 또는 제목'],
  all: ['{count} problems', '전체 {count}문제'],
  allWithPassed: ['{count} problems, {passed} passed', '전체 {count}문제 중 {passed}문제 통과'],
  found: ['{count} found', '{count}문제를 찾았습니다.'],
  notFound: ['No problem has that number or title.', '번호나 제목이 맞는 문제가 없습니다.'],
  notOffered: ['Problem {number} is not offered yet.', '{number}번 문제는 아직 제공하지 않습니다.'],
  passed: ['Passed', '통과'],
});

await loadStyles(new URL('./picker.css', import.meta.url));

/**
 * @param {{ id: string, title: string }} problem
 * @param {string} otherTitle In the language that the page is not in.
 * @param {() => void} choose
 */
function cardOf({ id, title }, otherTitle, choose) {
  const canvas = Object.assign(element('canvas', ''), { ariaHidden: 'true' });
  const passed = hasPassed(id);
  const mark = passed ? element('span', 'passed', icon('check'), say('passed')) : '';
  const other = element('span', 'aside', otherTitle === title ? '' : otherTitle);
  other.lang = language() === 'ko' ? 'en' : 'ko';
  const words = element(
    'span',
    'words',
    element('span', 'number', id, ' ', mark),
    ' ',
    element('b', '', title),
    ' ',
    other,
  );
  const node = Object.assign(button('problem-card', choose, element('span', 'picture', canvas), words), { value: id });
  return { id, titles: [title, otherTitle], passed, canvas, node };
}

/**
 * The card that an arrow key leads to. Up and down go by where the cards lie.
 * @param {HTMLElement[]} cards
 * @param {HTMLElement} from
 * @param {string} key
 */
function neighbour(cards, from, key) {
  const index = cards.indexOf(from);
  const onward = key === 'ArrowDown' || key === 'ArrowRight' ? cards.slice(index + 1) : cards.slice(0, index).reverse();
  if (key === 'ArrowLeft' || key === 'ArrowRight') return onward[0];
  const nextRow = onward.find(({ offsetTop }) => offsetTop !== from.offsetTop)?.offsetTop;
  const distance = (/** @type {HTMLElement} */ card) => Math.abs(card.offsetLeft - from.offsetLeft);
  return onward.filter(({ offsetTop }) => offsetTop === nextRow).sort((a, b) => distance(a) - distance(b))[0];
}

/** @param {Page} page */
export async function showPicker(page) {
  const { catalog, client, workspace } = page;
  const { families } = await client.ask('catalog', { lang: language() === 'ko' ? 'en' : 'ko' });
  const otherTitles = new Map(families.flatMap(({ problems }) => problems.map(({ id, title }) => [id, title])));
  /** @param {string} id */
  function choose(id) {
    dialog.close();
    workspace.choose(id);
  }

  const groups = catalog.groups.map(({ name, problems }) => {
    const cards = problems.map((problem) =>
      cardOf(problem, otherTitles.get(problem.id) ?? '', () => choose(problem.id)),
    );
    const grid = element('div', 'cards', ...cards.map(({ node }) => node));
    return {
      cards,
      node: Object.assign(element('div', '', element('h3', '', name), grid), { role: 'group', ariaLabel: name }),
    };
  });
  const cards = groups.flatMap((group) => group.cards);
  const current = cards.find(({ id }) => id === catalog.shown?.problem.id)?.node;
  if (current) current.ariaCurrent = 'true';
  const listed = () => cards.map(({ node }) => node).filter(({ hidden }) => !hidden);

  const field = withId('problem-search', element('input', 'field'));
  Object.assign(field, { type: 'search', autocomplete: 'off', spellcheck: false, enterKeyHint: 'go' });
  field.placeholder = field.ariaLabel = say('search');
  const status = Object.assign(withId('problem-count', element('p', 'aside')), { role: 'status' });

  function tally() {
    const [count, number] = [listed().length, numberIn(field.value)];
    const passed = cards.filter((card) => card.passed).length;
    if (!field.value.trim()) return say(passed > 0 ? 'allWithPassed' : 'all', { count, passed });
    if (count > 0) return say('found', { count });
    return number ? say('notOffered', { number }) : say('notFound');
  }

  function filter() {
    for (const { id, titles, node } of cards) node.hidden = !matches(field.value, id, titles);
    for (const group of groups) group.node.hidden = group.cards.every(({ node }) => node.hidden);
    setText(status, tally());
  }

  // A form, as it is submitted only once an input method has finished its syllable.
  const form = element('form', '', field, status);
  form.addEventListener('input', filter);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (field.value.trim()) listed()[0]?.click();
  });
  field.addEventListener('keydown', (event) => {
    if (event.key !== 'ArrowDown' || event.isComposing) return;
    event.preventDefault();
    listed()[0]?.focus();
  });
  const list = element('div', 'groups', ...groups.map(({ node }) => node));
  list.addEventListener('keydown', (event) => {
    const { key, target } = event;
    if (!key.startsWith('Arrow') || event.altKey || !(target instanceof HTMLElement)) return;
    event.preventDefault();
    (neighbour(listed(), target, key) ?? (key === 'ArrowUp' ? field : target)).focus();
  });

  filter();
  const dialog = showDialog(say('pickProblem'), element('div', 'picker', form, list));
  // A phone's keyboard would cover the list.
  (matchMedia('(pointer: coarse)').matches ? current : field)?.focus();
  current?.scrollIntoView({ block: 'nearest' });
  const closed = new AbortController();
  dialog.addEventListener('close', () => closed.abort(), { once: true });
  await paintPictures(page, new Map(cards.map(({ id, canvas }) => [id, canvas])), closed.signal);
}
