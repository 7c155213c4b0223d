// What the page does while the npm packages are on their way, and without them.

import { editor } from './support/code.js';
import { expect, MARBLES, test, visit } from './support/fixtures.js';

const STATUS = '**/packages/status.json';
const answerWith = (page, state) =>
  page.route(STATUS, (route) => route.fulfill({ json: { state, detail: '', sizes: {} } }));

test('the editor arrives when the installation ends', async ({ page }) => {
  await answerWith(page, 'installing');
  await visit(page, { p: '13460', i: MARBLES, view: 'code' });
  for (let polls = 0; polls < 2; polls++) await page.waitForResponse(STATUS);
  await expect(editor(page)).toHaveCount(0);
  await page.unroute(STATUS);
  await expect(editor(page)).toBeVisible();
});

test('without them a feature says what to do, and can be tried again', async ({ page }) => {
  await visit(page, { p: '13460', i: MARBLES });
  await page.locator('#share').click();
  for (const [arrange, advice] of [
    [() => answerWith(page, 'missing'), 'Node.js 20 or later, with npm'],
    [() => answerWith(page, 'failed'), 'npm could not install'],
    [() => page.route(STATUS, (route) => route.abort()), 'The server does not answer'],
  ]) {
    await arrange();
    await page.locator('#save-gif').click();
    await expect(page.locator('#gif-status')).toContainText(advice);
  }
  await page.unroute(STATUS);
  await Promise.all([page.waitForEvent('download'), page.locator('#save-gif').click()]);
});
