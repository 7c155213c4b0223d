import { execFileSync } from 'node:child_process';
import { expect, linkTo, MOTION, paste, STACKS, stopClock, THOUSAND_TURNS, test, visit } from './support/fixtures.js';
import { expectNoViolation } from './support/looks.js';
import { picture } from './support/pixels.js';

test.use(MOTION);

test('buttons and keys move by step, by turn and to the ends', async ({ page }) => {
  await visit(page, { p: '17837', i: STACKS, s: 0 });
  const moves = [
    ['Next step', 'ArrowRight', 1],
    ['Next turn', 'ArrowDown', 4],
    ['Next turn', 'ArrowDown', 8],
    ['Previous step', 'ArrowLeft', 7],
    ['Previous turn', 'ArrowUp', 4],
    ['Last step', 'End', 11],
    ['First step', 'Home', 0],
  ];
  for (const [name, , position] of moves) {
    await page.getByRole('button', { name }).click();
    await expect(page.locator('#timeline')).toHaveValue(String(position));
  }
  for (const [, key, position] of moves) {
    await page.keyboard.press(key);
    await expect(page.locator('#timeline')).toHaveValue(String(position));
  }

  await page.keyboard.press('Space');
  await expect(page.locator('#play')).toHaveAccessibleName('Pause');
  await page.keyboard.press('Space');
  await expect(page.locator('#play')).toHaveAccessibleName('Play');
  for (const key of '+---') await page.keyboard.press(key);
  await expect(page.locator('#speed')).toHaveValue('0.25');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Previous or next turn');
});

test('a step or a turn can be typed', async ({ page }) => {
  const [timeline, dialog] = [page.locator('#timeline'), page.getByRole('dialog')];
  await visit(page, { p: '17837', i: THOUSAND_TURNS, s: 0 });
  await page.keyboard.press('g');
  await expect(page.locator('#go-to-step')).toBeFocused();
  await page.keyboard.type('2001\n');
  await expect(timeline).toHaveValue('2001');
  await expect(dialog).toBeHidden();

  await page.locator('#counter').click();
  const turn = page.getByLabel('End of turn (1–1000)');
  for (const refused of ['', '0', '1001', '2.5']) {
    await turn.fill(refused);
    await turn.press('Enter');
    await expect(dialog).toBeVisible();
  }
  await expectNoViolation(page);
  await turn.fill('731');
  await dialog.getByRole('button', { name: 'Go' }).last().click();
  await expect(timeline).toHaveValue('2924');
  await expect(page.locator('#narration')).toContainText('Turn 731: piece 4');
  await page.keyboard.press('Space');
  await expect(page.locator('#play')).toHaveAccessibleName('Pause');
});

test('keys typed into the box stay there', async ({ page }) => {
  await visit(page, { p: '17837', i: STACKS, s: 2 });
  await page.locator('#input').press('ControlOrMeta+End');
  await page.keyboard.type(' +?');
  await expect(page.locator('#input')).toHaveValue(`${STACKS} +?`);
  await expect(page.locator('#timeline')).toHaveValue('2');
  await expect(page.locator('#speed')).toHaveValue('1');
});

test('the list of steps follows the timeline, and moves it', async ({ page }) => {
  await visit(page, { p: '17837', i: THOUSAND_TURNS, s: 0 });
  await page.locator('#timeline').fill('2001');
  const current = page.locator('#steps').getByRole('option', { selected: true });
  await expect(current).toContainText('Turn 501: piece 1');
  await expect(current).toBeInViewport();
  await page.locator('#steps-1999').click();
  await expect(page.locator('#timeline')).toHaveValue('1999');
  await expect(page.locator('#narration')).toContainText('Turn 500: piece 3');
});

test('after a drag through 1000 turns the board shows that very step', async ({ page, context }) => {
  await visit(page);
  const plain = await picture(page, 'plot');
  await paste(page, THOUSAND_TURNS);
  await expect(page.locator('#answer')).toHaveText('1000');
  await expect(page.locator('#series')).toContainText('Tallest stack');
  expect(await picture(page, 'plot')).not.toBe(plain);

  const { x, y, width } = await page.locator('#timeline').boundingBox();
  await page.mouse.move(x + 10, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.95, y + 20, { steps: 30 });
  await page.mouse.move(x + width * 0.5, y + 20, { steps: 15 });
  await page.mouse.up();
  const position = Number(await page.locator('#timeline').inputValue());
  expect(Math.abs(position - 2000)).toBeLessThan(20);
  await expect(page.locator('#narration')).toContainText(`Turn ${Math.ceil(position / 4)}:`);

  const direct = await context.newPage();
  await direct.goto(linkTo({ p: '17837', i: THOUSAND_TURNS, s: position }));
  await expect(direct.locator('#narration')).toContainText('Turn');
  expect(await picture(page)).toBe(await picture(direct));
});

test('top speed plays 1000 turns of ten pieces within 20 seconds of the page’s clock', async ({ page }) => {
  // Six more pieces are walled in beside the game of four.
  const rows = THOUSAND_TURNS.split('\n').slice(1, 5);
  const grid = [...rows.map((row) => `${row} 2 2`), '2 2 2 2 2 2', '2 2 2 2 2 2'];
  const pieces = [...THOUSAND_TURNS.split('\n').slice(5, 9), ...[1, 2, 3, 4, 5, 6].map((col) => `6 ${col} 1`)];
  await stopClock(page);
  await visit(page, { p: '17837', i: ['6 10', ...grid, ...pieces].join('\n'), s: 0 });
  await expect(page.locator('#answer')).toHaveText('1000');
  await page.locator('#speed').selectOption('1000');
  await page.locator('#play').click();
  await page.clock.runFor(20_000);
  await expect(page.locator('#narration')).toContainText('Turn 1000: piece 2');
});

test('the state is copied as trace prints it', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit(page, { p: '17837', i: STACKS, s: 4 });
  await page.getByRole('button', { name: 'Copy this state as text' }).click();
  await expect(page.locator('#toasts')).toHaveText('Copied.');
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toContain('4: (3, 3) 1→ [1 3 4]');
  const trace = execFileSync(process.env.JUDGE, ['trace', '--lang', 'en'], { input: STACKS, encoding: 'utf8' });
  expect(trace).toContain(`${await page.locator('#narration').textContent()}\n${copied}\n\n`);
});
