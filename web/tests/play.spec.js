import { expect, lines, linkOf, linkTo, MARBLES, MOTION, PHONE, STACKS, test, visit } from './support/fixtures.js';
import { expectNoViolation, inEveryLook } from './support/looks.js';
import { cellOf, find } from './support/pixels.js';

test.use(MOTION);

const ELEVEN_TILTS = lines(
  '9 10/##########/#...#....#/###..#...#/#........#/#..O...#.#/##....##R#/##..B...##/#....#...#/##########',
);

async function play(page, keys = {}) {
  await visit(page, { p: '13460', i: MARBLES, view: 'play', ...keys });
  await expect(page.locator('#outcome')).not.toBeEmpty();
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const expectPath = (page, path) => expect(page.locator('#path')).toHaveValue(path);
const expectOutcome = (page, outcome) => expect(page.locator('#outcome')).toHaveAttribute('data-outcome', outcome);

/** All in one task, so that none can wait for the engine. */
const burst = (page, events) =>
  page.evaluate((events) => {
    for (const init of events) {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { ...init, bubbles: true, cancelable: true }));
    }
  }, events);

test('a board is won by keyboard, after a loss is undone', async ({ page }) => {
  await play(page);
  await press(page, 'ArrowRight');
  await expectOutcome(page, 'lost');
  await press(page, 'ArrowLeft');
  await expect(page.locator('#play-note')).toContainText('The game is over');
  await expectPath(page, 'R');

  await press(page, 'z', 'ArrowDown', 'd');
  await expect(page.locator('#tally')).toHaveText('2 tilts · best possible 3 · limit 10');
  await expect(page.locator('#outcome')).not.toHaveAttribute('data-outcome');
  await expect.poll(async () => cellOf((await find(page, 7, 'red'))[0])).toEqual([4, 5]);
  await press(page, 'w');
  await expectOutcome(page, 'won');
  await expect(page.locator('#outcome')).toContainText('a shortest path');
  await expect(page.locator('#steps').getByRole('option')).toHaveCount(4);
  await expect.poll(() => linkOf(page)).toEqual({ p: '13460', i: MARBLES, s: '3', view: 'play', m: 'DRU' });
});

test('quick keys are all played, in order, with the Korean input method too', async ({ page }) => {
  await play(page, { p: '15653' });
  const [left, up] = [
    { key: 'Process', code: 'KeyA' },
    { key: 'ㅈ', code: 'KeyW' },
  ];
  const [down, undo] = [{ key: 'ArrowDown' }, { key: 'ㅋ', code: 'KeyZ' }];
  const rounds = Array(10).fill([left, down, up, undo]).flat();
  await burst(page, [up, up, { key: 'Home' }, ...rounds, { ...left, repeat: true }, down, { key: 'd' }, up]);
  await expectOutcome(page, 'won');
  await expectPath(page, `${'LD'.repeat(10)}DRU`);
  await expect(page.locator('#outcome')).toHaveText('Won in 23 tilts, but it can be done in 3.');
});

test('keys pressed while the view loads are played once it has', async ({ page }) => {
  await visit(page, { p: '13460', i: MARBLES, s: 0 });
  let hold;
  const stalled = new Promise((resolve) => {
    hold = resolve;
  });
  await page.route('**/play/view.js', hold);
  await page.locator('#view-play').click();
  const request = await stalled;
  await press(page, 'ArrowDown', 'd', 'ArrowUp');
  await request.continue();
  await expectOutcome(page, 'won');
  await expectPath(page, 'DRU');
});

test('buttons move, undo, redo and restart', async ({ page }) => {
  await play(page);
  for (const [name, path] of [
    ['Tilt up', 'U'],
    ['Tilt down', 'UD'],
    ['Undo', 'U'],
    ['Undo', ''],
    ['Redo', 'U'],
    ['Tilt left', 'UL'],
    ['Restart', ''],
  ]) {
    await page.locator('.play-panel').getByRole('button', { name }).click();
    await expectPath(page, path);
  }
  await expect(page.getByRole('button', { name: 'Redo' })).toBeDisabled();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expectPath(page, 'UL');
  await expect(page.locator('.choice.down')).toHaveAttribute('title', 'Tilt down (↓, S)');
});

