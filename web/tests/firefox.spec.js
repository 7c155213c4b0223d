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

async function watchPasteAndSave({ page, visit, paste, click, soon, downloads }) {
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
}

async function playSearchAndEdit({ page, visit, click, press, soon }) {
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
}

/** A mistake is named only if every output of the whole suite fits it, so a wrong program tests a language as a right one does. */
async function checkPrograms({ visit, paste, click, soon }) {
  await visit({ p: '13460', i: MARBLES, view: 'code' });
  for (const [language, faults, verdict, mistake] of [
    ['javascript', [BOTH_FALL_WINS], 'WA', 'both-fall-wins'],
    ['javascript', [], 'AC', ''],
    ['python', [['LIMIT = 10', 'LIMIT = 9']], 'WA', 'limit-9'],
    ['cpp', [BOTH_FALL_WINS], 'WA', 'both-fall-wins'],
  ]) {
    await paste('#code-editor >>> .cm-content', textbook(13460, language, ...faults));
    await soon('#code-language', 'value').toBe(language);
    await click('#find');
    await soon('#verdict', 'data-verdict', CHECKED).not.toBe('');
    await soon('#verdict', 'data-verdict').toBe(verdict);
    await soon('#verdict', 'data-mistakes').toBe(mistake);
  }
}

async function breachThePolicies({ page, errors }) {
  expect(errors).toEqual([]);
  const elsewhere = await hostElsewhere();
  expect(await page.evaluate(breachTheRunner, elsewhere.url)).toEqual(RUNNER_HELD);
  expect(await page.evaluate(breachThePage, elsewhere.url)).toEqual(PAGE_HELD);
  elsewhere.close();
  expect(elsewhere.strays).toEqual([]);
  for (const error of errors.splice(0)) expect(error).toMatch(/^Content-Security-Policy|blocked by CSP/);
}

// One test, as starting Firefox and the engine takes longer than most steps.
test('the main flows work in Firefox', async ({ firefox }) => {
  await test.step('watching, pasting and saving a GIF', () => watchPasteAndSave(firefox));
  await test.step('playing, searching and editing', () => playSearchAndEdit(firefox));
  await test.step('testing a program in every language', () => checkPrograms(firefox));
  await test.step('the policies hold', () => breachThePolicies(firefox));
});
