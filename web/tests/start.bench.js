// Measures the page's start. Nothing here passes or fails on time.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { median, milliseconds, printRow } from './support/figures.js';
import { test } from './support/fixtures.js';
import { timeAnswers } from './support/frames.js';
import { BUDGETS, weighFirstLoad } from './support/weight.js';

const ROUNDS = 11;

/** Built and served as the real site is. */
function serveEmptyProgram(site) {
  const source = fileURLToPath(new URL('support/empty', import.meta.url));
  const env = { ...process.env, GOOS: 'js', GOARCH: 'wasm' };
  mkdirSync(site, { recursive: true });
  execFileSync('go', ['build', '-trimpath', '-ldflags=-s -w', '-o', join(site, 'empty.wasm')], { cwd: source, env });
  copyFileSync(join(source, 'index.html'), join(site, 'index.html'));
  copyFileSync(join(process.env.SITE, 'wasm_exec.js'), join(site, 'wasm_exec.js'));
  return spawn(join(dirname(process.env.SITE), 'noripan.exe'), ['-addr', '127.0.0.1:0', '-site', site]);
}

/** Returns the times of a first visit, with nothing cached, and of a second. */
async function timeVisits(browser, url) {
  const page = await browser.newPage();
  await timeAnswers(page);
  const times = [];
  while (times.length < 2) {
    await page.goto('about:blank');
    // The browser is busy for a moment with each new tab.
    await page.waitForTimeout(250);
    await page.goto(url, { waitUntil: 'commit' });
    times.push(await page.evaluate(() => window.firstAnswer));
  }
  await page.close();
  return times;
}

test('the first download', async ({ page }) => {
  const kilobytes = (bytes) => `${Math.round(bytes / 1000)} kB`;
  for (const [part, size] of Object.entries(await weighFirstLoad(page))) {
    printRow(`First download, gzipped: the ${part}`, kilobytes(size), kilobytes(BUDGETS[part]), size < BUDGETS[part]);
  }
});

test('navigation to the first drawn board', async ({ browser, baseURL }, info) => {
  const server = serveEmptyProgram(info.outputPath('site'));
  const rounds = [];
  try {
    const [emptyURL] = await once(createInterface(server.stdout), 'line');
    while (rounds.length <= ROUNDS) {
      rounds.push({ empty: await timeVisits(browser, emptyURL), ours: await timeVisits(browser, baseURL) });
    }
  } finally {
    server.kill();
  }
  // In the first round the servers compress their files.
  rounds.shift();
  for (const [index, name] of ['a first visit', 'a later visit'].entries()) {
    const [ours, empty] = ['ours', 'empty'].map((which) => median(rounds.map((round) => round[which][index])));
    const measured = `${milliseconds(ours)}, ${(ours / empty).toFixed(2)}× an empty program's ${milliseconds(empty)}`;
    printRow(`Navigation to the first drawn board, ${name}`, measured, '1.5×', ours <= 1.5 * empty);
  }
});
