// Times a whole check of a right program, from the click to the verdict, with the runtime loaded and the program compiled.

import { CHECKED, pasteCode, textbook, visitCode } from './support/code.js';
import { printRow } from './support/figures.js';
import { expect, test } from './support/fixtures.js';

const GOALS = { cpp: ['C++', 3], javascript: ['JavaScript', 3], python: ['Python', 15] };

/** In the page. */
function timeCheck() {
  const verdict = document.getElementById('verdict');
  const began = performance.now();
  document.getElementById('find').click();
  return new Promise((resolve) => {
    const done = () => verdict.dataset.verdict && resolve((performance.now() - began) / 1000);
    new MutationObserver(done).observe(verdict, { attributes: true });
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
      await expect(verdict).toHaveAttribute('data-verdict', 'AC');
      const [inputs] = (await verdict.textContent()).match(/\d+ inputs/);
      printRow(
        `A full check in the page: ${name}, ${problem}`,
        `${seconds.toFixed(1)} s, ${inputs}`,
        `under ${goal} s`,
        seconds < goal,
      );
    }
  });
}
