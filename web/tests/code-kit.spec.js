// Test my code on problems that have one textbook solution and no trace line.

import { check, codeOf, visitCode } from './support/code.js';
import { expect, test } from './support/fixtures.js';

const VACUUM = `const [n, m, ...rest] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);
let [r, c, d, ...room] = rest;
let [at, cleaned] = [r * m + c, 0];
const steps = [-m, 1, m, -1];
for (;;) {
  if (room[at] === 0) [room[at], cleaned] = [2, cleaned + 1];
  if (steps.some((step) => room[at + step] === 0)) {
    d = (d + 3) % 4;
    if (room[at + steps[d]] === 0) at += steps[d];
  } else if (room[at - steps[d]] === 1) break;
  else at -= steps[d];
}
console.log(cleaned);
`;

test('a robot that turns right is caught, shrunk and named, and passes once fixed', async ({ page }) => {
  const passed = () => page.evaluate(() => localStorage.getItem('noripan.passed.14503'));
  await visitCode(page, { p: '14503' });

  expect(await check(page, VACUUM.replace('d + 3', 'd + 1'))).toEqual(['WA', 'direction-table']);
  expect(await page.locator('#code-result .case-input').textContent()).toMatch(/^[3-5] [3-6]\n/);
  await expect(page.locator('.comparison .difference')).toBeVisible();
  expect(await passed()).toBeNull();

  expect(await check(page, VACUUM)).toEqual(['AC', '']);
  await expect(page.locator('#verdict')).toContainText('of the heaviest');
  expect(await passed()).not.toBeNull();

  await page.locator('#code-solution').click();
  await expect(page.locator('#code-language')).toHaveValue('python');
  await page.locator('#code-solution').click();
  await expect(page.locator('#code-language')).toHaveValue('javascript');
  expect(await codeOf(page)).toBe(VACUUM);
});
