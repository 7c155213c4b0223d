// Measures pasting and playing. Nothing here passes or fails on time.

import { median, milliseconds, printRow } from './support/figures.js';
import { expect, paste, STACKS, test, visit } from './support/fixtures.js';
import { timeAnswers, watchEngineMemory, watchLongTasks } from './support/frames.js';

/** The most that the judge allows: 10 pieces on 12×12, until turn 1000. */
const LONGEST_GAME = `12 10
0 0 0 0 0 0 0 0 2 0 2 0
0 0 0 0 0 0 0 0 0 0 0 0
0 0 0 0 0 0 0 0 0 0 0 0
0 0 0 0 0 0 0 0 0 0 0 0
0 0 0 0 0 0 0 0 0 0 0 2
0 0 0 0 0 0 0 0 0 1 0 0
0 0 0 0 0 0 0 0 0 2 0 0
0 0 0 0 0 0 0 0 2 0 0 0
0 0 0 0 0 0 0 0 0 0 0 2
2 0 0 0 0 0 0 0 0 0 2 0
0 0 0 0 0 0 0 0 0 0 0 0
0 0 0 2 0 2 0 0 0 0 0 0
3 8 3
3 9 4
2 9 2
6 9 3
7 4 4
9 4 4
12 12 1
5 5 1
1 9 4
1 2 3
`;
const SMALLEST_EXAMPLE = '3 8\n########\n#B.R.O.#\n########\n';

const describeTasks = (tasks) =>
  tasks.length === 0
    ? 'no task over 50 ms'
    : `${tasks.length} over 50 ms, the longest ${milliseconds(Math.max(...tasks))}`;

test.beforeEach(({ page }) => timeAnswers(page));

test('paste to first frame', async ({ page }) => {
  await visit(page);
  await page.evaluate(() => {
    const time = ({ timeStamp }) => {
      window.took = window.nextAnswer().then((painted) => painted - timeStamp);
    };
    window.addEventListener('paste', time, true);
  });
  const times = [[], []];
  for (let round = 0; round < 15; round++) {
    for (const [index, text] of [SMALLEST_EXAMPLE, LONGEST_GAME].entries()) {
      await page.waitForTimeout(300);
      await paste(page, text);
      times[index].push(await page.evaluate(() => window.took));
    }
  }
  await expect(page.locator('#answer')).toHaveText('1000');
  const [smallest, longest] = times.map(median);
  const measured = `${milliseconds(longest)}, ${(longest / smallest).toFixed(2)}× the smallest example's ${milliseconds(smallest)}`;
  printRow('Paste to first frame, a 1000-turn game', measured, '2× and 50 ms', longest <= 2 * smallest && longest < 50);
  printRow('The same, the first time on a page', milliseconds(times[1][0]));
});

test('playing and scrubbing', async ({ page }) => {
  await visit(page, { p: '17837', i: LONGEST_GAME, s: 0 });
  await expect(page.locator('#series')).not.toBeEmpty();
  const longTasks = await watchLongTasks(page);
  await page.locator('#play').click();
  for (const speed of ['1', '8', '50', '1000']) {
    await page.locator('#speed').selectOption(speed);
    await page.waitForTimeout(1500);
  }
  expect(Number(await page.locator('#timeline').inputValue())).toBeGreaterThan(1000);

  // The sentence changes in the same task that draws its step.
  const lags = await page.evaluateHandle(() => {
    const seen = [];
    let movedAt;
    const moved = () => {
      movedAt ??= performance.now();
    };
    window.addEventListener('input', moved, true);
    new MutationObserver(() => {
      if (movedAt) seen.push(performance.now() - movedAt);
      movedAt = undefined;
    }).observe(document.getElementById('narration'), { childList: true });
    return seen;
  });
  const { x, y, width } = await page.locator('#timeline').boundingBox();
  await page.mouse.move(x + 10, y + 20);
  await page.mouse.down();
  for (const share of [0.99, 0.02, 0.7, 0.3]) await page.mouse.move(x + width * share, y + 20, { steps: 60 });
  await page.mouse.up();

  const tasks = await longTasks();
  printRow(
    'Playing that game at four speeds, and scrubbing it',
    describeTasks(tasks),
    'none over 50 ms',
    !tasks.length,
  );
  printRow('How far the board lags while scrubbing', milliseconds(median(await lags.jsonValue())));
});

test('memory over 500 pastes', async ({ page, context }) => {
  await visit(page);
  const devtools = await context.newCDPSession(page);
  const engineMegabytes = await watchEngineMemory(page);

  async function megabytesAfter(pastes) {
    await page.evaluate(
      async ({ count, texts }) => {
        const box = document.getElementById('input');
        for (let i = 0; i < count; i++) {
          const shown = window.nextAnswer();
          box.value = texts[i % texts.length];
          box.dispatchEvent(new InputEvent('input', { inputType: 'insertFromPaste' }));
          await shown;
        }
      },
      { count: pastes, texts: [STACKS, LONGEST_GAME] },
    );
    await expect(page.locator('#series')).not.toBeEmpty();
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, embedderHeapUsedSize } = await devtools.send('Runtime.getHeapUsage');
    return {
      page: (usedSize + embedderHeapUsedSize) / 1e6,
      engine: await engineMegabytes(),
    };
  }
  const [early, late] = [await megabytesAfter(100), await megabytesAfter(400)];
  const parts = ['page', 'engine'];
  const measured = parts.map((part) => `${part} ${early[part].toFixed(1)} and ${late[part].toFixed(1)} MB`);
  const isFlat = parts.every((part) => late[part] - early[part] < 1);
  printRow('Memory after 100 pastes and after 500', measured.join('; '), 'each grows under 1 MB', isFlat);
});

test('pasting at both limits', async ({ page }) => {
  await visit(page);
  const longTasks = await watchLongTasks(page);
  const began = Date.now();
  await paste(page, `${'note '.repeat(70)}\n${STACKS}`.repeat(5000));
  await expect(page.locator('#case-tally')).toContainText('5000 in all');
  const took = Date.now() - began;
  printRow(
    'Pasting 5,000 cases in 2 MB',
    `${milliseconds(took)}; of the page's tasks, ${describeTasks(await longTasks())}`,
  );
});
