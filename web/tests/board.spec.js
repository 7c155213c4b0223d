import { readFileSync } from 'node:fs';
import * as marks from '../board/marks/list.js';
import * as motions from '../board/motions/list.js';
import { tween } from '../board/motions.js';
import { THINNEST_LABELLED } from '../board/pieces/chip.js';
import * as pieces from '../board/pieces/list.js';
import { posesOf } from '../board/poses.js';
import * as textures from '../board/textures.js';
import * as tiles from '../board/tiles/list.js';
import { expect, lines, MARBLES, MOTION, PHONE, STACKS, stopClock, test, visit } from './support/fixtures.js';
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
      const chips = Array.from({ length: count }, (_, level) => ({ shape: 'chip', row: 0, col: 2, level }));
      const poses = posesOf({ pieces: chips }, cell);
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

test('the canvas has every shape and motion that the engine names, and no other', () => {
  const source = readFileSync(new URL('../../engine/internal/puzzle/scene.go', import.meta.url), 'utf8');
  const named = (type) => [...source.matchAll(new RegExp(` ${type} += "(\\w+)"`, 'g'))].map(([, name]) => name).sort();
  expect(['flat', 'void', ...[tiles, textures, pieces, marks].flatMap(Object.keys)].sort()).toEqual(named('Shape'));
  expect(Object.keys(motions).sort()).toEqual(named('Motion'));
});

test('pieces are matched by id, cross a wrapped edge the way they face, and fan out', () => {
  const ground = { rows: 5, cols: 5, wraps: true };
  const comet = (id, row, col, facing) => ({ id, row, col, facing, shape: 'comet', level: 0, label: '' });
  const at = (elapsed, from, to) => {
    const [before, after] = [from, to].map((list) => posesOf({ pieces: list }, 40));
    const poses = tween({ motion: 'slide', elapsed, duration: 1 }, before, after, { ground });
    return Object.fromEntries(poses.map((pose) => [pose.piece.id, pose]));
  };
  for (const [facing, x, y] of [
    ['right', 2, 1.5],
    ['left', 4.5, 1.5],
  ]) {
    const from = [comet(2, 4, 4), comet(1, 1, 1, facing)];
    expect(at(0.5, from, [comet(1, 1, 2, facing), comet(2, 4, 4)])[1], facing).toMatchObject({ x, y });
  }
  expect(at(0.5, [comet(1, 0, 4, 'up-right')], [comet(1, 3, 1, 'up-right')])[1]).toMatchObject({ x: 0.5, y: 4.5 });

  const four = ['up', 'right', 'down', 'left'].map((facing, i) => comet(i + 2, 2, 2, facing));
  expect(Object.keys(at(0, [comet(1, 2, 2)], four))).toEqual(['1']);
  const sides = Object.values(at(1, [comet(1, 2, 2)], four)).map(({ x, y }) => Math.atan2(y - 2.5, x - 2.5) / Math.PI);
  expect(sides.map((side) => Math.round(2 * side + 4) % 4)).toEqual([3, 0, 1, 2]);
});

/** Each cell of a tornado's grid holds 10 times its row plus its column, apart from the centre. */
function sand(size) {
  const value = (row, col) => (row === col && 2 * row === size + 1 ? 0 : 10 * row + col);
  const line = (row) => Array.from({ length: size }, (_, col) => value(row + 1, col + 1)).join(' ');
  return lines([size, ...Array.from({ length: size }, (_, row) => line(row))].join('/'));
}

/** What the inspector says of a point on the canvas. */
async function inspect(page, position) {
  await page.mouse.move(0, 0);
  await page.locator('#board').hover({ position });
  const [row, col, number] = (await page.locator('#inspector').innerText()).match(/\d+/g).map(Number);
  return { row, col, number };
}

