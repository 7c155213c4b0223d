import { readFileSync } from 'node:fs';
import { expect, linkOf, MARBLES, MOTION, PHONE, paste, STACKS, test, visit } from './support/fixtures.js';
import { cellOf, find } from './support/pixels.js';

test.use(MOTION);

const BROKEN = MARBLES.replace('B.O', 'B😀O');
const rows = (page) => page.locator('#cases').getByRole('option');
const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test.beforeEach(({ page }) => visit(page));

test('a paste finds its family, and the menu picks the sibling', async ({ page }) => {
  await paste(page, STACKS);
  await expect(page.locator('#problem')).toHaveValue('17837');
  await expect(page.locator('#answer')).toHaveText('3');
  await paste(page, `13459번\n${MARBLES}`);
  await expect(page.locator('#answer')).toHaveText('1');
  await page.locator('#problem').selectOption('15644');
  await expect(page.locator('#answer')).toHaveText('3\nDRU');
  await page.getByRole('button', { name: 'Rules' }).click();
  await expect(page.getByRole('dialog')).toContainText('Any shortest path is right.');
});

test('a paste replaces an example without selecting it first', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((text) => navigator.clipboard.writeText(text), STACKS);
  await page.locator('#input').click();
  await page.keyboard.press('ControlOrMeta+V');
  await expect(page.locator('#input')).toHaveValue(STACKS);
});

test('a remark or a row that is pasted into an example goes in at the caret', async ({ page }) => {
  const input = page.locator('#input');
  for (const pasted of ['// 파란 구슬이 먼저 빠지는 경우를 확인할 것\n', '0 1 0 0 2 1 0 0 1 2\n']) {
    await page.getByRole('button', { name: 'Exactly 10' }).click();
    const example = await input.inputValue();
    await paste(page, pasted, 'ControlOrMeta+End');
    await expect(input).toHaveValue(example + pasted);
    await expect(page.locator('#answer')).toHaveText('10');
    await page.keyboard.press('ControlOrMeta+Z');
    await expect(input).toHaveValue(example);
  }
});

test('a paste, an undo and a Korean input method keep the problem, and show the case at the caret', async ({
  page,
}) => {
  const [input, second] = [page.locator('#input'), MARBLES.replace('#R..', '#.R.')];
  const expectCase = async (text) => {
    await expect(page.locator('body')).not.toHaveClass(/parsing/);
    await expect.poll(() => linkOf(page)).toMatchObject({ p: '15644', i: text });
  };
  await paste(page, `13460번\n${MARBLES}`);
  await page.locator('#problem').selectOption('15644');
  await expectCase(MARBLES);
  await paste(page, second, 'ControlOrMeta+End');
  await expectCase(second);

  await input.evaluate((area) => area.setSelectionRange(area.value.length - 15, area.value.length - 13));
  await paste(page, 'R.', 'Shift');
  await expect(input).toHaveValue(`13460번\n${MARBLES}${MARBLES}`);
  await expect(page.locator('#cases-1')).toHaveAttribute('aria-selected', 'true');
  await page.keyboard.press('ControlOrMeta+Z');
  await expectCase(second);

  await input.press('ControlOrMeta+End');
  const session = await page.context().newCDPSession(page);
  for (const text of ['ㅁ', '메', '메모']) {
    await session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  }
  await session.send('Input.insertText', { text: '메모' });
  await expect(input).toHaveValue(/메모$/);
  await expectCase(second);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a pasted case plays in view', async ({ page }) => {
    await page.locator('#examples').scrollIntoViewIfNeeded();
    await expect(page.locator('#board')).not.toBeInViewport({ ratio: 1 });
    await paste(page, STACKS);
    await expect(page.locator('#board')).toBeInViewport({ ratio: 1 });
  });
});

