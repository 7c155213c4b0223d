import { boardOf, drag, hold, openEditor, swipe, tool } from './support/drawing.js';
import { expect, lines, linkOf, MARBLES, PHONE, paste, STACKS, test, visit } from './support/fixtures.js';
import { expectNoViolation, inEveryLook } from './support/looks.js';
import { cellOf, find } from './support/pixels.js';

/** Won by one tilt. */
const OPEN = lines('5 7/#######/#R...O#/#.....#/#B....#/#######');
/** Only piece 4 stays out of the first row, so it never ends. */
const LANES = lines('4 4/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/1 1 1/1 2 1/1 3 1/4 4 1');

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const status = (page) => page.locator('#edit-status');

async function keys(page, sequence) {
  for (const key of sequence.split(' ')) await page.keyboard.press(key);
}

async function expectCase(page, text, answer) {
  await expect(page.locator('#input')).toHaveValue(text);
  if (answer) await expect(page.locator('#answer')).toHaveText(answer);
}

test('the mouse paints without gaps and carries things, and a stroke is one undo', async ({ page }) => {
  await openEditor(page, { p: '13460', i: OPEN });
  const at = await boardOf(page, 7);
  const entries = await page.evaluate(() => history.length);
  const walled = lines('5 7/#######/#R.#.O#/#..#..#/#B.#..#/#######');
  await hold(page, at([2, 4]));
  await expectCase(page, OPEN.replace('R...O', 'R.#.O'), '-1');
  await page.mouse.move(at([5, 4]).x, at([5, 4]).y);
  await page.mouse.up();
  await expectCase(page, walled, '-1');

  await drag(page, at([2, 2]), at([4, 6]));
  const moved = lines('5 7/#######/#..#.O#/#..#..#/#B.#.R#/#######');
  await expectCase(page, moved, '1');
  await expect.poll(async () => cellOf((await find(page, 7, 'red'))[0])).toEqual([4, 6]);
  await expect.poll(() => linkOf(page)).toEqual({ p: '13460', i: moved, view: 'edit' });
  expect(await page.evaluate(() => history.length)).toBe(entries);

  await press(page, 'Undo');
  await expectCase(page, walled, '-1');
  await press(page, 'Undo');
  await expectCase(page, OPEN, '1');
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
  await expect(page.locator('#draft-section')).toBeHidden();
  await keys(page, 'ControlOrMeta+Shift+Z ControlOrMeta+Y');
  await expectCase(page, moved, '1');
  await page.reload();
  await expectCase(page, moved, '1');
});

test('a refused edit says why, and Escape takes a stroke back', async ({ page }) => {
  await openEditor(page, { p: '13460', i: OPEN });
  const at = await boardOf(page, 7);
  await tool(page, 'Floor').click();
  await drag(page, at([1, 3]));
  await expect(status(page)).toHaveText('The border is always wall.');
  await tool(page, 'Hole').click();
  await drag(page, at([4, 2]));
  await expect(status(page)).toContainText('The blue marble is there.');

  await hold(page, at([3, 3]));
  await expectCase(page, lines('5 7/#######/#R....#/#.O...#/#B....#/#######'));
  await expect(status(page)).toContainText('where the hole should be');
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expectCase(page, OPEN, '1');
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
});

test('the mouse moves, turns, adds and removes pieces, paints and resizes', async ({ page }) => {
  await openEditor(page, { p: '17837', i: LANES });
  await expect(page.locator('#answer')).toHaveText('-1');
  const at = await boardOf(page, 4);
  await drag(page, at([4, 4]), at([1, 4]));
  await expectCase(page, LANES.replace('4 4 1', '1 4 1'), '1');
  await drag(page, at([1, 1]));
  await drag(page, at([3, 2]), at([2, 2]));
  await tool(page, 'Blue').click();
  await drag(page, at([4, 1]), at([4, 4]));
  await tool(page, 'Remove').click();
  await drag(page, at([1, 2]), at([1, 3]));
  await expectCase(page, lines('4 4/0 0 0 0/0 0 0 0/0 0 0 0/2 2 2 2/1 1 4/1 3 1/1 4 1/3 2 3'), '4');
  await expect(status(page)).toHaveText('The problem needs at least 4 pieces.');

  await press(page, 'Side: one less');
  await expect(status(page)).toHaveText('Side: the problem allows 4 to 12.');
  await press(page, 'Side: one more');
  await press(page, 'Clear the board');
  await expectCase(page, lines(`5 4${'/0 0 0 0 0'.repeat(5)}/1 1 4/1 3 1/1 4 1/3 2 3`));
  await expect(page.locator('.edit-stepper output')).toHaveText('5');
});

