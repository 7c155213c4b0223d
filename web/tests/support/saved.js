// Saves a picture from the page, and finds colours in it.

import { readFileSync } from 'node:fs';

export const RED = [0xdc, 0x38, 0x2e];
export const INK = [0x1f, 0x25, 0x2f];

export async function save(page, id) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.locator(id).click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** The pixels near a colour: how many, and their middle as a share of the picture's size. */
export function spot({ width, height, data }, colour, fromRow = 0) {
  let [count, x, y] = [0, 0, 0];
  for (let i = fromRow * width; i < width * height; i++) {
    // The first test is enough for most pixels, and far quicker.
    if (Math.abs(data[i * 4 + 1] - colour[1]) > 12) continue;
    if (colour.some((value, k) => Math.abs(data[i * 4 + k] - value) > 12)) continue;
    [count, x, y] = [count + 1, x + (i % width), y + Math.floor(i / width)];
  }
  return { count, x: x / count / width, y: y / count / height };
}
