// A smoke test in Safari's engine. Chromium's tests go into the details.

import { BOTH_FALL_WINS, CHECKED, textbook } from './support/code.js';
import { expect, MARBLES, STACKS } from './support/fixtures.js';
import { PATIENT_MS, runInPage } from './support/runner.js';
import { test } from './support/webkit.js';

test.describe.configure({ timeout: 480_000 });

async function watchPasteAndCheck({ visit, evaluate, paste, click, soon }) {
  await visit({ p: '13460', i: MARBLES });
  await soon('#answer').toBe('3');
  const countColours = () => {
    const board = document.querySelector('#board');
    return new Set(new Uint32Array(board.getContext('2d').getImageData(0, 0, board.width, board.height).data.buffer))
      .size;
  };
  await expect.poll(() => evaluate(countColours)).toBeGreaterThan(10);

  await paste('#input', STACKS);
  await soon('#problem', 'value').toBe('17837');
  await soon('#timeline', 'max').toBe('11');

  await visit({ p: '13460', i: MARBLES, view: 'code' });
  await paste('#code-editor >>> .cm-content', textbook(13460, 'javascript', BOTH_FALL_WINS));
  await click('#find');
  await soon('#verdict', 'data-verdict', CHECKED).toBe('WA');
  await soon('#verdict', 'data-mistakes').toBe('both-fall-wins');
}

async function runEveryLanguage({ evaluate }) {
  const run = (language, source) => evaluate(runInPage, { language, source, inputs: ['7'], timeLimitMs: PATIENT_MS });
  for (const [language, source, expected] of [
    ['javascript', 'console.log(1);\nconsole.lg(2);', { ending: 'crashed', stdout: '1\n', line: 2 }],
    ['javascript', '\nconst f = (n) => 1 + f(n);\nf(1);', { ending: 'not-run', line: 2 }],
    ['javascript', 'new URL("a:b");', { ending: 'not-run' }],
    ['python', 'print(input())\n[][0]', { ending: 'crashed', stdout: '7\n', line: 2 }],
    ['cpp', '#include <cstdio>\nint main() { std::putchar(std::getchar()); }', { ending: 'exited', stdout: '7' }],
  ]) {
    expect.soft(await run(language, source), source).toMatchObject({ results: [expected] });
  }
}

// One test, as starting the browser and the engine takes seconds.
test('the main flows work in WebKit', async ({ webkit }) => {
  await test.step('the first board, a paste and a check of JavaScript', () => watchPasteAndCheck(webkit));
  await test.step('every language runs', () => runEveryLanguage(webkit));
});