test('a fault is explained and marked, and typing mends it', async ({ page }) => {
  const text = `😀\n${BROKEN}`;
  await paste(page, text);
  await expect(page.locator('#error')).toContainText("Line 5, column 4: '😀' is not a cell");
  await expect(page.locator('#answer')).toBeEmpty();
  await expect(page.locator('#input')).toHaveValue(text);
  await expect(page.locator('#marks mark')).toHaveText('😀');
  await page.getByRole('button', { name: 'Line 5, column 4' }).click();
  await page.keyboard.type('.');
  await expect(page.locator('#answer')).toHaveText('3');
  await expect(page.locator('#error')).toBeEmpty();
  await expect(page.locator('#marks mark')).toHaveCount(0);
});

test('cases are listed with ticks and crosses, beside a broken one', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await paste(page, `${BROKEN}\n${MARBLES.replace('O', '0')}답: 3\n\n${STACKS}=> 4`);
  await expect(rows(page)).toHaveText([/error!$/, /3✓$/, /17837\(expected 4\)3✗$/]);
  await expect(page.locator('#error')).toContainText('Line 4, column 4');
  await expect(page.locator('#notes')).toContainText('the digit 0 was read as the hole');
  await expect(page.locator('#answer')).toHaveText('3');

  await rows(page).last().click();
  await expect(page.locator('#notes')).toContainText('the text expects 4, but the answer is 3');
  await expect.poll(async () => cellOf((await find(page, 4, 'chip-1'))[0])).toEqual([2, 3]);

  await rows(page).first().click();
  await expect(page.locator('#answer')).toBeEmpty();
  await expect(page.locator('#problem')).toHaveValue('13460');
  await expect(page.locator('#board')).toBeHidden();
});

test('the button opens a CP949 file', async ({ page }) => {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open' }).click();
  const bytes = readFileSync(new URL('../../engine/internal/paste/testdata/forms/cp949.txt', import.meta.url));
  await (await chooser).setFiles(file('a.txt', bytes));
  await expect(page.locator('#input')).toHaveValue(/^예제 입력 1\n6 7/);
  await expect(rows(page)).toHaveText([/4✓$/]);
});

test('dropped inputs pair with their outputs, and names stay text', async ({ page }) => {
  const files = { '2.out': '9\n', '2.in': STACKS, '1.in': MARBLES, '1.out': '3\r\n', '<img src=x>.in': MARBLES };
  const dataTransfer = await page.evaluateHandle((named) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(named)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent('#board', 'dragover', { dataTransfer });
  await expect(page.locator('#drop')).toBeVisible();
  await page.dispatchEvent('#drop', 'drop', { dataTransfer });
  await expect(rows(page)).toHaveText([/1\.in.*3✓$/, /2\.in.*3✗$/, /<img src=x>\.in.*3$/]);
  await expect(page.locator('#drop')).toBeHidden();
});

test('a fault in one of several files is placed in that file', async ({ page }) => {
  await page.locator('#file').setInputFiles([file('1.in', STACKS), file('1.out', '3'), file('2.in', BROKEN)]);
  await page.getByRole('button', { name: '2.in, line 4, column 4 (line 18 here)' }).click();
  await page.keyboard.type('.');
  await expect(rows(page)).toHaveText([/1\.in.*3✓$/, /2\.in.*3$/]);
});

test('a long text that is inserted or dragged in never goes into the box whole', async ({ page }) => {
  const input = page.locator('#input');
  await input.fill(MARBLES);
  await page.keyboard.insertText('x'.repeat(3 << 20));
  await expect(page.locator('#error')).toContainText('limit of 2 MiB');
  await expect(input).toHaveValue(MARBLES);

  const { x, y, height } = await input.boundingBox();
  const session = await page.context().newCDPSession(page);
  const data = { items: [{ mimeType: 'text/plain', data: STACKS.repeat(1000) }], dragOperationsMask: 1 };
  await input.evaluate((area) => area.setSelectionRange(0, 3));
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', { type, x: x + 100, y: y + height - 20, data });
  }
  await expect(page.locator('#case-tally')).toHaveText('1001 in all');
  await expect(page.locator('#part')).toHaveText('Lines 1–1000 of 9007');
  expect((await input.inputValue()).startsWith(MARBLES + STACKS)).toBe(true);
});

