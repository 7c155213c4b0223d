// Times a whole check of a right program, from the click to the verdict, with the runtime loaded and the program compiled.

import { CHECKED, pasteCode, textbook, visitCode } from './support/code.js';
import { printRow } from './support/figures.js';
import { expect, test } from './support/fixtures.js';

const GOALS = { cpp: ['C++', 3], javascript: ['JavaScript', 3], python: ['Python', 15] };

/** In the page. The stage of the heaviest inputs is not timed. */
function timeCheck() {
  const verdict = document.getElementById('verdict');
  const began = performance.now();
  document.getElementById('find').click();
  return new Promise((resolve) => {
    const isOver = () => verdict.dataset.verdict || /running the heaviest/i.test(verdict.textContent);
    const done = () => isOver() && resolve((performance.now() - began) / 1000);
    new MutationObserver(done).observe(verdict, { attributes: true, childList: true, subtree: true });
  });
}

for (const [language, [name, goal]] of Object.entries(GOALS)) {
  test(`a full check in ${name}`, async ({ page }) => {
    test.setTimeout(CHECKED.timeout);
    const verdict = page.locator('#verdict');
    for (const problem of ['13460', '17837']) {
      await visitCode(page, { p: problem });
      await expect(page.locator('#problem')).toHaveValue(problem);
      await pasteCode(page, textbook(problem, language));
      await page.locator('#code-run').click();
      await expect(verdict).toContainText('Right on this case', CHECKED);
      const seconds = await page.evaluate(timeCheck);
      await expect(verdict).toHaveAttribute('data-verdict', 'AC', CHECKED);
      printRow(
        `A check in the page: ${name}, ${problem}`,
        `${seconds.toFixed(1)} s`,
        `under ${goal} s`,
        seconds < goal,
      );
    }
  });
}

test('a check of every Python solution', async ({ page }) => {
  const goal = 20;
  await visitCode(page, { p: '13460' });
  const problems = await page.locator('#problem option').evaluateAll((all) => all.map(({ value }) => value));
  const times = [];
  for (const problem of problems) {
    await page.goto('about:blank');
    await visitCode(page, { p: problem });
    await page.locator('#code-language').selectOption('python');
    await page.locator('#code-solution').click();
    await expect(page.locator('#code-solution')).toHaveText('Back to my code');
    await page.locator('#code-run').click();
    await expect(page.locator('#verdict')).toContainText('Right on this case', CHECKED);
    times.push({ problem, seconds: await page.evaluate(timeCheck) });
    await expect(page.locator('#verdict')).toContainText(/running the heaviest|No counterexample/i);
  }
  times.sort((a, b) => b.seconds - a.seconds);
  const slowest = times.slice(0, 3).map(({ problem, seconds }) => `${problem} ${seconds.toFixed(1)} s`);
  printRow(
    'A check in the page: Python, the slowest problems',
    slowest.join(', '),
    `${goal} s`,
    times[0].seconds < goal,
  );
});
