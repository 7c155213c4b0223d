import { expect, MARBLES, STACKS, test, visit } from './support/fixtures.js';

const NEVER_ENDS = '4 4\n0 0 0 1\n2 0 0 0\n1 1 0 0\n0 1 0 0\n3 2 1\n1 1 1\n4 4 1\n3 1 4\n';

test('steps are filtered by piece and by rule, and the buttons go to the kept ones', async ({ page }) => {
  await visit(page, { p: '17837', i: STACKS, s: 0 });
  const rows = page.locator('#steps .row');
  await page.getByLabel('Piece', { exact: true }).selectOption('Piece 3');
  await expect(rows).toHaveText([/^3Turn 1: piece 3/, /^7Turn 2: piece 3/, /^11Turn 3: piece 3/]);
  await rows.nth(1).click();
  await expect(page.locator('#timeline')).toHaveValue('7');
  await page.locator('#match-back').click();
  await expect(page.locator('#timeline')).toHaveValue('3');

  await page.getByLabel('Rule', { exact: true }).selectOption('Blocked twice');
  await expect(page.locator('#match-count')).toHaveText('No steps match.');
  await page.getByLabel('Piece', { exact: true }).selectOption('Any piece');
  await page.getByLabel('Rule', { exact: true }).selectOption('Reversal');
  await expect(rows.first()).toContainText('the two swap');
  await page.locator('#match-forward').click();
  await expect(page.locator('#timeline')).toHaveValue('4');

  await page.locator('#language').click();
  await expect(rows.first()).toContainText('둘의 순서가 바뀝니다');
  await page.locator('#input').fill(MARBLES);
  await expect(rows).toHaveCount(4);
  await expect(page.locator('#filter')).toBeHidden();
});

test('the timeline shades the stretch that repeats, and only where one does', async ({ page }) => {
  await visit(page, { p: '17837', i: NEVER_ENDS, s: 0 });
  const [again, first] = (await page.locator('#reason').textContent()).match(/\d+/g).map(Number);
  await expect(page.locator('#repeat')).toBeVisible();
  const [shade, plot] = await Promise.all(['#repeat', '#plot'].map((id) => page.locator(id).boundingBox()));
  expect((shade.x - plot.x) / plot.width).toBeCloseTo(first / again);
  expect(shade.x + shade.width).toBeCloseTo(plot.x + plot.width, 0);

  await page.locator('#input').fill(STACKS);
  await expect(page.locator('#answer')).toHaveText('3');
  await expect(page.locator('#repeat')).toBeHidden();
});

test('a list of a million rows reaches any of them', async ({ page }) => {
  await visit(page);
  await page.evaluate(async () => {
    const { LongList } = await import('./lib/long-list.js');
    const box = Object.assign(document.createElement('div'), { id: 'million', className: 'long-list' });
    box.style.cssText = '--row: 60px; position: fixed; inset: 0; height: 300px';
    document.body.append(box);
    window.list = new LongList(box, (index) => [String(index)]);
    list.reset(1_000_000);
  });
  for (const index of [999_999, 654_321, 654_322, 0]) {
    await page.evaluate((chosen) => list.select(chosen), index);
    await expect(page.locator(`#million-${index}`)).toBeInViewport({ ratio: 1 });
  }
  await page.locator('#million').evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await expect(page.locator('#million-999999')).toBeInViewport({ ratio: 1 });
});
