import { expect, linkOf, linkTo, MARBLES, MOTION, paste, STACKS, test, visit } from './support/fixtures.js';
import { cellOf, find } from './support/pixels.js';

test.use(MOTION);

const store = (page, records) =>
  page.addInitScript((stored) => {
    for (const [key, value] of Object.entries(stored)) localStorage.setItem(key, value);
  }, records);

test('the address holds the clean case, and the step once paused', async ({ page }) => {
  await visit(page);
  await paste(page, `// ${STACKS.replaceAll('\n', '\n// ')}`);
  await expect.poll(() => linkOf(page)).toMatchObject({ p: '17837', i: STACKS });
  await page.locator('#timeline').fill('5');
  await expect.poll(() => linkOf(page)).toEqual({ p: '17837', i: STACKS, s: '5' });
});

test('a link opens paused at its step, also in an open page', async ({ page }) => {
  await visit(page, { p: '15644', i: MARBLES, s: 2, unknown: 'key' });
  await expect(page.locator('#play')).toHaveAccessibleName('Play');
  expect(cellOf((await find(page, 7, 'red'))[0])).toEqual([4, 5]);
  await expect(page.locator('#toasts')).toBeEmpty();
  await page.goto(linkTo({ p: '17780', i: STACKS, s: 3 }));
  await expect(page.locator('#problem')).toHaveValue('17780');
  await expect(page.locator('#timeline')).toHaveValue('3');
});

test('a link keeps its view and step if the language is changed while the engine loads', async ({ page, context }) => {
  let hold;
  const download = new Promise((resolve) => {
    hold = resolve;
  });
  await context.route('**/engine.wasm', hold, { times: 1 });
  await page.goto(linkTo({ p: '13460', i: MARBLES, view: 'play', m: 'DR', s: 1 }), { waitUntil: 'commit' });
  await expect(page.locator('#input')).toHaveValue(MARBLES);
  await page.locator('#language').click();
  await (await download).continue();
  await expect(page.locator('body')).toHaveAttribute('data-view', 'play');
  await expect(page.locator('#timeline')).toHaveValue('1');
});

for (const [name, hash, answer] of [
  ['an unknown problem', linkTo({ p: '1', i: MARBLES }), '3'],
  ['a step past the end', linkTo({ p: '13460', i: MARBLES, s: 99 }), '3'],
  ['a step that is no number', linkTo({ p: '13460', i: MARBLES, s: 'x' }), '3'],
  ['its input cut off', linkTo({ p: '13460', i: MARBLES }).slice(0, -20), ''],
  ['no keys', './#%%%', '7'],
  ['a later version', linkTo({ v: 2, p: '13460', i: MARBLES }), '3'],
]) {
  test(`a link with ${name} is survived with a message`, async ({ page }) => {
    await page.goto(hash);
    await expect(page.locator('#toasts')).toContainText('link');
    await expect(page.locator('#answer')).toHaveText(answer);
  });
}

