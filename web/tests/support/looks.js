// The looks that every view is checked in.

import AxeBuilder from '@axe-core/playwright';
import { expect, PHONE, test } from './fixtures.js';

const LOOKS = {
  'English, light, desktop': {},
  'Korean, dark, desktop': { locale: 'ko-KR', colorScheme: 'dark' },
  'Korean, light, phone': { ...PHONE, locale: 'ko-KR' },
  'English, dark, phone': { ...PHONE, colorScheme: 'dark' },
};

/** Declares the same tests once for each look. */
export function inEveryLook(declare) {
  for (const [name, options] of Object.entries(LOOKS)) {
    test.describe(name, () => {
      test.use(options);
      declare(options);
    });
  }
}

export async function expectNoViolation(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`)).toEqual([]);
}
