import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import { boardOf, drag, openEditor } from './support/drawing.js';
import { expect, linkOf, MARBLES, STACKS, THOUSAND_TURNS, test, visit } from './support/fixtures.js';
import { INK, RED, save, spot } from './support/saved.js';

/** Yields each frame as a viewer shows it. */
function* framesOf(bytes) {
  const gif = new GifReader(bytes);
  const picture = { width: gif.width, height: gif.height, data: new Uint8Array(gif.width * gif.height * 4) };
  for (let i = 0; i < gif.numFrames(); i++) {
    gif.decodeAndBlitFrameRGBA(i, picture.data);
    yield picture;
  }
}

async function openShare(page, keys) {
  await visit(page, keys);
  await page.locator('#share').click();
  await expect(page.locator('#save-png')).toBeVisible();
}

test('the PNG shows this position, with its caption', async ({ page }) => {
  const reds = [];
  for (const s of [0, 2]) {
    await page.goto('about:blank');
    await openShare(page, { p: '13460', i: MARBLES, s });
    const { name, bytes } = await save(page, '#save-png');
    expect(name).toBe(`noripan-13460-${s}.png`);
    const picture = PNG.sync.read(bytes);
    expect(spot(picture, INK, picture.height - 100).count).toBeGreaterThan(100);
    reds.push(spot(picture, RED));
  }
  // Red starts in column 2 of 7, and is in column 5 after two tilts.
  expect(reds.map(({ x }) => Math.ceil(x * 7))).toEqual([2, 5]);
});

