import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, MARBLES, MOTION, paste, STACKS, test, visit, visitWithEngine } from './support/fixtures.js';
import { hostSite } from './support/host.js';
import { BUDGETS, weighFirstLoad } from './support/weight.js';

test.use(MOTION);

/** Runs both in a page and under Node, so it uses nothing from outside. */
async function useTheApi([marbles, stacks]) {
  const noripan = await (await import('./noripan.js')).load();
  const refusal = (call) => call.catch((error) => ({ isError: error instanceof Error, ...error }));
  const results = {
    problems: await noripan.problems(),
    solved: await noripan.solve({ input: new TextEncoder().encode(`${marbles}답: 3`), problem: '15644' }),
    steps: await noripan.steps({ input: stacks, from: 3, count: 1, lang: 'ko' }),
    broken: await refusal(noripan.solve({ input: `${marbles}3 5\n#####\n#R?O#\n#####` })),
    codes: [],
  };
  for (const options of [undefined, { input: 7 }, { input: marbles, problem: [] }, { input: marbles, from: -1 }]) {
    results.codes.push((await refusal(noripan.steps(options))).code);
  }
  noripan.close();
  results.codes.push((await refusal(noripan.problems())).code);
  return results;
}

function expectTheApi({ problems, solved, steps, broken, codes }) {
  expect(problems.problems).toContainEqual({ id: '17837', title: 'New Game 2' });
  expect(solved).toEqual({ cases: [{ problem: '15644', input: MARBLES, output: '3\nDRU', expected: '3', notes: [] }] });
  const [text, state] = [expect.stringMatching(/^1턴: 4번 말이 3번을 업고/), expect.stringContaining('[1 3 4]')];
  const board = {
    pieces: [
      [2, 2, 4, 0],
      [1, 2, 4, 0],
      [2, 2, 1, 1],
      [2, 2, 1, 2],
    ],
  };
  expect(steps).toEqual({ total: 11, steps: [{ index: 3, turn: 1, move: '4', text, state, board }] });
  const fault = { code: 'bad-character', line: 9, column: 3 };
  expect(broken).toMatchObject({ isError: true, ...fault, errors: [fault], cases: [{ output: '3', expected: null }] });
  expect(codes).toEqual([...Array(4).fill('bad-request'), 'closed']);
}

const runInNode = (script, cwd = process.env.SITE) =>
  execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd, encoding: 'utf8' });

