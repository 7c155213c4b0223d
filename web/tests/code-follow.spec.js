// Following a program's own variables, and the boards that it prints, to the first wrong step.

import { readFileSync } from 'node:fs';
import { CHECKED, check, visitCode } from './support/code.js';
import { expect, PHONE, test } from './support/fixtures.js';
import { expectNoViolation } from './support/looks.js';

const program = (name) =>
  readFileSync(new URL(`../../engine/internal/follow/testdata/${name}`, import.meta.url), 'utf8');
const followed = (page) => page.locator('.followed');
const highlighted = (page) => page.locator('#code-editor .highlighted-line');

test('a Python program is led to its first wrong move and the lines that ran', async ({ page }) => {
  await visitCode(page, { p: '17837' });
  await check(page, program('17837-aliased-row.py'));
  await expect(followed(page)).toContainText('chess first goes wrong at step 1', CHECKED);
  await expect(followed(page)).toContainText(/Lines that changed it33–34/);
  await expect(page.locator('#narration')).toContainText('First difference');
  await expect(highlighted(page).filter({ hasText: 'del chess' })).toHaveCount(1);
  expect(new URL(page.url()).hash).toContain('&d=1*wp*pieces*');
  await expectNoViolation(page);

  // Even after a crash, both results are in sight on a laptop.
  await page.setViewportSize({ width: 1366, height: 768 });
  await expect(page.locator('.fix')).toContainText('With one change on line 20', CHECKED);
  await expect(page.locator('.fix')).toBeInViewport({ ratio: 1 });
  await expect(followed(page).locator('code')).toBeInViewport();

  // Before the first step, only the input has been read.
  await page.locator('#timeline').fill('0');
  await expect(highlighted(page).filter({ hasText: 'horse.append' })).toHaveCount(1);
  await expect(highlighted(page).filter({ hasText: 'del chess' })).toHaveCount(0);

  await followed(page).getByRole('combobox').selectOption('horse');
  await expect(followed(page).locator('code')).toHaveText('horse');
  await expect(followed(page).getByRole('combobox')).toBeFocused();

  // On a phone they are one tap from the verdict.
  const toWhere = page.getByRole('button', { name: 'Where to look' });
  await expect(toWhere).toBeHidden();
  await page.setViewportSize(PHONE.viewport);
  await toWhere.click();
  await expect(page.locator('.fix')).toBeInViewport({ ratio: 1 });
});

test('C++ and JavaScript are followed too', async ({ page }) => {
  await visitCode(page, { p: '17837' });
  await page.locator('#code-language').selectOption('cpp');
  await check(page, program('17837-reference.cpp'));
  await expect(followed(page)).toContainText('piles first goes wrong at step 1', CHECKED);
  await expect(highlighted(page).filter({ hasText: '.resize(min' })).toHaveCount(1);

  await visitCode(page, { p: '17144' });
  await page.locator('#code-language').selectOption('javascript');
  await check(page, program('17144.js').replace('c > 1', 'c > 2'));
  await expect(followed(page)).toContainText(/room first goes wrong at step \d/, CHECKED);
  await expect(highlighted(page).filter({ hasText: 'c > 2' })).toHaveCount(1);
});

test("a program's own board has one colour scale", async ({ page }) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.scales = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      if (text === '10+') window.scales.add(String(this.getTransform()));
      fillText.call(this, text, ...rest);
    };
  });
  await visitCode(page, { p: '21610', i: '2 1\n0 0\n0 0\n6 1\n', d: '4*ww*water*0*1.2.1.2', s: 4 });
  await expect(page.locator('.comparison')).toContainText('the rules give 2, but the program has 1');
  await page.evaluate(() => window.scales.clear());
  await page.locator('#theme').click();
  await expect.poll(() => page.evaluate(() => window.scales.size)).toBe(2);
});

test('pasted boards are compared with no special line', async ({ page }) => {
  const board = (third) => `0 0 0 0 0 0\n0 0 0 0 0 0\n-1 ${third}\n-1 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n`;
  await visitCode(page, { p: '17144', i: `6 6 3\n${board('4 3 0 0 0')}` });
  await page.locator('#code-tab-trace').click();
  const panel = page.locator('.mistake-panel.trace');
  await panel.getByRole('textbox').fill(['0 4 3 0 0', '0 0 4 9 0'].map((row) => `after\n${board(row)}`).join(''));
  await panel.getByRole('button', { name: 'Compare these lines' }).click();
  await expect(panel.getByRole('status')).toContainText('step 4');
  await expect(page.locator('.comparison')).toContainText('the rules give 3, but the program has 9');
});
