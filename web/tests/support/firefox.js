// A page in the system's Firefox, on a plain static host. Playwright drives only its own build, so Puppeteer does this.

import { mkdirSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { test as base, expect, linkTo } from './fixtures.js';
import { hostSite } from './host.js';

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  firefox: async ({}, use, testInfo) => {
    base.skip(!process.env.FIREFOX && !process.env.CI, 'Firefox is not installed');
    expect(process.env.FIREFOX, 'CI needs Firefox').toBeTruthy();
    const downloads = testInfo.outputPath('downloads');
    mkdirSync(downloads, { recursive: true });
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: process.env.FIREFOX,
      defaultViewport: { width: 1440, height: 900 },
      timeout: 120_000,
      extraPrefsFirefox: {
        'browser.download.dir': downloads,
        'browser.download.folderList': 2,
        'intl.accept_languages': 'en-US',
        // The tests use addresses alone, and Firefox's own services stay out of reach.
        'network.dns.disabled': true,
      },
    });
    const host = await hostSite();
    try {
      const page = await browser.newPage();
      const errors = [];
      page.on('pageerror', (error) => errors.push(error.message));
      page.setDefaultTimeout(120_000);
      await use({ page, downloads, errors, ...userOf(page, host.url) });
      expect({ errors, strays: host.strays }).toEqual({ errors: [], strays: [] });
    } finally {
      await browser.close();
      host.close();
    }
  },
});

function userOf(page, url) {
  /** Returns an expectation that waits for a property of an element. */
  const soon = (selector, property = 'textContent', options = {}) => {
    const read = ([css, key]) => {
      const node = document.querySelector(css);
      return node?.[key] ?? node?.getAttribute(key) ?? '';
    };
    return expect.poll(() => page.evaluate(read, [selector, property]), options);
  };
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const shortcut = async (key) => {
    const modifier = process.platform === 'darwin' ? 'Meta' : 'Control';
    await page.keyboard.down(modifier);
    await press(key);
    await page.keyboard.up(modifier);
  };
  return {
    soon,
    press,
    click: (selector) => page.locator(selector).click(),
    async visit(keys) {
      await page.goto(new URL(linkTo(keys), url).href);
      await soon('#answer').not.toBe('');
    },
    /** Pastes over the whole of a box, through the real clipboard. */
    async paste(selector, text) {
      await (await page.waitForSelector(selector, { visible: true })).click();
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await shortcut('a');
      await shortcut('v');
    },
  };
}