test('a large board opens on the action, zooms round the pointer, pans, and shows the whole', async ({ page }) => {
  await visit(page, { p: '20057', i: sand(61), s: 0 });
  const point = { x: 150, y: 120 };
  const follow = page.getByRole('button', { name: 'Follow the action' });
  const first = await inspect(page, point);
  expect(first.number).toBe(10 * first.row + first.col);
  expect(Math.hypot(first.row - 31, first.col - 31)).toBeLessThan(10);

  await page.mouse.wheel(0, -200);
  await expect(follow).toHaveAttribute('aria-pressed', 'false');
  expect(await inspect(page, point)).toEqual(first);
  await page.mouse.down();
  const box = await page.locator('#board').boundingBox();
  await page.mouse.move(box.x + point.x + 140, box.y + point.y + 70);
  await page.mouse.up();
  expect(await inspect(page, { x: point.x + 140, y: point.y + 70 })).toEqual(first);
  await page.keyboard.press('Shift+ArrowRight');
  expect(await inspect(page, { x: point.x + 60, y: point.y + 70 })).toEqual(first);
  await expect(page.locator('#timeline')).toHaveValue('0');

  const close = await picture(page);
  await page.getByRole('button', { name: 'Show the whole board' }).click();
  await expect(page.getByRole('button', { name: 'Zoom out' })).toBeDisabled();
  expect(await picture(page)).not.toBe(close);
  await page.locator('#problem').selectOption('13460', { force: true });
  await expect(follow).toBeHidden();
  await expect(page.getByRole('button', { name: 'Zoom in' })).toBeHidden();
});

test('redrawing only what changed gives the same picture as drawing afresh', async ({ page }) => {
  await stopClock(page);
  await visit(page, { p: '20057', i: sand(5), s: 1 });
  for (const step of ['2', '3']) {
    await page.keyboard.press('ArrowRight');
    await expect(page.locator('#timeline')).toHaveValue(step);
    for (let i = 0; i < 8; i++) await page.clock.fastForward(250);
  }
  const stepped = await picture(page);
  await page.evaluate(() => document.documentElement.setAttribute('data-theme', 'light'));
  expect((await picture(page)) === stepped).toBe(true);
});

test('the copies in a crowd are as large as single pieces, and stand where those would', async ({ page }) => {
  await stopClock(page);
  const fishOf = async (isFish) => {
    const line = (row) => Array.from({ length: 12 }, (_, col) => (row + col === 0 ? 9 : Number(isFish(row))));
    const rows = Array.from({ length: 12 }, (_, row) => line(row).join(' '));
    await visit(page, { p: '16236', i: lines(`12/${rows.join('/')}`), s: 0 });
    await expect(page.locator('#answer')).toHaveText(isFish(2) ? /^\d{3}$/ : /^\d{2}$/);
    await page.clock.runFor(100);
    return (await find(page, 12, 'green'))[0];
  };
  const few = await fishOf((row) => row === 6 || row === 7);
  const crowd = await fishOf((row) => row >= 2);
  expect(crowd.area / few.area).toBeCloseTo(5, 0);
  expect(Math.hypot(crowd.x - few.x, crowd.y - few.y)).toBeLessThan(1);
});

test.describe('with two fingers', () => {
  test.use(PHONE);

  test('a pinch zooms the board and not the page', async ({ page }) => {
    await visit(page, { p: '20057', i: sand(13), s: 0 });
    const zoomOut = page.getByRole('button', { name: 'Zoom out' });
    await expect(zoomOut).toBeDisabled();
    const { x, y } = await page.locator('#board').boundingBox();
    const session = await page.context().newCDPSession(page);
    for (const [i, span] of [20, 40, 60, 80].entries()) {
      const touchPoints = [-1, 1].map((side) => ({ x: x + 170 + side * span, y: y + 150 }));
      await session.send('Input.dispatchTouchEvent', { type: i ? 'touchMove' : 'touchStart', touchPoints });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(zoomOut).toBeEnabled();
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });
});