test('text, case, step and settings survive a reload', async ({ page }) => {
  const text = `메모\n${MARBLES}\n${STACKS}\n3 5\n##`;
  await visit(page);
  await paste(page, text);
  await page.locator('#cases-1').click();
  await page.locator('#problem').selectOption('17780');
  await expect.poll(() => linkOf(page).p).toBe('17780');
  for (const id of ['#theme', '#language']) await page.locator(id).click();
  await expect(page.locator('#reason')).toContainText('턴');
  await page.locator('#speed').selectOption('4');
  await page.locator('#timeline').fill('6');
  await expect.poll(() => linkOf(page).s).toBe('6');

  await page.reload();
  await expect(page.locator('#input')).toHaveValue(text);
  await expect(page.locator('#problem')).toHaveValue('17780');
  await expect(page.locator('#narration')).toContainText('2턴: 2번 말');
  await expect(page.locator('#speed')).toHaveValue('4');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('two tabs keep a text each', async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await visit(tab);
  await page.locator('#input').fill(`one\n${MARBLES}`);
  await other.locator('#input').fill(`two\n${STACKS}`);
  await expect.poll(() => [linkOf(page).i, linkOf(other).i]).toEqual([MARBLES, STACKS]);
  for (const tab of [page, other]) await tab.reload();
  await expect(page.locator('#input')).toHaveValue(/^one/);
  await expect(other.locator('#input')).toHaveValue(/^two/);
});

// These links are in people's posts. They must open in every later release, so never change them.
test('links of version 1 open', async ({ page }) => {
  const marbles =
    'i=5+7%0A%23%23%23%23%23%23%23%0A%23...%23.%23%0A%23%23B.O.%23%0A%23R....%23%0A%23%23%23%23%23%23%23%0A';
  const stacks = 'i=4+4%0A0+1+0+0%0A0+0+0+0%0A2+1+1+2%0A0+0+0+0%0A2+3+4%0A1+3+4%0A3+1+2%0A3+2+2%0A';
  for (const [hash, view, answer, step, more] of [
    [`p=15644&${marbles}&s=2&v=1`, 'watch', '3 DRU', '2'],
    [`p=13460&${marbles}&s=3&view=play&m=DRU`, 'play', '3', '3', '#outcome[data-outcome=won]'],
    [`p=13459&${marbles}&s=4&view=search&by=backtracking`, 'search', '1', '4'],
    [`p=17837&${stacks}&s=4&x=red-reverses-residents&got=-1`, 'mistake', '3', '4', '.comparison'],
    [`p=17837&${stacks}&s=5&x=red-reverses-residents%2Bexactly-four`, 'mistake', '3', '5', '.comparison'],
    [`p=17837&${stacks}&s=1&view=code&x=red-reverses-residents&got=-1`, 'code', '3', '1', '.comparison'],
    [`p=15653&${marbles}&view=edit`, 'edit', '3', '0', '.edit-tools'],
  ]) {
    await page.goto(`./#${hash}`);
    await expect(page.locator('body')).toHaveAttribute('data-view', view);
    await expect(page.locator('#answer')).toHaveText(answer);
    await expect(page.locator('#timeline')).toHaveValue(step);
    if (more) await expect(page.locator(more).filter({ visible: true })).toBeVisible();
    await expect(page.locator('#toasts')).toBeEmpty();
  }
});

// These records are what users have. They must open in every later release, so never change them.
test('stored data of version 1 opens', async ({ page }) => {
  await store(page, {
    'noripan.settings': '{"lang":"ko","theme":"dark","speed":2,"version":1}',
    'noripan.drafts':
      '{"drafts":[{"id":"a","text":"memo\\n3 6\\n######\\n#BOR.#\\n######","problem":"15644","pinned":true,"index":0}],"version":1}',
  });
  await visit(page);
  await expect(page.locator('#input')).toHaveValue(/^memo/);
  await expect(page.locator('#answer')).toHaveText('1\nL');
  await expect(page.locator('h1')).toHaveText('놀이판');
  await expect(page.locator('#speed')).toHaveValue('2');
});

test('damaged storage is set aside with a message', async ({ page }) => {
  await store(page, { 'noripan.settings': 'null', 'noripan.drafts': '{"version":1,"drafts":[{"text":"mine"}]}' });
  await visit(page);
  await expect(page.locator('#toasts')).toContainText('damaged');
  expect(await page.evaluate(() => localStorage['noripan.drafts.damaged'])).toContain('mine');
});

test('a newer release’s data is left alone', async ({ page }) => {
  await store(page, { 'noripan.drafts': '{"version":2}' });
  await visit(page);
  await paste(page, MARBLES);
  await expect(page.locator('#answer')).toHaveText('3');
  await expect(page.locator('#toasts')).toContainText('newer');
  expect(await page.evaluate(() => localStorage['noripan.drafts'])).toBe('{"version":2}');
});

test('blocked storage is survived with a message', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('blocked', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get });
  });
  await visit(page);
  await paste(page, MARBLES);
  await expect(page.locator('#answer')).toHaveText('3');
  await expect(page.locator('.toast')).toHaveText([/not letting Noripan save/]);
});
