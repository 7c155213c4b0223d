import { expect, lines, linkOf, MARBLES, MOTION, test, visit } from './support/fixtures.js';
import { expectNoViolation, inEveryLook } from './support/looks.js';

/** Won by R, D. */
const CORNER = lines('5 7/#######/#R..#B#/#...###/#..O###/#######');
/** It has no win within 10 tilts, and few dead ends. */
const ROOMY = lines(
  '10 10/##########/#...###..#/##..#R...#/##.....#.#/#...#.#..#/#.......##/#..#.....#/#.#O.#...#/#.......B#/##########',
);

const nodes = (page) => page.getByRole('treeitem');
const selected = (page) => page.getByRole('treeitem', { selected: true });
const tab = (page, name) => page.getByRole('button', { name });

async function search(page, keys) {
  await visit(page, { p: '13460', view: 'search', s: 0, ...keys });
  await expect(selected(page)).toBeVisible();
}

async function backtrack(page) {
  await tab(page, 'Backtracking').click();
  await expect(page.locator('#series')).toContainText('Depth');
}

test('breadth-first search is stepped level by level, and lights the winning path', async ({ page }) => {
  await search(page, { i: CORNER });
  await expect(nodes(page)).toHaveText(['start']);
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('#narration')).toHaveText('L: nothing moves, so this branch ends.');
  await page.keyboard.press('ArrowDown');
  const firstLevel = ['start', 'Lnothing moved', 'Rnew', 'Unothing moved', 'Dnew'];
  await expect(nodes(page)).toHaveText(firstLevel);
  await expect(tab(page, 'Breadth-first')).toContainText('1 / 2');
  await expect.poll(() => linkOf(page)).toMatchObject({ view: 'search', s: '4' });

  await page.keyboard.press('End');
  await expect(nodes(page)).toHaveText([...firstLevel, 'Lseen before', 'Rnothing moved', 'Unothing moved', 'Dwins']);
  await expect(page.locator('.node.best')).toHaveText(['start', 'Rnew', 'Dwins']);
  await expect(page.locator('#search-best')).toHaveText('RD');
  await expect(page.locator('#narration')).toContainText('The shortest win takes 2 tilts');
});

