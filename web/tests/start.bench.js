// Measures the page's start. Nothing here passes or fails on time.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { median, milliseconds, printRow } from './support/figures.js';
import { STACKS, test } from './support/fixtures.js';
import { timeAnswers } from './support/frames.js';
import { BUDGETS, weighFirstLoad } from './support/weight.js';

const ROUNDS = 31;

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
async function visitTwice(page, url, readTime) {
  const times = [];
  while (times.length < 2) {
    await page.goto('about:blank');
    // The browser is busy for a moment with each new tab.
    await page.waitForTimeout(250);
    await page.goto(url, { waitUntil: 'commit' });
    times.push(await page.evaluate(readTime));
  }
  await page.close();
  return times;
}

async function timeVisits(browser, url) {
  const page = await browser.newPage();
  await timeAnswers(page);
  return visitTwice(page, url, () => window.firstAnswer);
}

/** The same, until a case that is pasted as soon as the box exists has its answer. */
async function timeEarlyPastes(browser, url) {
  const page = await browser.newPage();
  await timeAnswers(page);
  await page.addInitScript((text) => {
    window.answered = (async () => {
      await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
      document.getElementById('input')?.select();
      document.execCommand('insertText', false, text);
      for (;;) {
        const time = await window.nextAnswer();
        if (document.getElementById('answer').textContent === '3') return time;
      }
    })();
  }, STACKS);
  return visitTwice(page, url, () => window.answered);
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
      const [empty, board] = [await timeVisits(browser, emptyURL), await timeVisits(browser, baseURL)];
      rounds.push({ empty, board, pasted: await timeEarlyPastes(browser, baseURL) });
    }
  } finally {
    server.kill();
  }
  // In the first round the servers compress their files.
  rounds.shift();
  for (const [index, name] of ['a first visit', 'a later visit'].entries()) {
    const [empty, board, pasted] = ['empty', 'board', 'pasted'].map((which) =>
      median(rounds.map((round) => round[which][index])),
    );
    const against = (time) =>
      `${milliseconds(time)}, ${(time / empty).toFixed(2)}× an empty program's ${milliseconds(empty)}`;
    printRow(`Navigation to the first drawn board, ${name}`, against(board), '1.5×', board <= 1.5 * empty);
    printRow(`Navigation to the answer of a case pasted at once, ${name}`, against(pasted));
  }
});
