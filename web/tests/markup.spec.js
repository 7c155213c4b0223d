// Markup from a user stays text, wherever it comes in.

import { editor, find, pasteCode, visitCode } from './support/code.js';
import { test as base, expect, linkTo, MARBLES, paste, visit } from './support/fixtures.js';

/** It has no space, so that it stays one word. */
const MARKUP = '<u/planted>';

const test = base.extend({
  page: async ({ page }, use) => {
    // An error fails the test, even if the element is gone a moment later.
    await page.addInitScript(() => {
      const watch = () => {
        if (document.querySelector('[planted]')) throw new Error('markup became an element');
      };
      new MutationObserver(watch).observe(document, { childList: true, subtree: true });
    });
    await use(page);
  },
});

const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test('in the input and in the names of files', async ({ page }) => {
  await visit(page);
  await paste(page, `${MARKUP}\n${MARBLES.replace('O', '?')}${MARKUP}`);
  await expect(page.locator('#error')).toContainText('is not a cell');
  await page.locator('#file').setInputFiles([file('<u planted>.in', MARBLES), file('<i planted>.in', '1 2 3')]);
  await expect(page.locator('#cases')).toContainText('<u planted>.in');
  await expect(page.locator('#error')).toContainText('<i planted>.in');
});

test('in every key of a link', async ({ page }) => {
  test.slow();
  const sound = { p: '13460', i: MARBLES };
  for (const key of ['p', 'i', 's', 'v', 'view', 'm', 'x', 'got']) {
    await page.goto('about:blank');
    await page.goto(linkTo({ ...sound, [key]: MARKUP }));
    await expect(page.locator(key === 'i' ? '#error' : '#answer')).not.toBeEmpty();
    await expect(page.locator('body')).toHaveAttribute(
      'data-view',
      { m: 'play', x: 'mistake', got: 'mistake' }[key] ?? 'watch',
    );
  }
  await expect(page.locator('main')).toContainText(MARKUP);
});

test("in a program's source, name, output and errors", async ({ page }) => {
  await visitCode(page, { p: '13460', i: MARBLES });
  await page.locator('#code-file').setInputFiles(file('<u planted>.js', '\0\x01\x02'));
  await expect(page.locator('#toasts')).toContainText('<u planted>.js');
  for (const [source, verdict] of [
    [`console.log("${MARKUP}"); console.error("@tilt ${MARKUP}");`, 'WA'],
    [`console.log(1); throw new Error("${MARKUP}");`, 'RE'],
  ]) {
    await pasteCode(page, source);
    await expect(editor(page)).toContainText(MARKUP);
    expect((await find(page))[0]).toBe(verdict);
    await expect(page.locator('#code-result')).toContainText(MARKUP);
  }
});
