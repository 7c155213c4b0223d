// The main flows in Firefox. Chromium's tests go into the details.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GifReader } from 'omggif';
import { BOTH_FALL_WINS, CHECKED, textbook } from './support/code.js';
import { drag } from './support/drawing.js';
import { test } from './support/firefox.js';
import { expect, MARBLES, STACKS } from './support/fixtures.js';
import { hostElsewhere } from './support/host.js';
import { cellOf, find } from './support/pixels.js';
import { breachThePage, breachTheRunner, PAGE_HELD, RUNNER_HELD } from './support/policy.js';

test.describe.configure({ timeout: 480_000 });

const redCell = (page) => expect.poll(async () => cellOf((await find(page, 7, 'red'))[0]));

test('watching, pasting and saving a GIF', async ({ firefox }) => {
  const { page, visit, paste, click, soon, downloads } = firefox;
  await visit({ p: '13460', i: MARBLES, s: 0 });
  await soon('#answer').toBe('3');
  await redCell(page).toEqual([4, 2]);
  await click('#step-forward');
  await click('#step-forward');
  await redCell(page).toEqual([4, 5]);

  await paste('#input', STACKS);
  await soon('#problem', 'value').toBe('17837');
  await soon('#timeline', 'max').toBe('11');
  await click('#last');
  await soon('#timeline', 'value').toBe('11');

  await click('#share');
  await click('#save-gif');
  const framesSaved = () => {
    const name = readdirSync(downloads).find((file) => file.endsWith('.gif'));
    return new GifReader(readFileSync(join(downloads, name))).numFrames();
  };
  await expect(() => expect(framesSaved()).toBeGreaterThan(11)).toPass({ timeout: 120_000 });
});

test('playing, searching and editing', async ({ firefox: { page, visit, click, press, soon } }) => {
  await visit({ p: '13460', i: MARBLES, view: 'play' });
  await soon('#outcome').not.toBe('');
  await press('ArrowRight');
  await soon('#outcome', 'data-outcome').toBe('lost');
  await press('z', 'ArrowDown', 'ArrowRight', 'ArrowUp');
  await soon('#outcome', 'data-outcome').toBe('won');

  await click('#view-search');
  await soon('#tree').toContain('start');

  await click('#view-edit');
  await page.waitForSelector('.edit-tools button');
  await redCell(page).toEqual([4, 2]);
  const [red, blue] = await find(page, 7, 'red', 'blue');
  const { x, y } = await (await page.$('#board')).boundingBox();
  await drag(page, { x: x + red.x, y: y + red.y }, { x: x + blue.x, y: y + red.y });
  await soon('#input', 'value').toBe(MARBLES.replace('#R....#', '#.R...#'));
  await redCell(page).toEqual([4, 3]);
});

const FAULTS = { cpp: BOTH_FALL_WINS, javascript: BOTH_FALL_WINS, python: ['LIMIT = 10', 'LIMIT = 9'] };

for (const [language, fault] of Object.entries(FAULTS)) {
  test(`testing a wrong and a right program in ${language}`, async ({ firefox: { visit, paste, click, soon } }) => {
    await visit({ p: '13460', view: 'code' });
    await paste('#code-editor >>> .cm-content', textbook(13460, language, fault));
    await click('#find');
    await soon('#verdict', 'data-verdict', CHECKED).not.toBe('');
    await soon('#verdict', 'data-mistakes').toBe(fault === BOTH_FALL_WINS ? 'both-fall-wins' : 'limit-9');

    await paste('#code-editor >>> .cm-content', textbook(13460, language));
    await click('#find');
    await soon('#verdict', 'data-verdict', CHECKED).toBe('AC');
  });
}

test('the policies hold', async ({ firefox: { page, visit, errors } }) => {
  const elsewhere = await hostElsewhere();
  await visit({ p: '13460', i: MARBLES });
  expect(await page.evaluate(breachTheRunner, elsewhere.url)).toEqual(RUNNER_HELD);
  expect(await page.evaluate(breachThePage, elsewhere.url)).toEqual(PAGE_HELD);
  elsewhere.close();
  expect(elsewhere.strays).toEqual([]);
  for (const error of errors.splice(0)) expect(error).toMatch(/^Content-Security-Policy|blocked by CSP/);
});
