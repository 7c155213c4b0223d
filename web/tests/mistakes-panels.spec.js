import { textbook } from './support/code.js';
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
  await tell(page, '3');
  await expect(panel).toContainText('Right so far');
  await change();
  await panel.getByRole('button', { name: 'It crashed' }).click();
  await expect.poll(() => candidates(page)).toEqual(['riders-position-stale']);

  await panel.getByRole('button', { name: 'Narrow down' }).click();
  expect(await panel.getByRole('textbox').evaluate((field) => field.validationMessage)).toContain('Type what');
});

for (const [p, i, count, last] of [
  ['13460', MARBLES, 13, 'no-limit'],
  ['17837', STACKS, 14, 'limit-1001'],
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
    await expect(page.locator('.exhibit')).toHaveCount(14);
    await expectNoViolation(page);
    const overflows = (node) => node.scrollWidth > node.clientWidth;
    for (const part of ['html', '.mistake-view']) expect(await page.locator(part).evaluate(overflows)).toBe(false);
  });
});