test('the keyboard edits both families, and tells where it is', async ({ page }) => {
  await openEditor(page, { p: '13460', i: OPEN });
  await keys(page, 'ArrowRight ArrowLeft');
  await expect(status(page)).toHaveText('Row 2, column 2: red marble');
  await keys(page, 'ArrowRight ArrowRight');
  await page.keyboard.down('Shift');
  await keys(page, 'ArrowDown ArrowDown');
  await page.keyboard.up('Shift');
  await expectCase(page, lines('5 7/#######/#R.#.O#/#..#..#/#B.#..#/#######'), '-1');
  await keys(page, '3 ArrowRight ArrowRight Space');
  await expectCase(page, lines('5 7/#######/#..#.O#/#..#..#/#B.#.R#/#######'), '1');
  await expect(status(page)).toHaveText('Row 4, column 6: red marble');
  await keys(page, 'ControlOrMeta+Z ControlOrMeta+Z');
  await expectCase(page, OPEN, '1');

  await paste(page, LANES);
  await expect(tool(page, 'Piece')).toHaveAttribute('aria-pressed', 'true');
  await page.locator('#board').focus();
  await keys(page, 'Shift+ArrowUp Shift+ArrowUp Shift+ArrowUp Enter 4 Enter');
  await expectCase(page, LANES.replace('4 4 1', '1 4 4').replace('0 0 0 0', '0 0 0 1'), '1');
  await expect(status(page)).toHaveText('Row 1, column 4: red, with piece 4 facing down');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger draws on both families without scrolling the page', async ({ page }) => {
    await openEditor(page, { p: '13460', i: OPEN });
    let at = await boardOf(page, 7);
    await swipe(page, at([4, 4]), at([2, 4]));
    await expectCase(page, lines('5 7/#######/#R.#.O#/#..#..#/#B.#..#/#######'), '-1');
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await page.getByRole('button', { name: 'Undo' }).tap();
    await expectCase(page, OPEN, '1');

    await openEditor(page, { p: '17837', i: LANES });
    await expect(tool(page, 'Piece')).toBeVisible();
    at = await boardOf(page, 4);
    await swipe(page, at([4, 4]), at([1, 4]));
    await swipe(page, at([1, 4]));
    await tool(page, 'Red').tap();
    await swipe(page, at([3, 1]), at([3, 3]));
    await expectCase(page, lines('4 4/0 0 0 0/0 0 0 0/1 1 1 0/0 0 0 0/1 1 1/1 2 1/1 3 1/1 4 4'), '1');
  });
});

test('the rest of a text stays, its answer follows on request, and typing is part of undo', async ({ page }) => {
  const text = (row, answer) =>
    `메모 😀\n${STACKS}답: 3\n\n${OPEN.replace('R...O', row).replace(/^/gm, '// ')}답: ${answer}`;
  await openEditor(page);
  await paste(page, text('R...O', 1));
  await page.locator('#cases').getByRole('option').last().click();
  await expect(page.locator('#answer')).toHaveText('1');
  await drag(page, (await boardOf(page, 7))([2, 4]));
  await expectCase(page, text('R.#.O', 1), '-1');
  await press(page, 'Change it to -1');
  await expectCase(page, text('R.#.O', -1), '-1');
  await expect(page.locator('.edit-expected')).toBeHidden();

  await page.locator('#input').evaluate((area) => {
    area.focus();
    area.setSelectionRange(area.value.indexOf('R.#'), area.value.indexOf('R.#') + 2);
  });
  await page.keyboard.type('.R');
  await expect.poll(async () => cellOf((await find(page, 7, 'red'))[0])).toEqual([2, 3]);
  await press(page, 'Undo');
  await expectCase(page, text('R.#.O', -1));
  await press(page, 'Redo');
  await expectCase(page, text('.R#.O', -1));
});

test('in a long text the board follows the stroke, and the text its end', async ({ page }) => {
  const rest = MARBLES.repeat(600);
  await openEditor(page);
  await paste(page, OPEN + rest);
  await expect(page.locator('#case-tally')).toContainText('601');
  await expect(page.locator('#answer')).toHaveText('1');
  const at = await boardOf(page, 7);
  await hold(page, at([2, 2]), at([3, 5]));
  await expect.poll(async () => cellOf((await find(page, 7, 'red'))[0])).toEqual([3, 5]);
  await page.mouse.up();
  await expectCase(page, lines('5 7/#######/#....O#/#...R.#/#B....#/#######') + rest, '3');
});

test('a generated board comes again from its seed, and costs no text', async ({ page }) => {
  const mine = `// mine\n${STACKS}`;
  const [input, seed] = [page.locator('#input'), page.getByLabel('Seed')];
  await openEditor(page);
  await paste(page, mine);
  await expect(tool(page, 'Piece')).toBeVisible();
  await page.getByLabel('Kind').selectOption('Largest boards');
  await press(page, 'Generate');
  await expect(input).toHaveValue(/^12 10\n/);
  const [first, firstSeed] = [await input.inputValue(), await seed.inputValue()];
  await press(page, 'Undo');
  await expectCase(page, mine, '3');

  // More often than there are drafts.
  for (let i = 0; i < 9; i++) {
    const before = await input.inputValue();
    await press(page, 'Generate');
    await expect(input).not.toHaveValue(before);
  }
  await seed.fill(firstSeed);
  await press(page, 'Generate');
  await expect(input).toHaveValue(first);
  await page.getByRole('button', { name: '// mine' }).click();
  await expectCase(page, mine, '3');
});