test('a node is shown on the board, reached by keyboard, and played on from', async ({ page }) => {
  await search(page, { i: CORNER, s: 9 });
  await nodes(page).filter({ hasText: 'Dnew' }).click();
  await expect(page.locator('#narration')).toContainText('D: a new position');
  await expect(page.locator('#search-path')).toHaveText('D');
  await expect(nodes(page)).toHaveCount(9);

  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowDown', 'ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
  await expect(page.locator('#search-path')).toHaveText('RL');
  await expect(selected(page)).toHaveText('Lseen before');
  await expect(page.getByRole('tree')).toHaveAttribute(
    'aria-activedescendant',
    await selected(page).getAttribute('id'),
  );

  await page.keyboard.press('Enter');
  await expect(page.locator('#path')).toHaveValue('RL');
  for (const key of ['ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
  await expect(page.locator('#outcome')).toHaveAttribute('data-outcome', 'won');

  await page.locator('#view-search').click();
  await expect(page.locator('#narration')).toContainText('RL: this position was seen before');
  await nodes(page).first().click();
  await page.getByRole('button', { name: 'Play from here' }).click();
  await expect(page.locator('#counter')).toHaveText('0 / 0');
});

// Links like this one have been shared, so never change it.
test('a link names the search as well as the step', async ({ page }) => {
  await search(page, { i: CORNER, by: 'backtracking', s: 3 });
  await expect(page.locator('#narration')).toContainText('RL: the marbles have moved');
  await page.keyboard.press('ArrowLeft');
  await expect.poll(() => linkOf(page)).toMatchObject({ view: 'search', by: 'backtracking', s: '2' });
});

test('backtracking descends, cuts, restores and improves on its best', async ({ page }) => {
  await search(page, { i: CORNER });
  await backtrack(page);
  for (const sentence of ['L: nothing moves', 'R: the marbles have moved', 'RL: the marbles have moved']) {
    await page.getByRole('button', { name: 'Next step' }).click();
    await expect(page.locator('#narration')).toContainText(sentence);
  }
  await expect(page.locator('.node.current')).toHaveText(['start', 'Rgo deeper', 'Lgo deeper']);
  await expect(page.locator('#search-best')).toHaveText('none');

  await page.getByRole('button', { name: 'Next turn' }).click();
  await expect(page.locator('#search-best')).toHaveText('RLRLRLRLRD');
  await expect(selected(page)).toBeInViewport();
  await page.getByRole('button', { name: 'Next step' }).click();
  await expect(page.locator('#narration')).toContainText('RLRLRLRLR: all four tilts from here have been tried');
  await expect(page.locator('#search-path')).toHaveText('RLRLRLRL');
  await expect(nodes(page).last()).toHaveText('Rtaken back');

  await page.keyboard.press('End');
  await expect(page.locator('#search-best')).toHaveText('RD');
  await expect(nodes(page).filter({ hasText: 'can’t beat best' })).toHaveCount(1);
  await page.locator('#language').click();
  await expect(page.locator('#narration')).toContainText('최소 2번 만에 성공합니다');
  await expect(tab(page, '백트래킹')).toHaveAttribute('aria-pressed', 'true');
});

test('a large search holds only what is in view, and owns up to its limit', async ({ page }) => {
  await search(page, { p: '15653', i: ROOMY });
  await page.keyboard.press('End');
  await expect(page.locator('#narration')).toContainText('It visited');
  await expect(selected(page)).toBeInViewport();
  const steps = Number(await page.locator('#timeline').inputValue());
  const before = await nodes(page).first().getAttribute('id');
  await page.getByRole('tree').evaluate((tree) => tree.scrollTo({ top: (tree.scrollHeight - tree.clientHeight) / 2 }));
  await expect(nodes(page).first()).not.toHaveId(before);
  expect(await nodes(page).count()).toBeLessThan(Math.min(100, steps / 2));

  await expect(tab(page, 'Backtracking')).toContainText('18,218');
  await backtrack(page);
  await expect(page.locator('.method:visible')).toContainText('This problem has no limit');
  await page.locator('#timeline').fill('90000');
  await expect(page.locator('#search-path')).toHaveText(/^D/);
  await expect(selected(page)).toBeInViewport();
  await page.locator('#last').click();
  await expect(page.locator('#narration')).toContainText('It visited 18218 positions');
});

test('the heading of the answer stays on one line', async ({ page }) => {
  await page.setViewportSize({ width: 1000, height: 720 });
  await search(page, { i: MARBLES, s: 1 });
  expect((await page.locator('#answer-title').boundingBox()).height).toBeLessThan(25);
});

test.describe('with motion', () => {
  test.use(MOTION);

  test('the search plays by itself, and follows the input', async ({ page }) => {
    await visit(page, { p: '13460', i: MARBLES, s: 0 });
    await page.locator('#speed').selectOption('20');
    await page.locator('#view-search').click();
    await expect(page.locator('#search-best')).toHaveText('DRU');
    await page.locator('#input').fill('5 7\n#?');
    await expect(page.locator('#tree')).toBeHidden();
    await page.locator('#input').fill(CORNER);
    await expect(page.locator('#counter')).toContainText('/ 9');
    await page.locator('#timeline').fill('8');
    await expect(page.locator('#search-best')).toHaveText('RD');
  });
});

inEveryLook(() => {
  test('axe finds nothing in either search, and the page does not scroll sideways', async ({ page }) => {
    await search(page, { i: MARBLES, s: 1 });
    for (const button of await page.locator('.searches button').all()) {
      await button.click();
      await expect(page.locator('#timeline')).toHaveValue('0');
      await page.locator('#last').click();
      await expect(page.locator('.node.best[aria-selected="true"]')).toBeVisible();
      await expectNoViolation(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
    }
  });
});