test('no look at the solution, hint, typed path, restart or other case costs the user’s moves', async ({ page }) => {
  const earlier = page.locator('#earlier-games').getByRole('button');
  await play(page);
  await press(page, 'w', 'a', 'w', 'z');
  await expectPath(page, 'UL');

  await page.locator('#view-watch').click();
  await page.locator('#timeline').fill('2');
  await expect(page.locator('#narration')).toContainText('Tilt 2, right');
  await page.locator('#view-play').click();
  await expect(page.locator('#counter')).toHaveText('2 / 3');
  await expectPath(page, 'UL');

  await page.locator('#examples button').last().click();
  await expect(page.locator('#counter')).toHaveText('0 / 0');
  await page.locator('#input').fill(MARBLES);
  await expect(page.locator('#counter')).toHaveText('2 / 3');
  await page.locator('#board').focus();

  await press(page, 'h');
  await expectPath(page, 'ULR');
  await expect(earlier).toHaveText(['ULU']);
  await page.locator('#path').fill('R');
  await press(page, 'Enter');
  await expectOutcome(page, 'lost');
  await page.locator('#restart').click();
  await press(page, 's');
  await expectPath(page, 'D');
  await expect(earlier).toHaveText(['R', 'ULR', 'ULU']);

  await earlier.last().click();
  await expect(page.locator('#counter')).toHaveText('2 / 3');
  await expectPath(page, 'UL');
  await expect(earlier).toHaveText(['D', 'R', 'ULR']);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a board is won by swipes, which do not scroll the page', async ({ page, context }) => {
    await play(page);
    const touch = await context.newCDPSession(page);
    const box = await page.locator('#board').boundingBox();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    // The first is a tap that wanders.
    for (const [dx, dy] of [
      [4, 3],
      [10, 90],
      [90, -15],
      [0, -90],
    ]) {
      const send = (type, ...touchPoints) => touch.send('Input.dispatchTouchEvent', { type, touchPoints });
      await send('touchStart', { x, y });
      for (const part of [0.3, 0.6, 1]) await send('touchMove', { x: x + dx * part, y: y + dy * part });
      await send('touchEnd');
    }
    await expectOutcome(page, 'won');
    await expectPath(page, 'DRU');
    await expect(page.getByRole('button', { name: 'Tilt down' })).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});

test('it carries on from a step of the solution, and keeps the game while another view is open', async ({ page }) => {
  await visit(page, { p: '13460', i: MARBLES, s: 2 });
  await page.locator('#view-play').click();
  await expectPath(page, 'DR');
  await expect(page.locator('#reason')).toBeHidden();
  await press(page, 'ArrowLeft');
  await expectPath(page, 'DRL');

  await page.locator('#view-watch').click();
  await expect(page.locator('#outcome')).toBeHidden();
  await press(page, 'End');
  await expect(page.locator('#narration')).toContainText('That wins');
  await page.locator('#view-play').click();
  await expect(page.locator('#narration')).toContainText('Tilt 3, left');
  await page.locator('#language').click();
  await expect(page.locator('#narration')).toContainText('3회, 왼쪽');
  await expect(page.locator('#tally')).toContainText('3번 기울임');
});

test('on request each move tells where it leads, and hints win', async ({ page }) => {
  await play(page);
  const prospects = page.locator('.prospect');
  await expect(prospects).toHaveText(['', '', '', '']);
  await page.getByLabel('Show where each move leads').check();
  await expect(prospects).toHaveText(['nothing moves', 'blue falls', 'wins in 4', 'wins in 3']);
  await press(page, 'h', 'h');
  await page.getByRole('button', { name: 'Hint' }).click();
  await expectOutcome(page, 'won');
  await expectPath(page, 'DRU');
});

test('the limit is the problem’s', async ({ page }) => {
  await play(page, { i: ELEVEN_TILTS });
  await press(page, 'h');
  await expect(page.locator('#play-note')).toContainText('even the hints go over the limit of 10');
  await burst(page, Array(10).fill({ key: 'h' }));
  await expect(page.locator('#outcome')).toContainText('Too late');
  await expectOutcome(page, 'lost');
  await page.locator('#problem').selectOption('15653');
  await expectOutcome(page, 'won');
});

