// What a check tells. JavaScript stands for every language here, as it starts soonest.

import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { BOTH_FALL_WINS, CHECKED, check, editor, find, pasteCode, textbook, visitCode } from './support/code.js';
import { expect, linkOf, MARBLES, MOTION, paste, STACKS, test, visit } from './support/fixtures.js';
import { expectNoViolation, onEveryDevice } from './support/looks.js';

const marbles = (...faults) => textbook(13460, 'javascript', ...faults);
const LIMIT_9 = ['LIMIT = 10', 'LIMIT = 9'];
const TRACED = [
  '      if (visited.has(',
  `      console.error("@tilt", DR[d], DC[d], now.red.r, now.red.c, now.blue.r, now.blue.c, red.r, red.c, blue.r, blue.c);
      if (visited.has(`,
];

test('a run on the case shows both streams as text, beside the answer', async ({ page }) => {
  await visitCode(page, { p: '13460', i: MARBLES });
  await pasteCode(page, 'console.log("<b>4</b>");\nconsole.error("noise");');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.locator('.own-run pre')).toHaveText(['3', '<b>4</b>', 'noise']);
  await expect(page.locator('#verdict')).toContainText('Wrong answerExpected 3, got <b>4</b>.');

  await pasteCode(page, 'console.log(3);');
  await expect(page.locator('.code-banner').getByText('The code has changed since')).toBeVisible();
  await page.locator('#code-run').click();
  await expect(page.locator('#verdict')).toContainText('Right on this case');
  await expect(page.locator('#verdict')).not.toHaveAttribute('data-verdict');
});

test('counterexamples outlast a reload, and are shown as fixed or new', async ({ page }) => {
  await page.emulateMedia(MOTION);
  await visitCode(page, { p: '13460' });
  expect(await check(page, marbles(BOTH_FALL_WINS))).toEqual(['WA', 'both-fall-wins']);
  await expect(page.locator('.standing')).toHaveText(['New']);
  await page.getByRole('button', { name: 'Copy input' }).click();
  await expect(page.locator('#input')).toHaveValue(await page.evaluate(() => navigator.clipboard.readText()));
  const [, failed] = (await page.locator('#verdict').textContent()).match(/(\d+) of \d+ failed/);
  await expect.poll(() => linkOf(page).x).toBe('both-fall-wins');

  await page.reload();
  await expect(page.locator('.code-card')).toBeVisible();
  await expect(page.locator('.standing')).toHaveText(['Failed']);
  expect(await check(page, marbles(LIMIT_9))).toEqual(['WA', 'limit-9']);
  await expect(page.locator('.standing')).toHaveText(['New', 'Fixed']);
  await expect(page.locator('#verdict')).toContainText(`Failures: ${failed} last time`);

  await page.locator('#language').click();
  await expect(page.locator('#verdict')).toContainText('틀렸습니다');
  await expect(page.locator('.standing')).toHaveText(['새 반례', '해결됨']);
});

test('pasted cases are run, also once a counterexample has their place', async ({ page }) => {
  const rare = '3 10\n##########\n#R.O.#.#B#\n##########\n';
  await visitCode(page, { p: '13460' });
  await paste(page, MARBLES + rare);
  await expect(page.locator('#case-tally')).toContainText('2 in all');
  await pasteCode(page, marbles(['console.log(', 'console.log(board[1] === "#R.O.#.#B#" ? 9 : ']));
  for (const standing of ['New', 'Still fails']) {
    expect(await find(page)).toEqual(['WA', '']);
    await expect(page.locator('#verdict')).toContainText('Your cases: 1 of 2 failed');
    await expect(page.locator('#input')).toHaveValue(rare);
    await expect(page.locator('.standing')).toHaveText([standing]);
  }
  await page.getByRole('button', { name: 'Back to my cases' }).click();
  await expect(page.locator('#input')).toHaveValue(MARBLES + rare);
});

test('an unknown fault gets hints, and then is located by its trace', async ({ page }) => {
  const stopsShort = ['marble.distance++;', 'if (++marble.distance === 3) break;'];
  await visitCode(page, { p: '13460' });
  expect(await check(page, marbles(stopsShort))).toEqual(['WA', '']);
  await expect(page.locator('.hints')).toContainText('Compare my trace');
  await expect(page.locator('#input')).toHaveValue(`${await page.locator('.case-input').first().textContent()}\n`);
  await expect(page.locator('.code-card')).toBeHidden();

  expect(await check(page, marbles(stopsShort, TRACED))).toEqual(['WA', '']);
  await expect(page.locator('#code-result')).toContainText('Your trace');
  // The first counterexample's tilts are all right, so another's trace must not play in its place.
  await expect(page.locator('.code-card')).toBeHidden();
  await page.getByRole('button', { name: 'Play it beside the right moves' }).click();
  await expect(page.locator('.code-card')).toBeVisible();
});