test('noripan.js works in a page and under Node, with only the files that the manual lists', async ({
  browser,
}, info) => {
  const manual = readFileSync(new URL('../../docs/api.md', import.meta.url), 'utf8');
  const folder = info.outputPath('library');
  for (const name of /```files\n([^`]+)```/.exec(manual)[1].trim().split(/\s+/))
    cpSync(join(process.env.SITE, name), join(folder, name));

  const call = `(${useTheApi})(${JSON.stringify([MARBLES, STACKS])})`;
  expectTheApi(JSON.parse(runInNode(`console.log(JSON.stringify(await ${call}))`, folder)));

  writeFileSync(join(folder, 'index.html'), '<!doctype html><link rel="icon" href="data:,">');
  const [host, page] = [await hostSite(folder), await browser.newPage()];
  await page.goto(host.url);
  expectTheApi(await page.evaluate(useTheApi, [MARBLES, STACKS]));
  expect(host.strays).toEqual([]);
  await page.close();
  host.close();
});

test('an option is taken as a number too, or refused by name', () => {
  const script = `const noripan = await (await import('./noripan.js')).load();
    const [input, problem, loop, gone] = [${JSON.stringify(MARBLES)}, 13460, {}, new Uint8Array(4)];
    loop.loop = loop;
    structuredClone(gone, { transfer: [gone.buffer] });
    const calls = [
      noripan.solve({ input, problem: 13459 }).then(({ cases }) => cases[0].output),
      noripan.steps({ input, problem, count: Infinity }).then(({ steps }) => steps.length),
      noripan.generate({ problem, seed: 7, answer: 10 }).then(noripan.solve).then(({ cases }) => cases[0].output),
      noripan.generate({ problem, seed: NaN }),
      noripan.generate({ problem, seed: 7n, lang: 'ko' }),
      noripan.generate({ problem, answer: Object.create(null) }),
      noripan.steps({ input, from: '1' }),
      noripan.steps({ input, count: NaN }),
      noripan.solve({ input, problem: loop }),
      noripan.solve({ input: gone }),
      noripan.problems({ lang: Symbol() }),
    ];
    const told = calls.map((call) => call.catch(({ code, message }) => code + ': ' + message));
    console.log(JSON.stringify(await Promise.all(told)));`;
  expect(JSON.parse(runInNode(script))).toEqual([
    '1',
    3,
    '10',
    'bad-request: seed must be a whole number from 0 to 2^63 - 1',
    'bad-request: seed 값은 0 이상 2^63 미만의 정수여야 합니다',
    'bad-request: answer must be a number or a string',
    'bad-request: from must be a whole number from 0 to 2^63 - 1',
    'bad-request: count must be a whole number from 0 to 2^63 - 1',
    'bad-request: problem must be a number or a string',
    'bad-request: the request holds a value that cannot be sent',
    'bad-request: lang must be a string, such as "ko"',
  ]);
});

test('a download that is cut gives a plain sentence, and the next call tries again', async ({ page, context }) => {
  await visitWithEngine(page);
  const body = readFileSync(join(process.env.SITE, 'engine.wasm')).subarray(0, 9999);
  const cuts = [(route) => route.abort(), (route) => route.fulfill({ contentType: 'application/wasm', body })];
  await context.route('**/engine.wasm', (route) => (cuts.shift() ?? (() => route.fallback()))(route));
  const told = await page.evaluate(async () => {
    const client = new (await import('./client/client.js')).Client();
    const ask = (lang) =>
      client.ask('problems', { lang }).then(Object.keys, ({ code, message }) => `${code}: ${message}`);
    return [await ask('en'), await ask('ko'), await ask('en')];
  });
  expect(told).toEqual([
    'engine-unavailable: the engine could not be loaded; check your connection and try again',
    'engine-unavailable: 엔진을 불러오지 못했습니다. 인터넷 연결을 확인하고 다시 시도해 주세요',
    ['problems'],
  ]);
});

test('a stray file is left out by name, and the others are read', async ({ page }) => {
  const files = { 'film.mp4': Buffer.alloc(5 << 20, 'x'), 'in1.txt': MARBLES, 'out1.txt': '3', '2.out': '9' };
  await visit(page);
  await page
    .locator('#file')
    .setInputFiles(Object.entries(files).map(([name, data]) => ({ name, mimeType: '', buffer: Buffer.from(data) })));
  await expect(page.locator('#cases')).toContainText(/in1\.txt.*3✓/);
  await expect(page.locator('#error')).toContainText('2.out was left out');
  await expect(page.locator('#notes')).toContainText('film.mp4 was left out');
});

test('a seed generates the same input in WebAssembly as natively', () => {
  const orders = [{ problem: '13460' }, { problem: '15653', answer: 20 }, { problem: '17837', answer: '1000' }];
  const script = `const noripan = await (await import('./noripan.js')).load();
    const made = [];
    for (const order of ${JSON.stringify(orders)}) {
      const { input } = await noripan.generate({ ...order, seed: 7 });
      made.push((await noripan.solve({ input, problem: order.problem })).cases[0]);
    }
    console.log(JSON.stringify(made));`;
  const made = JSON.parse(runInNode(script));
  const natively = ({ problem, answer }) => {
    const flags = ['-p', problem, '--seed', '7', ...(answer ? ['--answer', String(answer)] : [])];
    return execFileSync(process.env.JUDGE, ['gen', ...flags], { encoding: 'utf8' });
  };
  expect(made.map(({ input }) => input)).toEqual(orders.map(natively));
  expect(made.slice(1).map(({ output }) => output)).toEqual(['20', '1000']);
});

test('an engine that is not closed lets Node exit', () => {
  expect(runInNode("await (await import('./noripan.js')).load(); console.log('done')")).toBe('done\n');
});

test('no call to the bridge ends the engine', async ({ page }) => {
  await visitWithEngine(page);
  const codes = await page.workers()[0].evaluate(() => {
    const calls = [[], [null], ['text'], [{ length: 3 }], [new Uint16Array(2)], [new Uint8Array([255, 0, 10])]];
    return calls.map((args) => JSON.parse(new TextDecoder().decode(noripanHandle(...args))).error.code);
  });
  expect(codes).toEqual(Array(6).fill('bad-request'));
});

for (const [how, kill] of [
  ['silently', () => self.close()],
  ['on a request', () => Object.assign(self, { noripanHandle: null }) && undefined],
]) {
  test(`an engine that dies ${how} is restarted`, async ({ page }) => {
    await visit(page, { p: '13460', i: MARBLES, s: 0 });
    const [first] = page.workers();
    await first.evaluate(kill);
    await paste(page, STACKS);
    await expect(page.locator('#reason')).toContainText('On turn 3');
    await expect(page.locator('#input')).toHaveValue(STACKS);
    expect(page.workers()).not.toContain(first);
  });
}

test('an engine that does not load says so, keeps the text, and can be tried again', async ({ page, context }) => {
  await context.route('**/engine.wasm', (route) => route.fulfill({ status: 404 }));
  await page.goto('./');
  await page.locator('#input').fill(MARBLES);
  await expect(page.locator('#error')).toContainText('could not be loaded');
  await expect(page.locator('body')).not.toHaveClass(/parsing/);
  await context.unroute('**/engine.wasm');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.locator('#answer')).toHaveText('3');
});

for (const [locale, reason] of [
  ['en-US', /red/i],
  ['ko-KR', /[가-힣]/],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test('the first board plays to its end without the engine', async ({ page, context }) => {
      await context.route('**/engine.wasm', () => {});
      await page.goto('./', { waitUntil: 'commit' });
      await expect(page.locator('#answer')).toHaveText('7');
      await expect(page.locator('#reason')).not.toBeEmpty();
      await page.locator('#turn-forward').click();
      await expect(page.locator('#timeline')).not.toHaveValue('0');
      await page.locator('#last').click();
      await expect(page.locator('#narration')).toContainText(reason);
      await expect(page.locator('#problem option')).toContainText(['13460', '17837']);
    });
  });
}

test('the first load stays within its budget', async ({ page }) => {
  const sizes = await weighFirstLoad(page);
  expect(sizes.engine).toBeLessThan(BUDGETS.engine);
  expect(sizes.page).toBeLessThan(BUDGETS.page);
});

test('the site works from a sub-path', async ({ page, context }) => {
  await context.route('**/*', (route) => {
    const [, name] = new URL(route.request().url()).pathname.split('/deep/down/');
    return name === undefined ? route.abort() : route.fulfill({ path: join(process.env.SITE, name || 'index.html') });
  });
  await page.goto('./deep/down/');
  await expect(page.locator('#answer')).toHaveText('7');
});
