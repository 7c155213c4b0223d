// The exported site on a plain static host, under a sub-path.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKED, editor } from './support/code.js';
import { test as base, expect, linkTo, MARBLES } from './support/fixtures.js';
import { hostElsewhere, hostSite } from './support/host.js';
import { breachThePage, breachTheRunner, PAGE_HELD, RUNNER_HELD } from './support/policy.js';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  siteURL: async ({}, use) => {
    const host = await hostSite();
    await use(host.url);
    host.close();
    expect(host.strays).toEqual([]);
  },
});

test('the policies of the page and of the runner hold without headers', async ({ context, siteURL }) => {
  // A page of its own, as the usual one fails a test on any breach.
  const [page, elsewhere] = [await context.newPage(), await hostElsewhere()];
  await page.goto(new URL(linkTo({ p: '13460', i: MARBLES }), siteURL).href);
  await expect(page.locator('#answer')).not.toBeEmpty();
  expect(await page.evaluate(breachTheRunner, elsewhere.url)).toEqual(RUNNER_HELD);
  expect(await page.evaluate(breachThePage, elsewhere.url)).toEqual(PAGE_HELD);
  expect(elsewhere.strays).toEqual([]);

  await page.goto(`${elsewhere.url}in-reach`);
  elsewhere.close();
  expect(elsewhere.strays).toContain('/in-reach');
});

test('every view, every language and the GIF find their files', async ({ page, siteURL }) => {
  test.setTimeout(480_000);
  await page.goto(new URL(linkTo({ p: '13460', i: MARBLES, view: 'code' }), siteURL).href);
  await expect(editor(page)).toBeVisible();
  for (const [name, source] of Object.entries({
    'main.cpp': '#include <cstdio>\nint main() { std::puts("ran main.cpp"); }',
    'main.py': 'print("ran main.py")',
    'main.js': 'console.log("ran main.js");',
  })) {
    await page.locator('#code-file').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(source) });
    await expect(editor(page)).toContainText(name);
    await page.locator('#code-run').click();
    await expect(page.locator('.own-run')).toContainText(`ran ${name}`, CHECKED);
  }
  for (const view of ['play', 'edit', 'search', 'watch']) {
    await page.locator(`#view-${view}`).click();
    await expect(page.locator('body')).toHaveAttribute('data-view', view);
  }
  await page.locator('#share').click();
  await Promise.all([page.waitForEvent('download'), page.locator('#save-gif').click()]);
});

test('the site carries the licences of what it ships', () => {
  const read = (name) => readFileSync(join(process.env.SITE, name), 'utf8');
  expect(read('licences.txt')).toMatch(/The Go Authors.*safejs.*Apache License.*noripan.*MIT License/s);
  const { dependencies } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
  const { esbuild: _onlyBundles, ...shipped } = dependencies;
  const listed = read('packages/licences.txt').match(/(?<=^===== )\S+ \S+(?= =====$)/gm);
  expect(listed).toEqual(expect.arrayContaining(Object.entries(shipped).map((pair) => pair.join(' '))));
});
