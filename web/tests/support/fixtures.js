// The test function, and what users do on the page.

import { test as base, expect } from '@playwright/test';
import { doNotReuse, Profiles } from './profiles.js';

export { expect };

export const test = base.extend({
  baseURL: process.env.SITE_URL,
  /** Where the page's requests may go. */
  siteURL: ({ baseURL }, use) => use(baseURL),
  chromeFlags: [[], { option: true, scope: 'worker' }],
  launchOptions: [
    ({ chromeFlags }, use) => use({ executablePath: process.env.CHROME || undefined, args: chromeFlags }),
    { scope: 'worker' },
  ],
  /** The WebAssembly files to keep compiled. With none, as in a benchmark, each test has a new context. */
  heldModules: [[], { option: true }],
  profiles: [({ browser }, use) => use(new Profiles(browser)), { scope: 'worker' }],
  profile: async (
    {
      profiles,
      heldModules,
      baseURL,
      viewport,
      locale,
      colorScheme,
      reducedMotion,
      deviceScaleFactor,
      isMobile,
      hasTouch,
    },
    use,
  ) => {
    const options = { baseURL, viewport, locale, colorScheme, reducedMotion, deviceScaleFactor, isMobile, hasTouch };
    const profile = heldModules.length > 0 ? await profiles.take(options, heldModules) : undefined;
    await use(profile);
    await profile?.release();
  },
  context: async ({ profile, browser }, use) => {
    const context = profile?.context ?? (await browser.newContext());
    await use(context);
    if (!profile) await context.close();
  },
  // Every test also fails on an uncaught error, a breach of the CSP, or a request to another origin.
  page: async ({ page, siteURL }, use) => {
    const troubles = [];
    page.on('pageerror', (error) => troubles.push(error.stack));
    page.on('console', (message) => /Content Security Policy/.test(message.text()) && troubles.push(message.text()));
    const isOwn = (url) => url.startsWith(siteURL) || /^(blob|data):/.test(url);
    page.on('request', (request) => isOwn(request.url()) || troubles.push(request.url()));
    await use(page);
    expect(troubles).toEqual([]);
  },
});

/** For test.use. Without it, the page has reduced motion: nothing plays by itself, and steps do not move. */
export const MOTION = { reducedMotion: 'no-preference' };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

export const lines = (text) => `${text.replaceAll('/', '\n')}\n`;
/** Won by D, R, U. */
export const MARBLES = lines('5 7/#######/#...#.#/##B.O.#/#R....#/#######');
/** On step 4, piece 4 turns at blue, carries 3 onto red, and they swap on top of 1. It ends on turn 3. */
export const STACKS = lines('4 4/0 1 0 0/0 0 0 0/2 1 1 2/0 0 0 0/2 3 4/1 3 4/3 1 2/3 2 2');
export const THOUSAND_TURNS = lines('4 4/0 0 0 0/0 0 0 2/0 0 2 0/0 0 0 0/2 1 4/3 2 3/3 4 1/2 3 1');

export const linkTo = (keys) => `./#${new URLSearchParams(keys)}`;
export const linkOf = (page) => Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.slice(1)));

/** Opens the page and waits for its first answer. */
export async function visit(page, keys) {
  await page.goto(keys ? linkTo(keys) : './');
  await expect(page.locator('#answer')).not.toBeEmpty();
}

/** The first example needs no engine, but a link does. */
export const visitWithEngine = (page) => visit(page, { p: '13460', i: MARBLES });

/** Pastes through the real clipboard: over the whole text, or where the key puts the caret. */
export async function paste(page, text, key = 'ControlOrMeta+A') {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.locator('#input').press(key);
  await page.keyboard.press('ControlOrMeta+V');
}

/** From here on, time passes on the page only by page.clock.runFor. Call it before the visit. */
export async function stopClock(page) {
  doNotReuse(page.context());
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}