test('Back closes a dialog and stays on the case, and a new address closes it too', async ({ page }) => {
  await visit(page, { p: '13460', i: MARBLES, s: 0 });
  await page.locator('#examples button').last().click();
  await expect.poll(() => linkOf(page).i).not.toBe(MARBLES);
  const shown = linkOf(page).i;
  await page.locator('#share').click();
  await expect(page.locator('#save-png')).toBeVisible();
  // Playwright's own goBack would wait for a navigation.
  await page.evaluate(() => history.back());
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(linkOf(page).i).toBe(shown);
  await page.goBack();
  await expect(page.locator('#input')).toHaveValue(MARBLES);

  await page.locator('#rules').click();
  await visit(page, { p: '17837', i: STACKS });
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('the GIF moves through the solution, or through a chosen range', async ({ page }) => {
  await openShare(page, { p: '13460', i: MARBLES, s: 1 });
  const reds = Array.from(framesOf((await save(page, '#save-gif')).bytes), (frame) => spot(frame, RED));
  await expect(page.locator('#gif-status')).toContainText(`${reds.length} frames`);
  expect(Math.ceil(reds[0].x * 7)).toBe(2);
  expect(new Set(reds.map(({ x }) => x.toFixed(2))).size).toBeGreaterThan(5);
  expect(reds.at(-1).count).toBeLessThan(reds[0].count / 2);

  await page.locator('#gif-from').fill('1');
  await page.locator('#gif-to').fill('2');
  const { name, bytes } = await save(page, '#save-gif');
  const part = Array.from(framesOf(bytes), (frame) => spot(frame, RED));
  expect(name).toBe('noripan-13460-1-2.gif');
  expect([...framesOf(bytes).next().value.data.subarray(0, 4)]).toEqual([255, 255, 255, 255]);
  expect([part[0], part.at(-1)].map(({ x }) => Math.ceil(x * 7))).toEqual([2, 5]);
  // Red leaves nothing behind, though a frame holds only what has changed.
  expect(part.at(-1).count).toBeLessThan(part[0].count * 1.3);
});

test('a side by side is saved with both boards, and its GIF has the move that parts them', async ({ page }) => {
  await visit(page, { p: '17837', i: STACKS, x: 'red-reverses-residents', got: '-1', s: 3 });
  await expect(page.locator('#narration')).toContainText('First difference');
  await page.locator('#share').click();
  // Only the mistaken board, on the right, has a red flag.
  const flag = spot(PNG.sync.read((await save(page, '#save-png')).bytes), RED);
  expect([flag.count > 100, flag.x > 0.5]).toEqual([true, true]);

  await expect(page.locator('#gif-from')).toHaveValue('0');
  await page.locator('#gif-to').fill('3');
  const flags = Array.from(framesOf((await save(page, '#save-gif')).bytes), (frame) => spot(frame, RED));
  expect(flags.at(-1).count).toBeGreaterThan(flags[0].count + 100);
  expect(flags.at(-1).x).toBeGreaterThan(0.5);
});

test('a GIF keeps to its cap, and can be cancelled', async ({ page }) => {
  await openShare(page, { p: '17837', i: THOUSAND_TURNS, s: 100 });
  const status = page.locator('#gif-status');
  await expect(status).toContainText('at most 600 frames');
  await expect(page.locator('#gif-from')).toHaveValue('100');
  for (const [to, message] of [
    ['700', 'at most 599'],
    ['100', 'the smaller one first'],
    ['99999', 'from 0 to'],
  ]) {
    await page.locator('#gif-to').fill(to);
    await page.locator('#save-gif').click();
    await expect(status).toContainText(message);
  }

  await page.locator('#gif-to').fill('699');
  await page.locator('#save-gif').click();
  await expect(status).toContainText('of 600');
  await page.locator('#save-gif').click();
  await expect(status).toHaveText('Cancelled.');
  await expect.poll(() => page.workers().filter((worker) => worker.url().includes('gif'))).toEqual([]);
  await page.locator('#gif-to').fill('101');
  expect((await save(page, '#save-gif')).name).toBe('noripan-17837-100-101.gif');
});

test('the link opens in a fresh profile at the same step', async ({ page, browser }) => {
  await visit(page);
  await page.locator('#input').fill(`a private note\n${MARBLES}`);
  await expect(page.locator('#answer')).toHaveText('3');
  await page.locator('#timeline').fill('2');
  await page.locator('#share').click();
  const link = await page.locator('#share-link').inputValue();
  expect(link).not.toContain('private');

  const fresh = await (await browser.newContext()).newPage();
  await fresh.goto(link);
  await expect(fresh.locator('#timeline')).toHaveValue('2');
  await expect(fresh.locator('#narration')).toHaveText(await page.locator('#narration').textContent());
  await fresh.context().close();
});

test('on loopback the pictures come first and the link is explained; elsewhere the link comes first', async ({
  page,
  browser,
  baseURL,
}) => {
  await openShare(page, { p: '13460', i: MARBLES, s: 1 });
  await expect(page.locator('dialog h3')).toHaveText([/position/, /figure/, /Animation/, /Link/]);
  await expect(page.locator('dialog')).toContainText('only on a computer where Noripan is running');

  // No request leaves the machine: each is answered from the test's own server.
  const hosted = await (await browser.newContext({ baseURL: 'https://noripan.example/' })).newPage();
  await hosted.context().route('**/*', async (route) => {
    const url = new URL(new URL(route.request().url()).pathname, baseURL).href;
    await route.fulfill({ response: await page.request.get(url) });
  });
  await openShare(hosted, { p: '13460', i: MARBLES, s: 1 });
  await expect(hosted.locator('dialog h3')).toHaveText([/Link/, /Player/, /position/, /figure/, /Animation/]);
  const frame = await hosted.locator('#share-embed').evaluate(({ value }) => {
    const { localName, src, title } = new DOMParser().parseFromString(value, 'text/html').body.firstChild;
    return { localName, src, title };
  });
  const src = `https://noripan.example/#${new URLSearchParams({ p: '13460', i: MARBLES, view: 'embed' })}`;
  expect(frame).toEqual({ localName: 'iframe', src, title: '13460 Marble Escape 2' });
  await expect(hosted.locator('dialog')).not.toContainText('only on a computer');
  await hosted.context().close();
});

test('a board is shared from Edit as it has been drawn', async ({ page }) => {
  await openEditor(page, { p: '13460', i: MARBLES });
  const at = await boardOf(page, 7);
  await drag(page, at([4, 2]), at([4, 6]));
  await expect(page.locator('#input')).toHaveValue(/#\.\.\.\.R#/);
  await expect.poll(() => linkOf(page).i).toContain('#....R#');
  await page.getByRole('button', { name: 'Share' }).click();
  const picture = PNG.sync.read((await save(page, '#save-png')).bytes);
  expect(Math.ceil(spot(picture, RED).x * 7)).toBe(6);
  await expect(page.locator('#share-link')).toHaveValue(page.url());
});
