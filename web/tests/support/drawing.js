// Drawing on the board in Edit. Cells are [row, column] and count from 1.

import { expect, visit } from './fixtures.js';

export async function openEditor(page, keys) {
  await visit(page, { ...keys, view: 'edit' });
  await expect(page.locator('.edit-tools button').first()).toBeVisible();
}

export const tool = (page, name) => page.locator('.edit-tools').getByRole('button', { name, exact: true });

/** Finds the board by its pixels, and returns what gives the middle of a cell on the screen. */
export async function boardOf(page, cols) {
  const { left, top, cell } = await page.locator('#board').evaluate(async (canvas, cols) => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const { width, height } = canvas;
    const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
    const isOpaque = (x, y) => data[(y * width + x) * 4 + 3] === 255;
    const edge = (dx, dy) => {
      let [x, y] = [width >> 1, height >> 1];
      while (x > 0 && y > 0 && x < width - 1 && isOpaque(x + dx, y + dy)) [x, y] = [x + dx, y + dy];
      return (dx ? x : y) / devicePixelRatio;
    };
    const { x, y } = canvas.getBoundingClientRect();
    return { left: x + edge(-1, 0), top: y + edge(0, -1), cell: (edge(1, 0) - edge(-1, 0)) / cols };
  }, cols);
  return ([row, col]) => ({ x: left + (col - 0.5) * cell, y: top + (row - 0.5) * cell });
}

/** Presses the mouse on the first point and jumps to each of the others. */
export async function hold(page, ...points) {
  for (const [i, { x, y }] of points.entries()) {
    await page.mouse.move(x, y);
    if (i === 0) await page.mouse.down();
  }
}

export async function drag(page, ...points) {
  await hold(page, ...points);
  await page.mouse.up();
}

export async function swipe(page, ...points) {
  const session = await page.context().newCDPSession(page);
  for (const [i, point] of points.entries()) {
    await session.send('Input.dispatchTouchEvent', { type: i ? 'touchMove' : 'touchStart', touchPoints: [point] });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}