test('a trace stands with its own input, and another problem is suggested for its answers', async ({ page }) => {
  const titles = page.locator('#code-result h3');
  const traced = page.locator('.run-card', { hasText: 'Your trace' }).locator('.case-input');
  const tracing = (condition) => [
    'console.log(',
    `if (${condition}) console.error("@tilt 9");\nconsole.log(board.length === 3 ? "x" : board.length === 4 ? 77 : `,
  ];
  await visitCode(page, { p: '13460' });
  await check(page, marbles(tracing('board.length === 4')));
  await expect(titles).toContainText(['Counterexample 1 of', 'Counterexample 2 of', 'Your trace']);
  await expect(traced).toHaveText(/^4 /);

  await check(page, marbles(tracing('board.length === 5')));
  await expect(traced).toHaveText(/^5 /);
  await expect(traced).toBeVisible();

  expect(await check(page, marbles(['console.log(', '((tilts) => console.log(tilts > 0 ? 1 : 0))(']))).toEqual([
    'WA',
    '',
  ]);
  await expect(page.locator('.hints li')).toHaveText([/^Is this a program for 13459 .* pick that problem/]);
});

test('one stall is no time-out, and a failure of the page can be tried again', async ({ page, context }) => {
  // The first run reports a time-out, and the first attempt to load the runner fails.
  await context.route('**/bundle/chunk-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: "import '../app/main.js';" }),
  );
  await context.route('**/runner/runtime.js', async (route) => {
    const source = await (await route.fetch()).text();
    const body = `${source.replace('export async function prepare', 'async function reallyPrepare')}
      let attempts = 0;
      export async function prepare(...given) {
        if (++attempts === 1) return refuse('not-run', [], () => 'cut off');
        const prepared = await reallyPrepare(...given);
        prepared.program.run = async () => {
          delete prepared.program.run;
          return [{ ending: 'timed-out', stdout: '', stderr: '', ms: 8000 }];
        };
        return prepared;
      }`;
    await route.fulfill({ body, contentType: 'text/javascript' });
  });
  const retry = page.getByRole('button', { name: 'Try again' });
  await visitCode(page, { p: '13460', i: MARBLES });
  await pasteCode(page, 'console.log(3);');
  await page.locator('#code-run').click();
  await retry.click();
  await expect(page.locator('#verdict')).toContainText('Right on this case');
  await expect(retry).toBeHidden();

  expect(await check(page, marbles())).toEqual(['AC', '']);
  await expect(page.locator('.standing')).toHaveCount(0);
});

test('a check that ends behind another tab leaves the board alone', async ({ page }) => {
  await visitCode(page, { p: '13460', i: MARBLES });
  await pasteCode(page, marbles(BOTH_FALL_WINS));
  await page.evaluate(() => {
    for (const id of ['find', 'view-watch']) document.getElementById(id).click();
  });
  await expect(page.locator('#verdict')).toHaveAttribute('data-verdict', 'WA', CHECKED);
  await expect(page.locator('#verdict')).toBeHidden();
  await expect(page.locator('#input')).toHaveValue(MARBLES);

  await page.locator('#view-code').click();
  await page.getByRole('button', { name: 'Play this case on the board' }).click();
  await expect(page.locator('.code-card')).toBeVisible();
});

test('on a laptop, the result fits without scrolling and shows its input once', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await visitCode(page, { p: '13460' });
  await check(page, marbles(['marble.distance++;', 'if (++marble.distance === 3) break;']));
  const [cards, pictures] = [page.locator('.run-card:visible'), page.locator('.kept button')];
  for (const number of [1, 2]) {
    await pictures.nth(number - 1).click();
    await expect(cards).toHaveText([new RegExp(`^Counterexample ${number} of`)]);
    await expect(page.locator('#input')).toHaveValue(`${await cards.locator('.case-input').textContent()}\n`);
    await expect(page.locator('.case-input:visible')).toHaveCount(0);
  }

  await check(page, marbles(BOTH_FALL_WINS));
  for (const place of ['#verdict', '#input', '.found .got', '.where', '#board', '.difference'])
    await expect(page.locator(place)).toBeInViewport({ ratio: 0.99 });
  const { height, clipped } = await page
    .locator('#code-editor .cm-scroller')
    .evaluate((node) => ({ height: node.clientHeight, clipped: node.scrollWidth > node.clientWidth }));
  expect(height / 20).toBeGreaterThan(24);
  expect(clipped).toBe(false);
});

test('what the browser cannot do is no counterexample', async ({ page }) => {
  await visitCode(page, { p: '13460' });
  expect(await check(page, 'const { Worker } = require("worker_threads");\nnew Worker("x");')).toEqual([
    'UNJUDGED',
    '',
  ]);
  await expect(page.locator('#verdict')).toContainText('Could not run here');
  await expect(page.locator('.standing')).toHaveCount(0);

  await page.locator('#language').click();
  for (const place of ['#verdict', '.reason', '.fault-message']) {
    await expect(page.locator(place)).toContainText('스레드나 프로세스를 만들 수 없음');
  }
});

