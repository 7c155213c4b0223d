// The player in another site's frame.

import { expect, linkTo, MARBLES, MOTION, STACKS, test } from './support/fixtures.js';
import { hostPage } from './support/host.js';
import { expectNoViolation } from './support/looks.js';

test.use(MOTION);

const embedded = (keys) => linkTo({ ...keys, view: 'embed' });

test('two players in a page of another origin each play once in view, and use no storage', async ({
  browser,
  baseURL,
}) => {
  const frames = [
    { p: '13460', i: MARBLES },
    { p: '17837', i: STACKS },
  ].map((keys) => {
    const src = new URL(embedded(keys), baseURL).href.replaceAll('&', '&amp;');
    return `<iframe src="${src}" width="480" height="360" style="display: block; margin-bottom: 2000px"></iframe>`;
  });
  const blog = await hostPage(`<!doctype html><title>Blog</title>${frames.join('')}`);
  const context = await browser.newContext(MOTION);
  const page = await context.newPage();
  const troubles = [];
  page.on('pageerror', (error) => troubles.push(error.stack));
  page.on('console', (message) => message.text().startsWith('used ') && troubles.push(message.text()));
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB', 'caches'])
      Object.defineProperty(window, name, { get: () => console.log(`used ${name}`) });
  });
  await page.goto(blog.url);
  const entries = await page.evaluate(() => history.length);
  const [first, second] = [0, 1].map((i) => page.locator('iframe').nth(i).contentFrame());

  await expect(second.locator('#timeline')).not.toHaveAttribute('max', '0');
  await expect(first.locator('#timeline')).toHaveValue('3');
  await expect(second.locator('#timeline')).toHaveValue('0');
  await page.locator('iframe').last().scrollIntoViewIfNeeded();
  await expect(second.locator('#timeline')).not.toHaveValue('0');
  await second.locator('#speed').selectOption('1000');
  await expect(second.locator('#timeline')).toHaveValue(await second.locator('#timeline').getAttribute('max'));
  expect(await page.evaluate(() => history.length)).toBe(entries);

  const [full] = await Promise.all([context.waitForEvent('page'), second.locator('#full-page').click()]);
  await expect(full.locator('#input')).toHaveValue(STACKS);
  await expect(full.locator('#input')).toBeVisible();
  await page.goto('about:blank');
  expect(troubles).toEqual([]);
  await context.close();
  blog.close();
});

test('the player fits any frame from 320×240 up', async ({ page }) => {
  await page.goto(embedded({ p: '17837', i: STACKS, s: 4 }));
  await expect(page.locator('#timeline')).toHaveValue('4');
  for (const [width, height] of [
    [320, 240],
    [320, 600],
    [640, 360],
    [800, 240],
    [1200, 700],
  ]) {
    await page.setViewportSize({ width, height });
    for (const id of ['full-page', 'board', 'narration', 'play', 'timeline'])
      await expect(page.locator(`#${id}`)).toBeInViewport({ ratio: 0.8 });
    expect((await page.locator('#board').boundingBox()).height).toBeGreaterThan(height / 2);
    const { scrollWidth, scrollHeight } = await page.locator('body').evaluate(({ scrollWidth, scrollHeight }) => ({
      scrollWidth,
      scrollHeight,
    }));
    expect([scrollWidth, scrollHeight]).toEqual([width, height]);
  }
  for (const id of ['input', 'views', 'steps']) await expect(page.locator(`#${id}`)).toBeHidden();
  await expectNoViolation(page);
});

test('a broken case shows its error in the frame', async ({ page }) => {
  await page.goto(embedded({ p: '13460', i: '3 5\n#####\n#RB.#\n#####\n' }));
  await expect(page.locator('#error')).toContainText('hole');
  await expect(page.locator('#error')).toBeInViewport();
});
