// The figure of a range of steps, and the picture of a search's tree.

import { PNG } from 'pngjs';
import { expect, lines, MARBLES, THOUSAND_TURNS, test, visit } from './support/fixtures.js';
import { RED, save, spot } from './support/saved.js';

const BLOG_WIDTH = 700;

/** Saves a PNG, with each text that was painted on it: its place and size as a blog would show them. */
async function saveWithTexts(page, id) {
  await page.evaluate((blogWidth) => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.painted = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      const matrix = this.getTransform();
      const scale = blogWidth / this.canvas.width;
      const [middle, half] = [matrix.transformPoint({ x, y }), (this.measureText(text).width * matrix.a) / 2];
      const size = Number(/([\d.]+)px/.exec(this.font)[1]) * matrix.a * scale;
      const isCut = this.textAlign === 'center' && (middle.x < half || middle.x + half > this.canvas.width);
      if (this.canvas.width >= blogWidth && !this.canvas.isConnected)
        window.painted.push({ text, size, isCut, x: middle.x * scale, y: middle.y * scale });
      fillText.call(this, text, x, y);
    };
  }, BLOG_WIDTH);
  const { name, bytes } = await save(page, id);
  const texts = await page.evaluate(() => window.painted);
  // A marble that has dropped is drawn small, with its letter.
  const isSmall = ({ text, size }) => size < (/^[RB]$/.test(text) ? 7 : 10);
  expect(texts.filter((one) => one.isCut || isSmall(one))).toEqual([]);
  return { name, picture: PNG.sync.read(bytes), texts };
}

/** A part of a picture, given in a blog's pixels. */
function crop(picture, ...box) {
  const [x, y, width, height] = box.map((length) => Math.round((length * picture.width) / BLOG_WIDTH));
  const part = new PNG({ width, height });
  PNG.bitblt(picture, part, x, y, width, height);
  return part;
}

test('a figure has a numbered board and a sentence for each step', async ({ page }) => {
  await visit(page, { p: '13460', i: MARBLES, s: 3 });
  const sentence = await page.locator('#narration').textContent();
  await page.locator('#share').click();
  const { name, picture, texts } = await saveWithTexts(page, '#save-figure');
  expect(name).toBe('noripan-13460-0-3.png');
  expect(picture.width).toBe(2 * BLOG_WIDTH);
  expect(texts.map(({ text }) => text).join(' ')).toContain(sentence);

  const numbers = texts.filter(({ text, size }) => /^\d$/.test(text) && size === 14);
  expect(numbers.map(({ text }) => text)).toEqual(['0', '1', '2', '3']);
  const reds = numbers.slice(0, 3).map(({ x, y }) => spot(crop(picture, x - 150, y, 300, 240), RED));
  // Red starts in column 2 of 7, and is in column 5 after two tilts.
  expect(reds.map(({ x }) => Math.ceil(x * 7))).toEqual([2, 2, 5]);
});

test('a figure of a long game starts as an excerpt, and refuses too many boards', async ({ page }) => {
  await visit(page, { p: '17837', i: THOUSAND_TURNS, s: 1002 });
  await page.locator('#share').click();
  const { name, texts } = await saveWithTexts(page, '#save-figure');
  expect(name).toBe('noripan-17837-997-1002.png');
  expect(texts.map(({ text }) => text)).toContain('1002');
  await page.locator('#figure-from').fill('978');
  await page.locator('#save-figure').click();
  await expect(page.locator('#figure-status')).toContainText('at most 24 boards');
});

test('the saved tree has the nodes on the page, with the winning path in gold', async ({ page }) => {
  await visit(page, { p: '13460', i: lines('5 7/#######/#R..#B#/#...###/#..O###/#######'), view: 'search', s: 0 });
  await page.locator('#last').click();
  await expect(page.locator('#search-best')).toHaveText('RD');
  await expect(page.locator('.node.best')).toHaveCount(3);
  const moves = await page.locator('.node .move').allTextContents();
  const { name, picture, texts } = await saveWithTexts(page, '#save-tree');
  expect(name).toMatch(/^noripan-13460-.+\.png$/);
  const painted = texts.filter(({ text }) => /^[LRUD]$/.test(text));
  expect(painted.map(({ text }) => text)).toEqual(moves);
  const gold = await page.locator('#tree path.best').evaluate((path) => getComputedStyle(path).stroke);
  const hasFrame = ({ x, y }) => spot(crop(picture, x - 38, y + 10, 5, 20), gold.match(/\d+/g).map(Number)).count > 0;
  expect(painted.filter(hasFrame).map(({ text }) => text)).toEqual(['R', 'D']);
});

test('a wide tree says how much of it is left out', async ({ page }) => {
  const roomy =
    '10 10/##########/#...###..#/##..#R...#/##.....#.#/#...#.#..#/#.......##/#..#.....#/#.#O.#...#/#.......B#/##########';
  await visit(page, { p: '13460', i: lines(roomy), view: 'search', s: 0 });
  await expect(page.getByRole('treeitem')).toBeVisible();
  const { texts } = await saveWithTexts(page, '#save-tree');
  expect(texts.at(-1).text).toContain('Only a part of the tree fits');
  expect(texts.some(({ text }) => /^\+\d+$/.test(text))).toBe(true);
});
