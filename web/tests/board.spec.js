import { THINNEST_LABELLED } from '../board/pieces/chip.js';
import { posesOf } from '../board/poses.js';
import { expect, MARBLES, MOTION, PHONE, STACKS, stopClock, test, visit } from './support/fixtures.js';
import { cellOf, find, picture } from './support/pixels.js';

test.use(MOTION);

test('the first visit plays an example under its goal and legend', async ({ page }) => {
  await visit(page);
  await expect(page.locator('#goal')).toContainText('the answer is the fewest tilts');
  await expect(page.locator('#legend li')).toHaveCount(4);
  await expect(page.locator('#play')).toHaveAccessibleName('Pause');
  const before = await picture(page);
  await expect.poll(() => picture(page)).not.toBe(before);
});

test('a marble gains speed, stops against the other, and sinks', async ({ page }) => {
  await stopClock(page);
  await visit(page, { p: '13460', i: MARBLES, s: 1 });
  expect((await find(page, 7, 'red', 'blue')).map(cellOf)).toEqual([
    [4, 2],
    [4, 3],
  ]);

  await page.keyboard.press('ArrowRight');
  const columns = [];
  for (let i = 0; i < 3; i++) {
    await page.clock.runFor(96);
    columns.push((await find(page, 7, 'red'))[0].col);
  }
  expect(columns[2] - columns[1]).toBeGreaterThan((columns[1] - columns[0]) * 1.3);
  await page.clock.runFor(1000);
  const [red, blue, gold] = await find(page, 7, 'red', 'blue', 'gold');
  expect([red, blue].map(cellOf)).toEqual([
    [4, 5],
    [4, 6],
  ]);
  expect(gold.col, 'the arrow lies on the right edge').toBeGreaterThan(6);

  await page.keyboard.press('End');
  expect((await find(page, 7, 'red'))[0].area).toBeLessThan(red.area / 10);
});

test('a group turns round, hops together, and then swaps on red', async ({ page }) => {
  await stopClock(page);
  await visit(page, { p: '17837', i: STACKS, s: 3 });
  const after = async (time) => {
    await page.clock.runFor(time);
    const [one, three, four] = await find(page, 4, 'chip-1', 'chip-3', 'chip-4');
    return { one, three, four };
  };
  const start = await after(0);
  await page.keyboard.press('ArrowRight');

  const turned = await after(448);
  expect(cellOf(turned.four)).toEqual([3, 2]);
  expect(turned.three.col).toBeCloseTo(start.three.col, 1);
  const inAir = await after(224);
  expect(inAir.four.col).toBeGreaterThan(2.2);
  expect(inAir.four.col).toBeLessThan(2.8);
  expect(inAir.three.col).toBeCloseTo(inAir.four.col, 1);
  const landed = await after(224);
  expect(cellOf(landed.four)).toEqual([3, 3]);
  expect(landed.three.row).toBeLessThan(landed.four.row);
  const swapped = await after(1000);
  expect(swapped.four.row).toBeLessThan(swapped.three.row);
  expect(swapped.three.row).toBeLessThan(swapped.one.row);
});

test('the winning stack is marked, and only that', async ({ page }) => {
  await visit(page, { p: '17837', i: STACKS, s: 10 });
  expect((await find(page, 4, 'gold'))[0].area).toBeLessThan(0.01);
  await page.keyboard.press('End');
  const [gold, piece] = await find(page, 4, 'gold', 'chip-3');
  expect(gold.area).toBeGreaterThan(0.1);
  expect(cellOf(gold)).toEqual(cellOf(piece));
});

test('pointing at a stack, or Enter, shows it enlarged', async ({ page }) => {
  await visit(page, { p: '17837', i: STACKS, s: 4 });
  const [{ x, y }] = await find(page, 4, 'chip-3');
  await page.locator('#board').hover({ position: { x, y } });
  await expect(page.locator('#inspector')).toContainText('Row 3, column 3');
  await expect(page.locator('#inspector li')).toHaveText(['4 right top', '3 right', '1 down bottom']);
  await page.mouse.move(0, 0);
  await expect(page.locator('#inspector')).toBeHidden();
  await page.locator('#board').press('Enter');
  await expect(page.locator('#inspector li')).toHaveCount(3);
});

test('nothing is drawn while idle', async ({ page }) => {
  await stopClock(page);
  await visit(page, { p: '13460', i: MARBLES });
  await page.clock.runFor(20_000);
  await expect(page.locator('#timeline')).toHaveValue('3');
  await page.evaluate(() => {
    window.work = 0;
    window.requestAnimationFrame = CanvasRenderingContext2D.prototype.clearRect = () => window.work++;
  });
  await page.clock.runFor(5000);
  expect(await page.evaluate(() => window.work)).toBe(0);
  await page.keyboard.press('Home');
  expect(await page.evaluate(() => window.work)).toBeGreaterThan(0);
});

test('with reduced motion it waits, and steps without moving', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await stopClock(page);
  await visit(page, { p: '13460', i: MARBLES });
  await expect(page.locator('#play')).toHaveAccessibleName('Play');
  await page.keyboard.press('ArrowRight');
  expect(cellOf((await find(page, 7, 'blue'))[0])).toEqual([4, 3]);
});

test('a problem that only declares its rules plays', async ({ page }) => {
  await visit(page, { p: '14503', i: '3 4\n1 1 2\n1 1 1 1\n1 0 0 1\n1 1 1 1\n', s: 0 });
  await expect(page.locator('#answer')).toHaveText('2');
  const before = await picture(page);
  await page.locator('#timeline').fill('2');
  await expect(page.locator('#narration')).toContainText('moves to (1, 2) and cleans it');
  await expect.poll(() => picture(page)).not.toBe(before);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the board comes first, is sharp, and answers a tap', async ({ page }) => {
    await visit(page, { p: '17837', i: STACKS, s: 4 });
    const board = page.locator('#board');
    await expect(board).toBeInViewport({ ratio: 1 });
    await expect(page.locator('#play')).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await expect.poll(() => board.evaluate((canvas) => canvas.width / canvas.clientWidth)).toBe(3);
    const [{ x, y }] = await find(page, 4, 'chip-3');
    await board.tap({ position: { x, y } });
    await expect(page.locator('#inspector li')).toHaveCount(3);
  });

  test('picking an example brings the board back into view', async ({ page }) => {
    await visit(page);
    await page.getByRole('button', { name: '12 tilts are too many' }).tap();
    await expect(page.locator('#reason')).toHaveText('It needs 12 tilts, and the limit is 10.');
    await expect(page.locator('#board')).toBeInViewport({ ratio: 1 });
  });
});

test('a pile of any height stays in its cell, in order, with its top piece labelled', async () => {
  for (const cell of [16, 26, 29, 45, 68, 124]) {
    for (let count = 1; count <= 20; count++) {
      const pieces = Array.from({ length: count }, (_, level) => ({ shape: 'chip', row: 0, col: 2, level }));
      const poses = posesOf({ pieces }, cell);
      let ceiling = 1;
      for (const { y, height } of poses) {
        expect(y + height / 2).toBeLessThan(ceiling + 1e-9);
        ceiling = y - height / 2;
      }
      expect(ceiling).toBeGreaterThan(-1e-9);
      expect(poses.at(-1).height * cell).toBeGreaterThanOrEqual(THINNEST_LABELLED);
    }
  }
});
