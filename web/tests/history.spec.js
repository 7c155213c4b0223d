import { expect, linkOf, MARBLES, MOTION, paste, STACKS, test, visit } from './support/fixtures.js';

test.use(MOTION);

const entries = (page) => page.evaluate(() => history.length);

async function pauseAt(page, input, step) {
  await expect.poll(() => linkOf(page).i).toBe(input);
  await page.locator('#timeline').fill(step);
  await expect.poll(() => linkOf(page).s).toBe(step);
}

test('Back and Forward move between cases, each at the step where it was left', async ({ page }) => {
  await visit(page, { p: '13460', i: MARBLES, s: 0 });
  const before = await entries(page);
  for (const step of ['1', '2']) await pauseAt(page, MARBLES, step);
  await paste(page, `mine\n${STACKS}`);
  for (const step of ['3', '5']) await pauseAt(page, STACKS, step);
  expect(await entries(page)).toBe(before + 1);

  await page.goBack();
  await expect(page.locator('#input')).toHaveValue(MARBLES);
  await expect(page.locator('#timeline')).toHaveValue('2');
  await page.goForward();
  await expect(page.locator('#input')).toHaveValue(`mine\n${STACKS}`);
  await expect(page.locator('#timeline')).toHaveValue('5');
  expect(await entries(page)).toBe(before + 1);
});

test('Back finds a case and a problem inside a longer text, which stays', async ({ page }) => {
  const text = `${MARBLES}\n${STACKS}`;
  await visit(page);
  await paste(page, text);
  await pauseAt(page, MARBLES, '1');
  await page.locator('#cases-1').click();
  await pauseAt(page, STACKS, '2');
  await page.locator('#problem').selectOption('17780');
  await expect.poll(() => linkOf(page).p).toBe('17780');

  await page.goBack();
  await expect(page.locator('#problem')).toHaveValue('17837');
  await page.goBack();
  await expect(page.locator('#problem')).toHaveValue('13460');
  await page.reload();
  await expect(page.locator('#timeline')).toHaveValue('1');
  await expect(page.locator('#problem')).toHaveValue('13460');
  await expect(page.locator('#input')).toHaveValue(text);
});

test('Back returns to a case that was pasted over, and the newer text is kept', async ({ page }) => {
  await visit(page);
  await paste(page, MARBLES);
  await pauseAt(page, MARBLES, '1');
  await paste(page, `newer\n${STACKS}`);
  await pauseAt(page, STACKS, '1');
  await page.goBack();
  await expect(page.locator('#input')).toHaveValue(MARBLES);
  await page.goForward();
  await expect(page.locator('#input')).toHaveValue(`newer\n${STACKS}`);
});

test('Back returns from an example to the link before it', async ({ page }) => {
  await visit(page, { p: '13460', i: MARBLES, s: 2 });
  await page.getByRole('button', { name: 'Exactly 10' }).click();
  await expect.poll(() => linkOf(page).i).not.toBe(MARBLES);
  await page.goBack();
  await expect(page.locator('#input')).toHaveValue(MARBLES);
  await expect(page.locator('#timeline')).toHaveValue('2');
});

test('typing makes no entry', async ({ page }) => {
  await visit(page, { p: '17837', i: STACKS, s: 0 });
  const before = await entries(page);
  await page.locator('#input').press('ControlOrMeta+End');
  for (const key of ['Backspace', 'Backspace', '1']) await page.keyboard.press(key);
  await expect.poll(() => linkOf(page).i).toMatch(/3 2 1\n$/);
  expect(await entries(page)).toBe(before);
});

test('each entry is titled by its own problem', async ({ page }) => {
  await visit(page, { p: '13460', i: MARBLES, s: 0 });
  await paste(page, STACKS);
  await pauseAt(page, STACKS, '1');
  await expect(page).toHaveTitle(/^17837/);
  const session = await page.context().newCDPSession(page);
  const titles = async () => (await session.send('Page.getNavigationHistory')).entries.map(({ title }) => title);
  await expect.poll(titles).toEqual(['', '13460 Marble Escape 2 · Noripan', '17837 New Game 2 · Noripan']);
});

for (const [name, notes] of [
  ['with another case', `my notes\n${MARBLES}`],
  ['with the same case', `my notes\n${STACKS}`],
  ['with no case', 'my notes'],
]) {
  test(`Back returns to notes ${name} that were pasted over`, async ({ page }) => {
    await visit(page);
    await paste(page, MARBLES);
    await page.locator('#input').fill(notes);
    await paste(page, STACKS);
    await page.goBack();
    await expect(page.locator('#input')).toHaveValue(notes);
    await page.goForward();
    await expect(page.locator('#input')).toHaveValue(STACKS);
  });
}

test('Back and Forward during an edit show the text as it is now', async ({ page }) => {
  const input = page.locator('#input');
  await visit(page);
  await paste(page, MARBLES + STACKS);
  await pauseAt(page, MARBLES, '3');
  await page.locator('#cases-1').click();
  await pauseAt(page, STACKS, '2');
  // The first case gets another solution, and the second is left broken.
  await input.evaluate((area) => area.setSelectionRange(31, 32));
  await input.press('#');
  await input.press('ControlOrMeta+End');
  for (const key of ['Backspace', 'Backspace']) await page.keyboard.press(key);
  const edited = await input.inputValue();
  await expect(page.locator('#error')).not.toBeEmpty();
  for (const travel of ['goBack', 'goForward']) {
    await page[travel]();
    await expect(page.locator('body')).not.toHaveClass(/parsing/);
    await expect(input).toHaveValue(edited);
    await expect(page.locator('#toasts')).toBeEmpty();
  }
});
