import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { BOTH_FALL_WINS, textbook } from './support/code.js';
import { expect, linkOf, MARBLES, MOTION, STACKS, THOUSAND_TURNS, test, visit } from './support/fixtures.js';
import { find } from './support/pixels.js';

test.use(MOTION);

/** Tilting left drops red, and blue after it. */
const SHAFT = '3 5\n#####\n#ORB#\n#####\n';
/** Won by R, D, of which the first leaves red where it is. */
const STILL_RED = '5 4\n####\n#R##\n#B.#\n#O.#\n####\n';

const card = (page) => page.locator('.comparison');
const timeline = (page) => page.locator('#timeline');

/** The address has a step only while the player is paused. */
const pausedAt = (page, step) => expect.poll(() => linkOf(page).s).toBe(String(step));

test('a link plays the two boards up to where they part, and then on', async ({ page }) => {
  await visit(page, { p: '17837', i: STACKS, x: 'red-reverses-residents', got: '-1' });
  await expect(card(page).getByRole('heading')).toHaveText('Red reverses the pieces already there');
  await pausedAt(page, 3);
  await expect(page.locator('#narration')).toContainText('First difference');
  await expect(card(page)).toContainText('the stack on (3, 2) should be 4 3 from the bottom up, but is 3 4');

  // Each board has its own flag.
  const [right, wrong] = await find(page, 4, 'mark', 'red');
  const { width } = await page.locator('#board').boundingBox();
  expect([right.x < width / 2, wrong.x > width / 2]).toEqual([true, true]);

  // So has each its own stacks to inspect.
  for (const [{ x, y }, pile] of [
    [right, [/^3/, /^4/]],
    [wrong, [/^4/, /^3/]],
  ]) {
    await page.locator('#board').hover({ position: { x, y } });
    await expect(page.locator('#inspector li')).toHaveText(pile);
  }

  await page.locator('#speed').selectOption('1000');
  await card(page).getByRole('button', { name: 'Continue' }).click();
  await pausedAt(page, await timeline(page).getAttribute('max'));
  await page.locator('#speed').selectOption('20');
  await card(page).getByRole('button', { name: 'Replay' }).click();
  await pausedAt(page, 3);
});

test('a mistake in the search shows the winning path, and where it is lost', async ({ page }) => {
  await visit(page, { p: '13460', i: STILL_RED, x: 'visited-red-only', got: '-1' });
  await pausedAt(page, 1);
  await expect(card(page)).toContainText('The winning path is RD. Tilt 1 leads to a new position');
  await expect(card(page)).toContainText('the known mistake that matches the program’s outputs');
  await page.locator('#last').click();
  await expect(card(page).locator('.sides > div')).toHaveText([/prints 2.*That wins/, /prints -1.*No more moves/]);
});

test('a game that parts only at the limit starts near there', async ({ page }) => {
  await visit(page, { p: '17837', i: THOUSAND_TURNS, x: 'limit-999', got: '-1' });
  await pausedAt(page, 999 * 4 + 1);
  await expect(card(page)).toContainText('Turn 1000 is still within the limit');
});

test('the link keeps the mistakes, the output and the step, in either language', async ({ page }) => {
  const keys = { p: '13460', i: SHAFT, x: 'both-fall-wins+marbles-overlap', got: '1', s: '0' };
  await visit(page, keys);
  await expect(card(page).getByRole('heading')).toHaveText(/Both marbles .* \+ The marbles end on one cell/);
  expect(linkOf(page)).toEqual(keys);
  await page.locator('#step-forward').click();
  await pausedAt(page, 1);
  await page.reload();
  await expect(page.locator('#narration')).toContainText('First difference');
  await page.locator('#language').click();
  await expect(card(page)).toContainText('1단계에서 처음 달라집니다');
  await expect(page.locator('#narration')).toContainText('여기서 처음 달라집니다');
  expect(linkOf(page)).toEqual({ ...keys, s: '1' });

  // Another case is no longer about that mistake.
  await page.locator('#examples button').first().click();
  await expect(page.locator('body')).toHaveAttribute('data-view', 'watch');
  await expect(page.locator('.parting-pin')).toBeHidden();
  await expect.poll(() => linkOf(page).x).toBeUndefined();
});

