// The looks that every view is checked in.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, PHONE, test } from './fixtures.js';

// AxeBuilder would load axe twice and open another page for every look at this one.
const besideBuilder = createRequire(createRequire(import.meta.url).resolve('@axe-core/playwright'));
const AXE = readFileSync(besideBuilder.resolve('axe-core/axe.min.js'), 'utf8');

/** The layout is the same, with a ninth of the pixels to draw. */
const COARSE_PHONE = { ...PHONE, deviceScaleFactor: 1 };

const LOOKS = {
  'English, light, desktop': {},
  'Korean, dark, desktop': { locale: 'ko-KR', colorScheme: 'dark' },
  'Korean, light, phone': { ...COARSE_PHONE, locale: 'ko-KR' },
  'English, dark, phone': { ...COARSE_PHONE, colorScheme: 'dark' },
};

/** Declares the same tests once for each look. */
export function inEveryLook(declare) {
  for (const [name, options] of Object.entries(LOOKS)) {
    test.describe(name, () => {
      test.use({ ...options, reducedMotion: 'reduce' });
      declare(options);
    });
  }
}

/**
 * The same looks for a test whose steps are slow: it is declared once for each device. Its `inBothLooks` does a check,
 * and again with the other language and colours.
 */
export function onEveryDevice(declare) {
  const inBothLooks = async (page, check) => {
    for (const colorScheme of ['dark', 'light']) {
      await check();
      const before = await page.locator('html').getAttribute('lang');
      await page.emulateMedia({ colorScheme });
      // A real click would scroll the page.
      await page.locator('#language').dispatchEvent('click');
      await expect(page.locator('html')).not.toHaveAttribute('lang', before);
    }
  };
  for (const [name, look] of Object.entries({ desktop: 'English, light, desktop', phone: 'Korean, light, phone' })) {
    test.describe(name, () => {
      test.use(LOOKS[look]);
      declare(inBothLooks);
    });
  }
}

export async function expectNoViolation(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(`${AXE};0`);
  const found = await page.evaluate(async () => {
    // The only frames are the runner's, which are hidden.
    const { violations } = await window.axe.run({ iframes: false, resultTypes: ['violations'] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
  });
  expect(found).toEqual([]);
}
