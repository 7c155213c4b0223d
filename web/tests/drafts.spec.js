import { codeOf, find, pasteCode, visitCode } from './support/code.js';
import { boardOf, drag, openEditor } from './support/drawing.js';
import { expect, linkOf, MARBLES, paste, STACKS, test, visit } from './support/fixtures.js';

const input = (page) => page.locator('#input');
const earlier = (page) => page.locator('#drafts button:not(.remove)');
const settled = (page) => expect(page.locator('body')).not.toHaveClass(/parsing/);
const storedValues = (page) => page.evaluate(() => Object.values(localStorage).join());

async function typeAtEnd(page, text) {
  await input(page).press('ControlOrMeta+End');
  await page.keyboard.type(text);
}

/** Every text that a new tab offers. */
async function textsOnOffer(context) {
  const page = await context.newPage();
  await page.goto('./');
  await expect(input(page)).not.toHaveValue('');
  await page.locator('#examples button').first().click();
  const texts = [];
  for (let i = 0, count = await earlier(page).count(); i < count; i++) {
    await earlier(page).nth(i).click();
    texts.push(await input(page).inputValue());
    await page.locator('#clear').click();
  }
  await page.close();
  return texts;
}

/** Fills what is left of the storage with something that is not Noripan's. */
const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 1 << 22, filler = ''; size > 0; size >>= 1) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // A smaller piece may fit.
      }
    }
  });

test('a second tab never changes the text of the first', async ({ page, context }) => {
  await visit(page);
  await paste(page, MARBLES + STACKS);
  const other = await context.newPage();
  await visit(other);
  await typeAtEnd(page, 'first tab');
  await other.locator('#cases-1').click();
  await typeAtEnd(other, 'second tab');
  for (const tab of [page, other]) await tab.reload();
  await expect(input(page)).toHaveValue(`${MARBLES}${STACKS}first tab`);
  await expect(input(other)).toHaveValue(`${MARBLES}${STACKS}second tab`);
});

test('a duplicated tab is another tab, and a reloaded one is the same', async ({ page, context }) => {
  await visit(page);
  await paste(page, MARBLES);
  // Chromium can lose the state of a history entry that is reloaded the moment it is added.
  await expect.poll(() => linkOf(page).i).toBe(MARBLES);
  await page.reload();
  await expect(input(page)).toHaveValue(MARBLES);
  await typeAtEnd(page, 'one');
  // Like a duplicate, an opened window starts with a copy of sessionStorage.
  const [copy] = await Promise.all([context.waitForEvent('page'), page.evaluate(() => void window.open('./'))]);
  await expect(input(copy)).toHaveValue(`${MARBLES}one`);
  await typeAtEnd(copy, ' two');
  expect(await textsOnOffer(context)).toEqual([`${MARBLES}one two`, `${MARBLES}one`]);
});

test('deleting several lines at once keeps the text as it was', async ({ page, context }) => {
  const text = `a long note on what is wrong\n${MARBLES}`;
  await visit(page);
  await paste(page, text);
  for (const key of ['ControlOrMeta+Home', 'Shift+ArrowDown', 'Delete']) await page.keyboard.press(key);
  for (const key of ['Z', 'Shift+Z', 'Z', 'Shift+Z']) await page.keyboard.press(`ControlOrMeta+${key}`);
  expect(await textsOnOffer(context)).toEqual([MARBLES, text]);
});

test('edited examples push nothing out, and a removed input can be brought back', async ({ page }) => {
  await visit(page);
  await paste(page, `mine\n${MARBLES}`);
  for (let i = 0; i < 12; i++) {
    await page.locator('#examples button').first().click();
    await typeAtEnd(page, `note ${i}`);
  }
  await page.reload();
  await expect(earlier(page)).toHaveCount(12);
  await page.getByRole('button', { name: 'Remove this input' }).last().click();
  expect(await storedValues(page)).not.toContain('mine');
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.reload();
  await page.getByRole('button', { name: 'mine' }).click();
  await expect(input(page)).toHaveValue(`mine\n${MARBLES}`);
});

test('a full storage gives up counterexamples, then the longest input with a message, and no program', async ({
  page,
}) => {
  const [program, longer] = [200, 1000].map((lines) => '# a line of my program\n'.repeat(lines));
  await visitCode(page, { p: '13460' });
  await page.evaluate(() => {
    const draft = (text) => JSON.stringify({ text, problem: '', pinned: false, index: 0, time: 1, version: 1 });
    localStorage['noripan.draft.short'] = draft('my short note');
    localStorage['noripan.draft.long'] = draft(`my long input ${'x'.repeat(100_000)}`);
    const cases = [{ input: 'found again'.repeat(1000), fails: true }];
    localStorage['noripan.counterexamples.17837.cpp'] = JSON.stringify({ cases, version: 1 });
  });
  await fillStorage(page);
  await pasteCode(page, program);
  expect(await storedValues(page)).not.toContain('found again');
  await expect(page.locator('#toasts')).toBeEmpty();

  await pasteCode(page, longer);
  await expect(page.locator('.toast')).toHaveText([/the long input “my long input x+…” is no longer saved/]);
  await page.locator('#view-watch').click();
  await paste(page, MARBLES.repeat(4000));
  await expect(page.locator('.toast').last()).toContainText('was not saved');

  await page.locator('#view-code').click();
  await expect(page).toHaveURL(/view=code/);
  await page.reload();
  expect(await storedValues(page)).toContain('my short note');
  expect(await codeOf(page)).toBe(longer);
  await page.getByRole('button', { name: 'Bring back' }).click();
  expect(await codeOf(page)).toBe(program);
});

