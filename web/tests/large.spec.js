import { expect, linkOf, paste, test, visit } from './support/fixtures.js';

/** Tornado, with 1000 grains on every cell but the centre. */
function sand(side) {
  const row = (r) => Array.from({ length: side }, (_, c) => (r === c && 2 * r + 1 === side ? 0 : 1000)).join(' ');
  return `${side}\n${Array.from({ length: side }, (_, r) => row(r)).join('\n')}\n`;
}

test('changes add up to the scene that the engine sends whole, in every problem', async ({ page }) => {
  await visit(page);
  const { compared, differing } = await page.evaluate(async () => {
    const { Client } = await import('./client/client.js');
    const { applyChange, sceneOf } = await import('./client/changes.js');
    const client = new Client();
    const textOf = ({ ground, numbers, pieces }) =>
      JSON.stringify([Array.from(ground.cells, (i) => ground.kinds[i]), numbers?.map((row) => [...row]), pieces]);
    const found = { compared: 0, differing: [] };
    for (const { usual: problem } of (await client.ask('catalog')).families) {
      for (const { name, input } of (await client.ask('family', { problem })).examples) {
        const { start, steps } = await client.ask('frames', { problem, count: 12 }, input);
        const added = steps.flatMap(({ keyframes }) => keyframes).reduce(applyChange, sceneOf(start));
        const whole = (await client.ask('frames', { problem, from: steps.length, count: 0 }, input)).start;
        if (textOf(added) !== textOf(sceneOf(whole)) || sceneOf(whole, added).ground !== added.ground)
          found.differing.push(`${problem} ${name}`);
        found.compared++;
      }
    }
    client.close();
    return found;
  });
  expect(differing).toEqual([]);
  expect(compared).toBeGreaterThan(10);
});

test('a large case plays to its end, and is shared as a picture but not as a link', async ({ page }) => {
  await visit(page, { p: '20057' });
  await paste(page, sand(301));
  await expect(page.locator('#timeline')).toHaveAttribute('max', '90600');
  await page.locator('#last').click();
  const answer = await page.locator('#answer').textContent();
  expect(Number(answer)).toBeGreaterThan(1e6);
  await expect(page.locator('#series')).toContainText(answer);
  await expect(page.locator('#narration')).toHaveAttribute('aria-busy', 'false');
  await expect(page.locator('#steps-90600 .sentence')).toHaveText(await page.locator('#narration').textContent());
  await expect(page.locator('#steps')).not.toContainText('…');
  await page.getByRole('button', { name: 'Previous move' }).click();
  await expect(page.locator('#timeline')).toHaveValue('90599');
  await expect.poll(() => linkOf(page)).toEqual({ p: '20057' });

  await page.locator('#share').click();
  await expect(page.getByRole('dialog')).toContainText('too large for a link');
  await expect(page.locator('#share-link')).toHaveCount(0);
  await page.locator('#gif-from').fill('90599');
  const [download] = await Promise.all([page.waitForEvent('download'), page.locator('#save-gif').click()]);
  expect(download.suggestedFilename()).toBe('noripan-20057-90599-90600.gif');
});
