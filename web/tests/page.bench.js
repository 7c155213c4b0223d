// Measures the page and prints what it finds. Nothing here passes or fails on time.

import { expect, paste, STACKS, THOUSAND_TURNS, test, visit } from './support/fixtures.js';

const watchTasks = (page) =>
  page.evaluate(() => {
    window.tasks = [];
    const record = (list) => window.tasks.push(...list.getEntries().map(({ duration }) => duration));
    new PerformanceObserver(record).observe({ type: 'longtask' });
  });

const longTasks = (page) => page.evaluate(() => window.tasks.map(Math.round));

test('dragging the timeline of a 1000-turn game', async ({ page }) => {
  await visit(page, { p: '17837', i: THOUSAND_TURNS, s: 0 });
  await expect(page.locator('#series')).not.toBeEmpty();
  await watchTasks(page);
  // The sentence changes in the same task that draws its step.
  await page.evaluate(() => {
    window.lags = [];
    let movedAt;
    const moved = () => {
      movedAt ??= performance.now();
    };
    window.addEventListener('input', moved, true);
    new MutationObserver(() => {
      if (movedAt) window.lags.push(performance.now() - movedAt);
      movedAt = undefined;
    }).observe(document.getElementById('narration'), { childList: true });
  });

  const { x, y, width } = await page.locator('#timeline').boundingBox();
  await page.mouse.move(x + 10, y + 20);
  await page.mouse.down();
  for (const share of [0.99, 0.02, 0.7, 0.3]) await page.mouse.move(x + width * share, y + 20, { steps: 60 });
  await page.mouse.up();

  const lags = (await page.evaluate(() => window.lags)).sort((a, b) => a - b);
  const frames = (share) => (lags[Math.floor((lags.length - 1) * share)] / (1000 / 60)).toFixed(2);
  console.log(`${lags.length} of 240 moves drawn; lag in 60 Hz frames: median ${frames(0.5)}, 95% ${frames(0.95)}`);
  console.log('tasks over 50 ms:', await longTasks(page));
});

test('pasting at both limits', async ({ page }) => {
  await visit(page);
  await watchTasks(page);
  const began = Date.now();
  await paste(page, `${'note '.repeat(70)}\n${STACKS}`.repeat(5000));
  await expect(page.locator('#case-tally')).toContainText('5000 in all');
  console.log(`listed after ${Date.now() - began} ms; tasks over 50 ms:`, await longTasks(page));
});