test('endless output is cut off', async ({ page }) => {
  await visitCode(page, { p: '13460' });
  await pasteCode(page, 'for (;;) console.log("x".repeat(999));');
  await page.locator('#code-run').click();
  await expect(page.locator('#verdict')).toContainText('Output limit exceeded');
  expect((await page.locator('.got').textContent()).length).toBeLessThan(40_000);
});

test('a pass gives its slowest run as an estimate, with its input', async ({ page }) => {
  const wait = `const text = require('fs').readFileSync(0, 'utf8');
    for (const end = Date.now() + 700; text.includes('#O#...#.##') && Date.now() < end; );`;
  await visitCode(page, { p: '13460' });
  const source = marbles(["require('node:fs').readFileSync(0, 'utf8')", 'text']);
  expect(await check(page, `${wait}\n${source}`)).toEqual(['AC', '']);
  const time = page.locator('#code-time');
  await expect(time).toContainText(/about (0\.[6-9]|[1-7]\.)\d+ s\. The judge allows 8 s\.An estimate/);
  await time.getByRole('button', { name: 'Watch that input' }).click();
  await expect(page.locator('#input')).toHaveValue(/#O#\.\.\.#\.##/);
});

test('Java gets the steps for the command line, and the suite has its files', async ({ page, baseURL }, info) => {
  const saved = async (button) => {
    const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
    return readFileSync(await download.path());
  };
  await visitCode(page, { p: '17837' });
  await pasteCode(page, textbook(17837, 'java'));
  await expect(page.locator('#verdict')).toContainText('This page does not run Java');
  await page.locator('#code-tab-trace').click();
  await expect(page.getByRole('button', { name: 'Compare these lines' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Run and compare' })).toBeHidden();
  expect(await find(page)).toEqual(['UNJUDGED', '']);
  await expect(page.locator('#find')).not.toHaveClass(/primary/);
  const flags = `check --watch -p 17837 --site "${baseURL}" Main.java`;
  await expect(page.locator('.command pre')).toHaveText(`go run ./engine/cmd/noripan-judge ${flags}`);
  await page.getByLabel('I use').selectOption('a release archive');
  await expect(page.locator('.command pre')).toHaveText(`./noripan-judge ${flags}`);
  expect(String(await saved(page.getByRole('button', { name: 'Main.java' })))).toBe(textbook(17837, 'java'));

  const zip = await saved(page.locator('#code-suite'));
  execFileSync(process.env.JUDGE, ['pack', '-p', '17837', info.outputPath()]);
  expect([...new Set(String(zip).match(/\d{3}-[a-z-]+\.(in|out)/g))]).toEqual(readdirSync(info.outputPath()).sort());
});

test('nothing of the tab is loaded until it is opened, and no runtime until it is needed', async ({
  page,
  context,
}) => {
  const asked = [];
  context.on('request', (request) => asked.push(new URL(request.url()).pathname));
  const askedFor = (pattern) => asked.filter((path) => pattern.test(path));
  await page.emulateMedia(MOTION);
  await visit(page, { p: '13460', i: MARBLES });
  await expect(page.locator('#timeline')).toHaveValue('3');
  expect(askedFor(/engine\.wasm/)).not.toEqual([]);
  expect(askedFor(/\/(code|mistakes|runner)\/|runner\.html|packages\//)).toEqual([]);

  await page.locator('#view-code').click();
  await expect(editor(page)).toBeVisible();
  expect(askedFor(/packages\/editor\.js/)).not.toEqual([]);
  expect(askedFor(/clang|pyodide/)).toEqual([]);
});

test.describe('in a narrow window', () => {
  test.use({ ...MOTION, viewport: { width: 390, height: 844 } });

  test('on a phone, a link to a side by side opens at the boards', async ({ page }) => {
    await visitCode(page, { p: '17837', i: STACKS, x: 'red-reverses-residents', s: 3 });
    await expect(page.locator('#narration')).toContainText('First difference');
    await expect(page.locator('.difference')).toBeInViewport();
    await expect(page.locator('#board')).toBeInViewport({ ratio: 1 });
  });
});

onEveryDevice((inBothLooks) => {
  test('axe finds nothing, and nothing overflows', async ({ page }) => {
    const expectSound = () =>
      inBothLooks(page, async () => {
        await expectNoViolation(page);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
      });
    await visitCode(page, { p: '13460' });
    await expectSound();
    await check(page, marbles(BOTH_FALL_WINS));
    await expect(page.locator('.code-card')).toBeVisible();
    await expect(page.locator('#board')).toBeInViewport();
    await expectSound();
    await check(page, 'const = 2;\nconsole.log(1);');
    await expectSound();
  });
});