test('a refusal outlasts the parse of the text before it', async ({ page }) => {
  await page.locator('#input').evaluate((area, text) => {
    area.value = text;
    for (let i = 0; i < 2; i++) area.dispatchEvent(new InputEvent('input'));
    area.dispatchEvent(new InputEvent('beforeinput', { data: 'x'.repeat(3 << 20), cancelable: true }));
  }, STACKS);
  await expect(page.locator('#answer')).toHaveText('3');
  await expect(page.locator('body')).not.toHaveClass(/parsing/);
  await expect(page.locator('#error')).toContainText('limit of 2 MiB');
  await page.locator('#input').fill(MARBLES);
  await expect(page.locator('#error')).toBeEmpty();
});

test('short pastes that add up to a long text are shown in parts, and typing carries on', async ({ page }) => {
  await paste(page, STACKS.repeat(300));
  await page.keyboard.press('ControlOrMeta+V');
  await expect(page.locator('#part')).toHaveText('Lines 5001–5400 of 5401');
  await page.keyboard.type('=> 3');
  await expect(page.locator('#case-tally')).toHaveText('600 in all✓ 1');
  await expect(page.locator('#input')).toHaveValue(/3 2 2\n=> 3$/);
});

test('text past a limit is refused by name, and the box keeps what it had', async ({ page }) => {
  await paste(page, MARBLES);
  await paste(page, 'x'.repeat(3 << 20));
  await expect(page.locator('#error')).toContainText('limit of 2 MiB');
  await expect(page.locator('#input')).toHaveValue(MARBLES);
  await paste(page, MARBLES.repeat(5001));
  await expect(page.locator('#error')).toContainText('limit of 5000 cases');
  await page.locator('#file').setInputFiles(file('huge.in', Buffer.alloc(9 << 20, 'x')));
  await expect(page.locator('#error')).toContainText('limit of 2 MiB');
});

test('a long text is shown in parts, and edited and copied as a whole', async ({ page }) => {
  await paste(page, STACKS.repeat(4000) + BROKEN + MARBLES.repeat(999));
  await expect(page.locator('#case-tally')).toContainText('5000 in all');
  await expect(page.locator('#part')).toHaveText('Lines 36001–37000 of 42001');
  expect(await rows(page).count()).toBeLessThan(20);

  await page.getByRole('button', { name: 'Line 36004, column 4' }).click();
  await page.keyboard.type('.');
  await expect(page.locator('#error')).toBeEmpty();
  await expect(page.locator('#problem')).toHaveValue('13460');
  await page.getByRole('button', { name: 'Later part' }).click();
  await expect(page.locator('#part')).toContainText('Lines 37001–38000');
  await page.locator('#input').press('ControlOrMeta+A');
  await page.keyboard.press('ControlOrMeta+C');
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied === STACKS.repeat(4000) + MARBLES.repeat(1000)).toBe(true);

  await paste(page, STACKS);
  await expect(page.locator('#input')).toHaveValue(STACKS);
  await expect(page.locator('#pager')).toBeHidden();
  await expect(page.locator('#case-section')).toBeHidden();
});

test('an example or another family never costs the user’s text', async ({ page }) => {
  const mine = `// mine\n${MARBLES}`;
  await paste(page, mine);
  await expect(page.locator('#answer')).toHaveText('3');
  await page.locator('#problem').selectOption('17780');
  await expect(page.locator('#input')).toHaveValue(/^5 5/);
  await expect(page.locator('#problem')).toHaveValue('17780');
  await page.locator('#problem').selectOption('13459');
  await expect(page.locator('#input')).toHaveValue(mine);
  await expect(page.locator('#answer')).toHaveText('1');
  await page.getByRole('button', { name: 'Exactly 10' }).click();
  await page.locator('#input').press('Enter');
  await page.getByRole('button', { name: '// mine' }).click();
  await expect(page.locator('#input')).toHaveValue(mine);
});
