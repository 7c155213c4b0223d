// A problem that asks for the best of many choices: playing it, and the attempts of its search.

import { expect, lines, linkOf, test, visit } from './support/fixtures.js';
import { expectNoViolation } from './support/looks.js';

/** It takes three moves along the row to make 16. */
const ROW = lines('4/2 2 4 8/0 0 0 0/0 0 0 0/0 0 0 0');

test('2048 is lost, undone and won, and its attempts are played', async ({ page }) => {
  const outcome = page.locator('#outcome');
  await visit(page, { p: '12100', i: ROW, view: 'play', m: 'DUDL' });
  await expect(page.locator('#tally')).toHaveText('4 of 5 moves · best possible 16');
  await page.keyboard.press('ArrowLeft');
  await expect(outcome).toHaveAttribute('data-outcome', 'lost');
  for (const key of 'zzzhhh') await page.keyboard.press(key);
  await expect(outcome).toHaveAttribute('data-outcome', 'won');
  await expect.poll(() => linkOf(page).m).toBe('DULLL');

  await page.locator('#view-search').click();
  const attempts = page.locator('#attempts').getByRole('button');
  await expect(attempts).toHaveText(['8Attempt 1', '16 · bestAttempt 3']);
  await attempts.last().click();
  await expect(page.locator('#timeline')).toHaveAttribute('max', '3');
  await expect.poll(() => linkOf(page).by).toBe('3');
  await page.reload();
  await expect(attempts.last()).toHaveAttribute('aria-pressed', 'true');
  await expectNoViolation(page);

  await visit(page, { p: '13460', i: lines('3 5/#####/#ORB#/#####'), view: 'search' });
  await expect(page.locator('#tree')).toBeVisible();
  await expect(page.locator('#attempts')).toBeHidden();
});