test('a typed path is played and judged, and a bad letter is pointed at', async ({ page }) => {
  await play(page);
  const field = page.locator('#path');
  const type = async (path) => {
    await field.fill(path);
    await field.press('Enter');
  };
  await type('D😀XU');
  await expect(page.locator('#play-note')).toHaveText('Character 2, “😀”, is not a move; use L, R, U, D.');
  expect(await field.evaluate((f) => [f.value, f.selectionStart, f.selectionEnd])).toEqual(['D😀XU', 1, 3]);
  await expect(page.locator('#counter')).toHaveText('0 / 0');

  await type('l d r u');
  await expect(page.locator('#play-note')).toContainText('Won in 4 tilts, but it can be done in 3.');
  await expectOutcome(page, 'won');
  await expectPath(page, 'LDRU');

  await type('DRUL');
  await expect(page.locator('#play-note')).toContainText('“DRUL”: the game is over before character 4');
  await expect(page.locator('#outcome')).toContainText('a shortest path');
  await expectPath(page, 'DRU');

  // After a refusal the field follows the game again, whatever moves it.
  for (const [control, path] of [
    ['#step-back', 'DR'],
    ['.choice.up', 'DRU'],
    ['#restart', ''],
  ]) {
    await type('RX');
    await expect(field).toHaveAttribute('aria-invalid', 'true');
    await page.locator(control).click();
    await expectPath(page, path);
    await expect(field).not.toHaveAttribute('aria-invalid');
  }
});

test('the menu of problems keeps the arrows only for the keyboard', async ({ page }) => {
  const menu = page.locator('#problem');
  await play(page);
  await menu.dispatchEvent('pointerdown');
  await menu.focus();
  await menu.selectOption('15653');
  await expect(page.locator('#tally')).toHaveText('0 tilts · best possible 3');
  await press(page, 'ArrowDown');
  await expectPath(page, 'D');
  await expect(menu).toHaveValue('15653');

  await page.locator('#view-watch').press('Shift+Tab');
  await press(page, 'ArrowUp');
  await expect(menu).not.toHaveValue('15653');
  await expect(menu).toBeFocused();
  await expectPath(page, 'D');
});

// Links like these have been given out: they must open the same in every release.
test('a link holds the moves played', async ({ page }) => {
  const board =
    'p=13460&i=5+7%0A%23%23%23%23%23%23%23%0A%23...%23.%23%0A%23%23B.O.%23%0A%23R....%23%0A%23%23%23%23%23%23%23%0A';
  for (const [keys, path, counter] of [
    ['s=2&view=play&m=LUDRU', 'LU', '2 / 5'],
    ['m=UDRU', 'UDRU', '4 / 4'],
    ['s=1&view=play', 'D', '1 / 1'],
  ]) {
    await page.goto(`./#${board}&${keys}`);
    await expectPath(page, path);
    await expect(page.locator('#counter')).toHaveText(counter);
    await expect(page.locator('#toasts')).toBeEmpty();
  }
  await page.goto(`./#${board}&m=DR?U`);
  await expectPath(page, 'DR');
  await expect(page.locator('#toasts')).toContainText('damaged');
});

test('a broken input suspends the game, and New Game offers none', async ({ page }) => {
  await play(page, { m: 'DR' });
  await page.locator('#input').fill('5 7\n#?');
  await expect(page.locator('#outcome')).toBeEmpty();
  await expect(page.getByText('Fix the input')).toBeVisible();
  await page.locator('#input').fill(MARBLES);
  await expect(page.locator('#tally')).toContainText('2 tilts');

  await page.goto(linkTo({ p: '17837', i: STACKS, s: 0, view: 'play' }));
  await expect(page.locator('body')).toHaveAttribute('data-view', 'watch');
  await expect(page.locator('#view-play')).toBeHidden();
  await expect(page.locator('#view-search')).toBeHidden();
  await page.locator('#board').press('ArrowRight');
  await expect(page.locator('#timeline')).toHaveValue('1');
});

inEveryLook(() => {
  test('axe finds nothing in Play', async ({ page }) => {
    await play(page);
    await page.locator('#prospects').check();
    await page.locator('#path').fill('D?');
    await page.keyboard.press('Enter');
    await expect(page.locator('#path')).toHaveAttribute('aria-invalid', 'true');
    await expect(page.locator('.choice.down')).toHaveAttribute('data-outlook', 'best');
    await expectNoViolation(page);
    await page.locator('.choice.right').click();
    await expectOutcome(page, 'lost');
    await expectNoViolation(page);
  });
});
