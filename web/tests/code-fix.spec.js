// The search for a one-edit fix, in each language that the page runs.

import { CHECKED, check, codeOf, editor, find, textbook, visitCode } from './support/code.js';
import { expect, test } from './support/fixtures.js';
import { expectNoViolation } from './support/looks.js';

const lineOf = (source, text) => source.split('\n').findIndex((line) => line.includes(text)) + 1;
const press = (page, name) => page.locator('#code-result').getByRole('button', { name, exact: true }).click();

async function expectFix(page, language, [right, wrong]) {
  const source = textbook(17837, language, [right, wrong]);
  await visitCode(page, { p: '17837' });
  expect(await check(page, source)).not.toContain('AC');
  const summary = new RegExp(`^With one change on line ${lineOf(source, wrong)}, all [\\d,]+ inputs pass`);
  await expect(page.locator('.fix')).toContainText(summary, CHECKED);
  return source;
}

test('a fix gives its line first, and can be applied and undone', async ({ page }) => {
  const source = await expectFix(page, 'javascript', ['c >= n', 'c > n']);
  await expect(page.locator('.fix')).toContainText('not proof');
  await expect(page.locator('.diff')).toHaveCount(0);

  await press(page, 'Show the change');
  await expect(page.locator('.diff > *')).toHaveText([/ c > n /, / c >= n /]);
  await expectNoViolation(page);
  await press(page, 'Apply');
  expect(await codeOf(page)).toBe(textbook(17837, 'javascript'));
  await press(page, 'Undo');
  expect(await codeOf(page)).toBe(source);

  await editor(page).press('ControlOrMeta+End');
  await page.keyboard.type('// mine');
  await press(page, 'Apply');
  await expect(page.locator('.fix')).toContainText('left alone');
  expect(await codeOf(page)).toBe(`${source}// mine`);

  await page.locator('#language').click();
  await expect(page.locator('.fix')).toContainText('한 군데만 고치면');
});

test('the search can be stopped, and the next check starts afresh', async ({ page }) => {
  await visitCode(page, { p: '13460' });
  await check(page, textbook(13460, 'javascript', ['console.log(', 'console.log(Math.PI.toFixed(0) ?? ']));
  await page.locator('.explaining', { hasText: 'Trying small edits' }).getByRole('button').click(CHECKED);
  await expect(page.locator('.explaining')).toHaveCount(0);
  await expect(page.locator('.fix')).toHaveCount(0);
  expect((await find(page))[0]).toBe('WA');
  await expect(page.locator('.explaining')).toBeVisible();
});

test('Python gets a fix', async ({ page }) => {
  await expectFix(page, 'python', ['>= 4', '> 4']);
});

test('C++ gets a fix from one build of many edits', async ({ page }) => {
  await expectFix(page, 'cpp', ['c >= n', 'c > n']);
});
