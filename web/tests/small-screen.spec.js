import { expect, lines, MARBLES, PHONE, STACKS, test, visit } from './support/fixtures.js';

const NO_WAY = lines('5 5/#####/#RB.#/#####/#O..#/#####');

test.use({ ...PHONE, viewport: { width: 360, height: 640 }, locale: 'ko-KR' });

/** Whether the foot of an element shows without scrolling, with nothing over it. */
function footShows(locator) {
  return locator.evaluate((element) => {
    const { left, width, bottom } = element.getBoundingClientRect();
    return scrollY === 0 && element.contains(document.elementFromPoint(left + width / 2, bottom - 4));
  });
}

const expectInSight = (locator) => expect.poll(() => footShows(locator)).toBe(true);

test('the sentence of a step shows with the board', async ({ page }) => {
  await visit(page, { p: '17837', i: STACKS, s: 4 });
  await expect(page.locator('#narration')).toContainText('4번 말');
  await expectInSight(page.locator('#narration'));
});

test('the buttons of Play, and what a hint has to say, show with the board', async ({ page }) => {
  await visit(page, { p: '13460', i: NO_WAY, view: 'play' });
  await expect(page.locator('#outcome')).not.toBeEmpty();
  await page.locator('#hint').tap();
  await expect(page.locator('#play-note')).not.toBeEmpty();
  await expectInSight(page.locator('.choice.down'));
  await expectInSight(page.locator('#play-note'));
});

test('the position that a search has reached shows in its tree', async ({ page }) => {
  await visit(page, { p: '13460', i: MARBLES, view: 'search', s: 10 });
  await expectInSight(page.getByRole('treeitem', { selected: true }));
});

test('a message leaves the tabs free', async ({ page }) => {
  await visit(page, { p: '13460', i: MARBLES, s: 99 });
  await expect(page.locator('.toast')).toBeVisible();
  await expectInSight(page.locator('#view-edit'));
  await expectInSight(page.locator('#pick'));
});

test('held sideways, every tab shows the whole board beside its controls', async ({ page }) => {
  await visit(page, { p: '13460', i: MARBLES, s: 1 });
  for (const [view, ...controls] of [
    ['watch', '#narration', '#answer', '#play', '#counter', '#share'],
    ['play', '.choice.down', '#outcome', '#play'],
    ['search', '#narration', '.node[aria-selected="true"]', '#play'],
    ['edit', '.edit-tools', '.edit-steppers'],
    ['code', '#find', '#play'],
  ]) {
    await page.locator(`#view-${view}`).tap();
    await expect(page.locator('body')).toHaveAttribute('data-view', view);
    for (const size of [
      { width: 640, height: 360 },
      { width: 844, height: 390 },
    ]) {
      await page.setViewportSize(size);
      for (const selector of ['#board', '#view-code', ...controls]) await expectInSight(page.locator(selector));
      const { width, height } = await page.locator('#board').boundingBox();
      expect(Math.min(width, height), view).toBeGreaterThan(250);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(size.width);
    }
  }
});
