// Measures each kit problem on its largest and slowest inputs. PROBLEMS=20057,17144 measures only those.

import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { milliseconds, printRow } from './support/figures.js';
import { expect, paste, test, visit } from './support/fixtures.js';
import { timeAnswers, watchEngineMemory, watchLongTasks } from './support/frames.js';

const GOALS = { firstFrame: 1000, seek: 200, task: 50, megabytes: 256 };
/** Mostly backwards, as that plays the game again. */
const SEEKS = [1, 0.9, 0.5, 0.97, 0.75, 0.1];

async function timeFirstFrame(page, input) {
  await page.locator('#input').fill('');
  await expect(page.locator('#answer')).toBeEmpty();
  await page.evaluate(() => {
    const time = ({ timeStamp }) => {
      window.took = window.nextAnswer().then((painted) => painted - timeStamp);
    };
    window.addEventListener('paste', time, { capture: true, once: true });
  });
  await paste(page, input);
  return page.evaluate(() => window.took);
}

const timeSeek = (page, share) =>
  page.locator('#timeline').evaluate(async (slider, part) => {
    const nextFrame = () => new Promise(requestAnimationFrame);
    const began = performance.now();
    slider.value = Math.round(slider.max * part);
    slider.dispatchEvent(new Event('input'));
    do await nextFrame();
    while (document.getElementById('narration').ariaBusy === 'true');
    return performance.now() - began;
  }, share);

async function longestTaskWhilePlaying(page) {
  const longTasks = await watchLongTasks(page);
  for (const speed of ['1', '8', '1000']) {
    await page.locator('#speed').selectOption(speed);
    if ((await page.locator('#play').getAttribute('aria-label')) === 'Play') await page.locator('#play').click();
    await page.waitForTimeout(600);
  }
  const tasks = await longTasks();
  await page.locator('#speed').selectOption('1');
  return Math.max(0, ...tasks);
}

async function measure(page, problem, cases) {
  await page.goto('about:blank');
  await visit(page, { p: problem });
  const engineMegabytes = await watchEngineMemory(page);
  const worst = { firstFrame: 0, seek: 0, task: 0 };
  for (const { file } of cases) {
    worst.firstFrame = Math.max(worst.firstFrame, await timeFirstFrame(page, readFileSync(file, 'utf8')));
    await expect(page.locator('#problem')).toHaveValue(problem);
    // The dialog opens once the outline has come, which a seek would otherwise wait for.
    await page.locator('#counter').click();
    await page.getByRole('dialog').press('Escape');
    for (const share of SEEKS) worst.seek = Math.max(worst.seek, await timeSeek(page, share));
    worst.task = Math.max(worst.task, await longestTaskWhilePlaying(page));
  }
  return { ...worst, megabytes: await engineMegabytes() };
}

test('the heaviest inputs', async ({ page }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  const command = ['run', './engine/internal/tools/bench', 'heaviest', outputDir, process.env.PROBLEMS ?? ''];
  const all = JSON.parse(execFileSync('go', command, { cwd: new URL('../..', import.meta.url) }));
  await timeAnswers(page);
  for (const problem of new Set(all.map((each) => each.problem))) {
    const cases = all.filter((each) => each.problem === problem);
    const [{ answer, allowed }] = cases.toSorted((a, b) => b.answer / b.allowed - a.answer / a.allowed);
    const worst = await measure(page, problem, cases);
    const { firstFrame, seek, task, megabytes } = worst;
    printRow(
      `${problem}, heaviest inputs`,
      `answer ${milliseconds(answer / 1e6)}, first frame ${milliseconds(firstFrame)}, seek ${milliseconds(seek)}, ` +
        `${task ? `task ${milliseconds(task)}` : 'no long task'}, engine ${Math.round(megabytes)} MB`,
      `${milliseconds(allowed / 1e6)}, 1 s, 200 ms, 50 ms, 256 MB`,
      answer <= allowed && Object.entries(GOALS).every(([name, goal]) => worst[name] <= goal),
    );
  }
});
