import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, MARBLES, paste, STACKS, test, visit } from './support/fixtures.js';
import { BUDGETS, weighFirstLoad } from './support/weight.js';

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
  for (const options of [undefined, { input: 7 }, { input: marbles, problem: 13460 }, { input: marbles, from: -1 }]) {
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
  expect(steps).toEqual({ total: 11, steps: [{ index: 3, turn: 1, move: '4', text, state }] });
  const fault = { code: 'bad-character', line: 9, column: 3 };
  expect(broken).toMatchObject({ isError: true, ...fault, errors: [fault], cases: [{ output: '3', expected: null }] });
  expect(codes).toEqual([...Array(4).fill('bad-request'), 'closed']);
}

const runInNode = (script) =>
  execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: process.env.SITE, encoding: 'utf8' });

test('noripan.js works in a page', async ({ page }) => {
  await visit(page);
  expectTheApi(await page.evaluate(useTheApi, [MARBLES, STACKS]));
});

test('noripan.js works under Node', () => {
  const call = `(${useTheApi})(${JSON.stringify([MARBLES, STACKS])})`;
  expectTheApi(JSON.parse(runInNode(`console.log(JSON.stringify(await ${call}))`)));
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
  await visit(page);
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
  await expect(page.locator('body')).not.toHaveClass('reading');
  await context.unroute('**/engine.wasm');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.locator('#answer')).toHaveText('3');
});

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
