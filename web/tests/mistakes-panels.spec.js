import { textbook, visitCode } from './support/code.js';
import { expect, linkOf, MARBLES, STACKS, test, visit } from './support/fixtures.js';
import { expectNoViolation, inEveryLook } from './support/looks.js';
import { runUnderNode } from './support/node.js';

const candidates = (page) =>
  page.locator('.candidates li').evaluateAll((rows) => rows.map(({ dataset }) => dataset.mistake));

async function tell(page, output) {
  const told = await page.locator('.sightings li').count();
  await page.locator('.printed textarea').fill(output);
  await page.keyboard.press('Enter');
  await expect(page.locator('.sightings li')).toHaveCount(told + 1);
}

test('the outputs of a real program narrow the candidates down to its mistake', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const source = textbook('17837', 'javascript', [
    'group.reverse();',
    '{ group.unshift(...pile[r][c].splice(0)); group.reverse(); }',
  ]);
  const run = (input) => runUnderNode(source, input).stdout;

  await visit(page, { p: '17837', i: STACKS, got: run(STACKS).trim() });
  await expect(page.locator('.sightings li')).toHaveCount(1);
  expect((await candidates(page)).length).toBeGreaterThan(1);
  while (await page.locator('.next-input').isVisible()) {
    await page.getByRole('button', { name: 'Copy input' }).click();
    await tell(page, run(await page.evaluate(() => navigator.clipboard.readText())));
  }
  expect(await candidates(page)).toEqual(['red-reverses-residents']);
  await expect(page.locator('.printed')).toContainText('One known mistake gives every one of these outputs');

  const told = await page.locator('.sightings li').count();
  await page.locator('.candidates button').click();
  await expect(page.locator('.comparison h3')).toHaveText('Red reverses the pieces already there');
  await expect(page.locator('.sightings li')).toHaveCount(told);
  await page.getByRole('button', { name: 'Start over' }).click();
  await expect(page.getByLabel('For this case, my program printed')).toBeFocused();
});

test('an output can be changed, and may be right, unheard of, or a crash', async ({ page }) => {
  const panel = page.locator('.printed');
  const change = () => panel.getByRole('button', { name: 'Change' }).click();
  await visit(page, { p: '17837', i: STACKS, got: '777' });
  await expect(panel).toContainText('No known mistake gives these outputs');
  await change();
  await expect(panel.getByRole('textbox')).toHaveValue('777');
  await expect(panel.getByRole('textbox')).toBeFocused();
  await panel.getByRole('textbox').fill('3');
  await page.keyboard.press('Enter');
  await expect(panel).toContainText('Right so far');
  await change();
  await panel.getByRole('button', { name: 'It crashed' }).click();
  await expect.poll(() => candidates(page)).toEqual(['riders-position-stale']);

  await panel.getByRole('button', { name: 'Narrow down' }).click();
  expect(await panel.getByRole('textbox').evaluate((field) => field.validationMessage)).toContain('Type what');
});

test('no typed output is lost, and Enter does not cut a two-line one short', async ({ page }) => {
  const panel = page.locator('.printed');
  const field = panel.getByRole('textbox');
  const rows = page.locator('.sightings li');
  const box = page.locator('#input');
  const send = async (output, name) => {
    await field.fill(output);
    await panel.getByRole('button', { name }).click();
  };
  await visitCode(page, { p: '15644', i: MARBLES });
  await page.locator('#code-tab-printed').click();
  await send('-1', 'Find mistakes');
  await expect(rows).toHaveCount(1);
  await field.pressSequentially('2\nLD');
  await expect(field).toHaveValue('2\nLD');
  await expect(rows).toHaveCount(1);

  await test.step('changing an output keeps the text in the form, and the later outputs', async () => {
    await rows.first().getByRole('button').click();
    await expect(field).toHaveValue('-1');
    await send('-1', 'Save the change');
    await expect(field).toHaveValue('2\nLD');
    await panel.getByRole('button', { name: 'Narrow down' }).click();
    await expect(rows).toHaveCount(2);
    await rows.first().getByRole('button').click();
    await send('77', 'Save the change');
    await expect(rows).toHaveText([/Input 1: 77/, /Input 2: 2 LD/]);
  });

  await test.step('another problem, panel or language keeps them too', async () => {
    await rows.last().getByRole('button').click();
    await field.fill('half');
    await page.locator('#problem').selectOption('13460');
    await expect(rows).toHaveCount(0);
    await expect(field).toHaveValue('');
    await field.fill('for marbles');
    await box.fill(STACKS);
    await expect(field).toHaveValue('');
    await box.fill(MARBLES);
    await page.locator('#problem').selectOption('13460');
    await expect(field).toHaveValue('for marbles');
    await page.locator('#code-tab-trace').click();
    await page.locator('#problem').selectOption('15644');
    await page.locator('#language').click();
    await page.locator('#code-tab-printed').click();
    await expect(rows).toHaveText([/입력 1: 출력 77/, /입력 2: 출력 2 LD/]);
    await expect(field).toHaveValue('half');
  });
});

test('a link does not replace typed outputs, and may name two mistakes', async ({ page }) => {
  await visit(page, { p: '13460', i: MARBLES, got: '-1' });
  await expect(page.locator('.sightings li')).toHaveCount(1);
  await tell(page, '77');
  await page.evaluate(() => {
    location.hash = `p=13460&i=${encodeURIComponent('3 5\n#####\n#ORB#\n#####')}&x=both-fall-wins+marbles-overlap&got=1`;
  });
  await expect(page.locator('.comparison h3')).toHaveText(/Both marbles dropping .* \+ The marbles end on one cell/);
  await expect(page.locator('.sightings li')).toHaveText([/Input 1: -1/, /Input 2: 77/]);
});

for (const [p, i, count, last] of [
  ['13460', MARBLES, 16, 'no-limit'],
  ['17837', STACKS, 15, 'limit-1001'],
]) {
  test(`the gallery of ${p} pictures every mistake, and plays it`, async ({ page }) => {
    await visit(page, { p, i, x: 'none' });
    const pictures = () =>
      page.locator('.exhibit canvas').evaluateAll((all) => {
        const isPainted = (canvas) =>
          canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
        return all.filter(isPainted).length;
      });
    await expect.poll(pictures).toBe(count);

    await page.locator(`.exhibit[data-mistake="${last}"]`).click();
    await expect(page.locator('.comparison')).toContainText('not anyone’s program');
    await expect.poll(() => linkOf(page).x).toBe(last);
    await expect(page.locator('#input')).toHaveValue(linkOf(page).i);
    await expect(page.locator('#answer')).toHaveText('-1');
  });
}

inEveryLook(() => {
  test('axe finds nothing, and nothing overflows', async ({ page }) => {
    await visit(page, { p: '17837', i: STACKS, x: 'red-reverses-residents', got: '-1', s: 4 });
    await expect(page.locator('.comparison')).toBeVisible();
    for (const summary of await page.locator('.mistake-view summary').all()) await summary.click();
    await expect(page.locator('.next-input')).toBeVisible();
    await expect(page.locator('.exhibit')).toHaveCount(15);
    await expectNoViolation(page);
    const overflows = (node) => node.scrollWidth > node.clientWidth;
    for (const part of ['html', '.mistake-view']) expect(await page.locator(part).evaluate(overflows)).toBe(false);
  });
});