test('a damaged record stays until its copy is written', async ({ page }) => {
  await visit(page);
  await page.evaluate(() => localStorage.setItem('noripan.drafts', '{"drafts":[{"text":"mine'));
  await fillStorage(page);
  await page.reload();
  await expect(page.locator('#toasts')).toContainText('no room for a copy');
  expect(await page.evaluate(() => localStorage['noripan.drafts'])).toContain('mine');
});

test('the first release’s drafts all open, in a full storage too', async ({ page, context }) => {
  const texts = ['newest', 'x'.repeat(30_000), 'oldest'].map((note) => `${MARBLES}${note}`);
  const drafts = texts.map((text, i) => ({ id: `id${i}`, text, problem: '', pinned: false, index: 0 }));
  await visit(page);
  await page.evaluate(
    (record) => localStorage.setItem('noripan.drafts', record),
    JSON.stringify({ drafts, version: 1 }),
  );
  await fillStorage(page);
  expect(await textsOnOffer(context)).toEqual(texts);
  // A setting that does not fit must not push the whole record out.
  await page.locator('#theme').click();
  await expect(page.locator('#toasts')).toContainText('was not saved');
  await page.evaluate(() => localStorage.removeItem('filler'));
  expect(await textsOnOffer(context)).toEqual(texts);
  expect(await page.evaluate(() => localStorage['noripan.drafts'])).toBeUndefined();
  expect(await textsOnOffer(context)).toEqual(texts);
});

// This record is what users have. It must open in every later release, so never change it.
test('a draft in a record of its own opens', async ({ page }) => {
  await page.addInitScript(() => {
    localStorage['noripan.draft.a'] =
      '{"text":"memo\\n3 6\\n######\\n#BOR.#\\n######","problem":"15644","pinned":true,"index":0,"time":1,"version":1}';
  });
  await visit(page);
  await expect(input(page)).toHaveValue(/^memo/);
  await expect(page.locator('#answer')).toHaveText('1\nL');
});

test('a reload on a counterexample keeps the way back to the user’s cases', async ({ page }) => {
  const mine = `mine\n${MARBLES}`;
  await visitCode(page, { p: '13460' });
  await paste(page, mine);
  await pasteCode(page, 'console.log(3)');
  await find(page);
  await expect(input(page)).not.toHaveValue(mine);
  await page.reload();
  await page.getByRole('button', { name: 'Back to my cases' }).click();
  await expect(input(page)).toHaveValue(mine);
});

/** A linear congruential generator, for picking from a list. */
function picker(seed) {
  let state = seed;
  return (list) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return list[Math.floor((state / 2 ** 32) * list.length)];
  };
}

for (const seed of [1, 2, 3]) {
  test(`random use of two tabs loses no text (seed ${seed})`, async ({ page, context }) => {
    const pick = picker(seed);
    const tabs = [page, await context.newPage()];
    for (const tab of tabs) await openEditor(tab);
    const clickOne = async (list) => (await list.count()) > 0 && pick(await list.all()).click();
    const travel = (tab, can, go) => tab.evaluate((key) => navigation[key], can).then((may) => may && tab[go]());
    // Only a tab's own edit may stand in for a text that it wrote.
    const actions = [
      ['edit', (tab, note) => typeAtEnd(tab, `\n${note}`)],
      ['edit', (tab, note) => paste(tab, `\n${note}\n${pick([MARBLES, STACKS])}`, 'ControlOrMeta+End')],
      ['write', (tab, note) => paste(tab, `${note}\n${MARBLES}${STACKS}`)],
      ['write', (tab, note) => input(tab).fill(`${note}\n${STACKS}`)],
      ['edit', async (tab) => drag(tab, (await boardOf(tab, 7))([pick([2, 3]), pick([2, 3, 4, 5])]))],
      ['look', (tab) => clickOne(tab.locator('#cases [role=option]:visible'))],
      ['look', (tab) => clickOne(tab.locator('#examples button'))],
      ['look', (tab) => clickOne(earlier(tab))],
      ['look', (tab) => tab.locator('#problem').selectOption(pick(['13459', '15644', '17780']))],
      ['look', (tab) => travel(tab, 'canGoBack', 'goBack')],
      ['look', (tab) => travel(tab, 'canGoForward', 'goForward')],
      ['look', (tab) => tab.reload().then(() => tab.locator('.edit-tools button').first().waitFor())],
    ];
    const written = new Map(tabs.map((tab) => [tab, new Set()]));
    for (let i = 0; i < 40; i++) {
      const [tab, [kind, act]] = [pick(tabs), pick(actions)];
      await tab.bringToFront();
      const before = await input(tab).inputValue();
      await act(tab, `note ${'abcdefghij'[i % 10]}${'klmno'[Math.floor(i / 10)]}`);
      await idle(tab);
      const after = await input(tab).inputValue();
      if (kind === 'look' || after === before) continue;
      if (kind === 'edit') written.get(tab).delete(before);
      written.get(tab).add(after);
    }
    const all = [...written.values()].flatMap((texts) => [...texts]);
    expect(all.length).toBeGreaterThan(4);
    expect(await textsOnOffer(context)).toEqual(expect.arrayContaining(all));
  });
}

/** Waits until a stroke has reached the text, and the text has been read. */
async function idle(page) {
  await expect(page.locator('#board')).not.toHaveAttribute('aria-busy', 'true');
  await settled(page);
}
