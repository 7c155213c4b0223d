import { expect, MARBLES, STACKS, test, visit } from './support/fixtures.js';
import { expectNoViolation, inEveryLook } from './support/looks.js';
import { sourceFiles, WEB } from './support/sources.js';

inEveryLook((options) => {
  test('axe finds nothing', async ({ page }) => {
    await visit(page, { p: '13460', i: MARBLES, s: 2 });
    await expect(page.locator('html')).toHaveAttribute('lang', options.locale ? 'ko' : 'en');
    await expect(page.locator('#narration')).toHaveAttribute('aria-live', 'polite');
    await expectNoViolation(page);

    await page.locator('#input').fill(`${STACKS}답: 9\n${MARBLES.toLowerCase()}답: 3\n3 5\n#?#`);
    await expect(page.locator('#cases').getByRole('option')).toHaveCount(3);
    await page.locator('#timeline').fill('4');
    await expect(page.locator('body')).not.toHaveClass(/parsing/);
    await expectNoViolation(page);

    await page.locator('#share').click();
    await expect(page.locator('#save-gif')).toBeVisible();
    await expectNoViolation(page);
    await page.keyboard.press('Escape');

    await page.locator('#rules').click();
    await expectNoViolation(page);
  });
});

test('switching the language rewords everything, and keeps the step', async ({ page }) => {
  await visit(page, { p: '17837', i: STACKS, s: 4 });
  await page.locator('#language', { hasText: 'KO' }).click();
  await expect(page.locator('#language')).toHaveText('EN');
  await expect(page.locator('#narration')).toContainText('1턴: 4번 말이');
  await expect(page.locator('#timeline')).toHaveValue('4');
  await expect(page.locator('main')).toHaveText(/^[^a-z]*$/, { useInnerText: true });
});

test('every phrase has both languages, with the same blanks', async () => {
  const blanks = (text) => (text.match(/\{\w+\}/g) ?? []).sort();
  const books = sourceFiles()
    .filter((name) => name.endsWith('/phrases.js'))
    .map((name) => new URL(name, WEB));
  expect(books.length).toBeGreaterThan(1);
  for (const book of books) {
    for (const [english, korean] of Object.values((await import(book)).PHRASES)) {
      expect(english + korean).toMatch(/[가-힣]/);
      expect(blanks(korean)).toEqual(blanks(english));
    }
  }
});