test('an exact answer is made, refused with the reason, or given up', async ({ page }) => {
  const [answer, message] = [page.getByRole('textbox', { name: 'Answer' }), page.locator('#generate-status')];
  const ask = async (wanted) => {
    await answer.fill(wanted);
    await answer.press('Enter');
  };
  await openEditor(page, { p: '13460', i: OPEN });
  await page.getByLabel('Kind').selectOption('An exact answer');
  await ask('');
  await expect(message).toContainText('Write the answer');
  await ask('11');
  await expect(message).toContainText('No input of problem 13460 has the answer 11; the answers are 1 to 10');
  await page.getByLabel('Seed').fill('-3');
  await ask('9');
  await expect(message).toContainText('A seed is a whole number');
  await page.getByLabel('Seed').fill('3');
  await ask('9');
  await expect(page.locator('#answer')).toHaveText('9');
  await expect(page.getByLabel('Seed')).toHaveValue('3');
});

test('the board can be edited while a search runs, and the search can be stopped', async ({ page }) => {
  await openEditor(page, { p: '15653', i: OPEN });
  // The search's own engine never arrives, which is as slow as a search can be.
  await page.context().route('**/client/worker.js*', () => {});
  await page.getByLabel('Kind').selectOption('An exact answer');
  await page.getByRole('textbox', { name: 'Answer' }).fill('40');
  await page.getByRole('button', { name: 'Generate' }).dblclick();
  await expect(page.locator('#generate-status')).toContainText('Looking for a board with the answer 40');
  await press(page, 'Stop');
  await expect(page.locator('#generate-status')).toContainText('Each press draws a new seed');
  await press(page, 'Generate');
  await drag(page, (await boardOf(page, 7))([2, 4]));
  await expectCase(page, OPEN.replace('R...O', 'R.#.O'), '-1');
  await expect(page.getByRole('button', { name: 'Generate' })).toBeVisible();
});

test('an empty input starts a blank board of the chosen problem', async ({ page }) => {
  const blank = lines('7 7/#######/#R...B#/#.....#/#.....#/#.....#/#..O..#/#######');
  await visit(page, { p: '15653', i: OPEN, s: 0 });
  await press(page, 'Clear');
  await expect(page.locator('#answer')).toBeEmpty();
  await press(page, 'Edit');
  await expectCase(page, blank);
  await expect(page.locator('.edit-stepper output')).toHaveText(['7', '7']);
  await expect(page.locator('#problem')).toHaveValue('15653');
  await drag(page, (await boardOf(page, 7))([2, 4]));
  await expectCase(page, blank.replace('R...B', 'R.#.B'));

  // Here the box stays empty, ready for a paste.
  await press(page, 'Clear');
  await expect(page.locator('#answer')).toBeEmpty();
  await page.locator('#problem').selectOption('17780');
  await expectCase(page, '');
  await press(page, 'Start a blank board');
  await expectCase(page, lines(`6 4${'/0 0 0 0 0 0'.repeat(6)}/1 1 1/2 1 1/3 1 1/4 1 1`), '-1');
  await expect(page.locator('#problem')).toHaveValue('17780');
  await expect(page.locator('.edit-blank')).toBeHidden();
});

test('a broken text is left alone, and leaving Edit gives the board back', async ({ page }) => {
  await openEditor(page, { p: '13460', i: OPEN });
  const at = await boardOf(page, 7);
  await page.locator('#input').press('ControlOrMeta+Home');
  await page.keyboard.type('1');
  await expect(page.locator('#answer')).toBeEmpty();
  await drag(page, at([2, 4]));
  await expect(status(page)).toHaveText('Fix the input before editing its board.');
  await expectCase(page, `1${OPEN}`);

  await paste(page, `${OPEN}1${OPEN}`);
  await expect(page.locator('#answer')).toHaveText('1');
  await page.locator('#cases').getByRole('option').last().click();
  await tool(page, 'Floor').click();
  await press(page, 'Rows: one more');
  await expect(status(page)).toHaveText('Fix the input before editing its board.');
  await expectCase(page, `${OPEN}1${OPEN}`);

  await paste(page, OPEN);
  await press(page, 'Watch');
  await expect(page.locator('#timeline')).toHaveAttribute('max', '1');
  await drag(page, at([2, 4]));
  await page.keyboard.press('End');
  await expect(page.locator('#timeline')).toHaveValue('1');
  await expectCase(page, OPEN, '1');
  await expect(page.locator('#board')).toHaveAttribute('role', 'img');
});

inEveryLook((options) => {
  test('axe finds nothing in Edit, and nothing sticks out', async ({ page }) => {
    await openEditor(page, { p: '17837', i: `${STACKS}답: 9` });
    await page.locator('.edit-panel select').selectOption({ index: 1 });
    await page.locator('.edit-stepper button').first().click();
    await expect(status(page)).toHaveClass('refused');
    await expectNoViolation(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
    if (options.locale) await expect(page.locator('main')).toHaveText(/^[^a-z]*$/, { useInnerText: true });
  });
});