test('the output picks the reading, and one that fits none is not claimed', async ({ page }) => {
  const mistaken = card(page).locator('.side-output').last();
  await visit(page, { p: '17837', i: STACKS, x: 'riders-position-stale', s: 0 });
  await expect(mistaken).toHaveText('crashes');
  await visit(page, { p: '17837', i: STACKS, x: 'riders-position-stale', got: '-1', s: 0 });
  await expect(mistaken).toHaveText('prints -1');
  await visit(page, { p: '17837', i: STACKS, x: 'riders-position-stale', got: '<b>777</b>', s: 0 });
  await expect(card(page)).toContainText('It does not print <b>777</b> on this case');
});

test('a mistake that cannot be shown leaves the solution, and says why', async ({ page }) => {
  for (const [x, why] of Object.entries({
    'from-the-future': '“from-the-future”, which is not a known mistake',
    'limit-9': 'changes no move that matters on this case',
    'debug-prints': 'There is more output than the answer',
  })) {
    await visit(page, { p: '13460', i: MARBLES, x, s: 2 });
    await expect(page.locator('.mistake-view')).toContainText(why);
    await expect(page.locator('#narration')).toContainText('Tilt 2');
    await expect(card(page)).toBeHidden();
    await expect.poll(() => linkOf(page)).toMatchObject({ x, s: '2' });
  }
});

test('the link that the command line prints leads to the mistake', async ({ page, baseURL }, info) => {
  const program = info.outputPath('program.cjs');
  writeFileSync(program, textbook('13460', 'javascript', BOTH_FALL_WINS));
  const input = info.outputPath('case.txt');
  writeFileSync(input, SHAFT);
  const check = [
    'check',
    '-p',
    '13460',
    '--json',
    '--site',
    baseURL,
    '--input',
    input,
    '--',
    process.execPath,
    program,
  ];
  await page.goto(JSON.parse(spawnSync(process.env.JUDGE, check).stdout).link);

  // One case is too little to name it, so the link has the output alone.
  await page.locator('.candidates [data-mistake="both-fall-wins"] button').click();
  await expect(card(page)).toContainText('Blue drops on tilt 1, so the game is lost');
  await expect.poll(() => linkOf(page)).toMatchObject({ x: 'both-fall-wins', got: '1' });
});

/** Checks a Java program of New Game 2 on the command line, and opens the report's link. */
async function openJavaReport({ page, baseURL }, info, source, ...flags) {
  test.skip(!process.env.CI && Boolean(spawnSync('javac').error), 'javac is missing');
  test.slow();
  const program = info.outputPath('Main_17837.java');
  writeFileSync(program, source);
  const { stdout } = spawnSync(process.env.JUDGE, ['check', '--json', '--site', baseURL, ...flags, program]);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(JSON.parse(stdout).link);
  await expect(page.locator('#narration')).toContainText('First difference');
}

test('the link of a Java report plays its named mistake up to the first difference', async ({
  page,
  baseURL,
}, info) => {
  await openJavaReport({ page, baseURL }, info, textbook('17837', 'java', ['size() >= 4', 'size() == 4']));
  await expect(card(page).getByRole('heading')).toHaveText('Only a stack of exactly four ends the game');
});

test("the link of an explained Java report plays the program's own moves", async ({ page, baseURL }, info) => {
  const right = readFileSync(new URL('../../engine/internal/follow/testdata/Main17837.java', import.meta.url), 'utf8');
  await openJavaReport({ page, baseURL }, info, right.replace('[x] == 1 ?', '[y] == 1 ?'), '--explain');
  expect(linkOf(page).x).toBeUndefined();
  await expect(card(page)).toContainText('the program has');
});
