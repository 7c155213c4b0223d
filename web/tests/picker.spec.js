// Finding a problem, and keeping it with the input.

import { matches } from '../app/picker-search.js';
import { expect, lines, linkOf, MARBLES, paste, test, visit } from './support/fixtures.js';
import { expectNoViolation, inEveryLook } from './support/looks.js';

/** Valid for 2048 and for the Tornado. */
const EITHER = lines('3/2 2 0/4 0 4/0 8 0');
const ROOM = lines('3 4/1 1 0/1 1 1 1/1 0 0 1/1 1 1 1');

const cards = (page) => page.locator('.problem-card:visible');

async function openPicker(page) {
  await page.locator('#pick').click();
  await expect(cards(page).first()).toBeVisible();
}

async function expectShown(page, problem, input) {
  await expect.poll(() => linkOf(page)).toMatchObject({ p: problem, ...(input && { i: input }) });
  await expect(page.locator('#problem')).toHaveValue(problem);
}

test('a problem is found by its number or by either title', () => {
  const finds = (query) => matches(query, '14503', ['Robot Vacuum', '로봇 청소기']);
  const typing = ['ㄹ', '롭', '로보', '로봇', '로봇ㅊ', '로봇청속'];
  const found = [
    '',
    '145',
    '14503번',
    '１４５０３',
    'example.org/problem/14503',
    'ROBOTvac',
    'vacuum  robot',
    ...typing,
  ];
  expect(found.filter((query) => !finds(query))).toEqual([]);
  expect(['14504', '145030', 'robots', '로봇 구슬', '청소차'].filter(finds)).toEqual([]);
});

inEveryLook(() => {
  test('the picker shows each problem with its picture, and marks those passed', async ({ page }) => {
    await visit(page);
    await page.evaluate(async () => (await import('./lib/passed.js')).markPassed('14503'));
    await openPicker(page);
    await expect(cards(page)).toHaveCount(await page.locator('#problem option').count());
    await expect(page.locator('.problem-card:has(.passed)')).toHaveText([/14503/]);
    await expect(page.locator('.problem-card[aria-current]')).toHaveText([/13460/]);
    const coloursOf = (canvas) =>
      new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer))
        .size;
    for (const canvas of await page.locator('.picker canvas').all())
      await expect.poll(() => canvas.evaluate(coloursOf)).toBeGreaterThan(3);
    await expectNoViolation(page);
  });
});

test('the picker works by keyboard, and says what is not offered', async ({ page }) => {
  await visit(page);
  await page.locator('#pick').press('Enter');
  const field = page.getByRole('searchbox');
  await expect(field).toBeFocused();
  await field.fill('1000');
  await expect(page.locator('#problem-count')).toHaveText('Problem 1000 is not offered yet.');
  await field.press('Enter');
  await field.fill('구슬탈출');
  await expect(cards(page)).toHaveCount(4);
  for (const key of ['ArrowDown', 'ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expectShown(page, '15644');
  await expect(page.locator('#pick')).toBeFocused();

  await openPicker(page);
  await field.fill('vacuum');
  await field.press('Enter');
  await expectShown(page, '14503');
  await expect(page.locator('#examples [aria-current="true"]')).toHaveCount(1);
  await page.locator('#rules').click();
  await expect(page.locator('#dialog')).toContainText(/14503 Robot Vacuum.*dirty.*Input format/s);
});

test('every problem opens on an example of its own', async ({ page }) => {
  await visit(page);
  for (const problem of await page.locator('#problem option').evaluateAll((all) => all.map(({ value }) => value))) {
    await page.locator('#problem').selectOption(problem);
    await expectShown(page, problem);
    await expect(page.locator('#legend li').first()).toBeVisible();
  }
});

test('the picked problem stays with a text that fits two', async ({ page }) => {
  await visit(page);
  await page.locator('#problem').selectOption('20057');
  await paste(page, EITHER);
  await expectShown(page, '20057', EITHER);
  await page.reload();
  await expectShown(page, '20057', EITHER);

  await paste(page, MARBLES);
  await expectShown(page, '13460', MARBLES);
  await page.goBack();
  await expectShown(page, '20057', EITHER);
  await page.locator('#problem').selectOption('12100');
  await expectShown(page, '12100', EITHER);

  await page.locator('#problem').selectOption('14503');
  await expectShown(page, '14503');
  await page.locator('#drafts').getByRole('button', { name: '2 2 0' }).first().click();
  await expect(page.locator('#input')).toHaveValue(EITHER);
  await expect(page.locator('#problem')).toHaveValue(/12100|20057/);

  // A whole case may be shorter than a row.
  await page.locator('#problem').selectOption('12100');
  await expectShown(page, '12100');
  await page.locator('#examples button').first().click();
  await paste(page, '1\n64\n', 'End');
  await expect(page.locator('#answer')).toHaveText('64');
});

test('a paste that comes before the engine keeps the picked problem', async ({ page, context }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route('**/engine.wasm', (route) => released.then(() => route.continue()));
  await visit(page);
  await page.locator('#problem').selectOption('14503');
  await paste(page, ROOM);
  release();
  await expectShown(page, '14503', ROOM);
  await expect(page.locator('#answer')).toHaveText('2');
});

test('a text that fits other problems offers them', async ({ page }) => {
  await visit(page);
  await paste(page, EITHER);
  await expect(page.locator('.offers button')).toContainText(['12100']);
  await expectNoViolation(page);
  await page.locator('.offers').getByRole('button', { name: '20057' }).click();
  await expectShown(page, '20057', EITHER);
  await expect(page.locator('#error')).toBeEmpty();
});

test('an answer may have a thousand lines, or none', async ({ page }) => {
  await visit(page, { p: '14499', i: lines(`1 2 0 0 1000/0 0/${'1 2 '.repeat(500).trim()}`) });
  expect(await page.locator('#answer').textContent()).toBe(Array(1000).fill('0').join('\n'));
  await expect(page.locator('#answer-size')).toHaveText('1000 lines');
  await expect(page.locator('#reason')).toBeInViewport();
  await expectNoViolation(page);

  await paste(page, lines('1 1 0 0 1/0/1'));
  await expect(page.locator('#answer-size')).toHaveText('Nothing is printed.');
  await expect(page.locator('#answer')).toBeEmpty();
  await expect(page.locator('body')).toHaveAttribute('data-state', 'solved');

  await paste(page, lines('예제 입력 1/1 2 0 0 3/0 0/1 2 1/예제 출력 1/0/9/0/예제 입력 2/1 1 0 0 1/0/1'));
  await expect(page.locator('#cases .row')).toHaveText([/\(line 2: expected 9\)0, 0, …✗$/, /nothing$/]);
});
