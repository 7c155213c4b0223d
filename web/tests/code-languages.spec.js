// Whole checks on the real runtimes. A language's steps share a page, so that its runtime is loaded once.

import { CHECKED, check, codeOf, editor, pasteCode, textbook, visitCode } from './support/code.js';
import { expect, linkOf, MARBLES, paste, test } from './support/fixtures.js';

const LANGUAGES = {
  cpp: {
    fault: ['>= 4', '== 4'],
    mistake: 'exactly-four',
    traced: (statement) => [
      ['#include <vector>', '#include <cstdio>\n#include <vector>'],
      [
        'movePiece(i);',
        `movePiece(i);
        int r = pieces[i].r, c = pieces[i].c, dir[10];
        for (int j = 0; j < k; j++) dir[j] = pieces[j].d;
        ${statement}`,
      ],
    ],
    endless: '#include <cstdio>\nint main() {\n  for (volatile int i = 0;;) i = 0;\n}\n',
    broken: '#include <cstdio>\nint main() {\n  int n = ;\n}\n',
    outOfBounds: '#include <cstdio>\nint a[3], n;\nint main() {\n  scanf("%d", &n);\n  printf("%d", a[n]);\n}\n',
    crash: /out of bounds/,
    bottomless: '#include <cstdio>\nvolatile int n;\nvoid f() {\n  f();\n  n = n + 1;\n}\nint main() { f(); }\n',
  },
  python: {
    fault: ['        pieces[i][2] = d\n', '        pieces[i][2] = d\n        return\n'],
    mistake: 'bounce-does-not-move',
    traced: (statement) => [
      ['# Look after every move', `import sys; direction = [one[2] for one in pieces]; ${statement}  #`],
    ],
    broken: 'import sys\nn = 1\nif n = 2:\n    print(n)\n',
    outOfBounds: 'import sys\na = [0] * 3\nn = int(input().split()[0])\n\nprint(a[n])\n',
    crash: /IndexError/,
  },
  javascript: {
    fault: ['turn <= LIMIT', 'turn < LIMIT'],
    mistake: 'limit-999',
    broken: 'const n = 1;\nconsole.log(n);\nconst = 2;\n',
    outOfBounds: 'const a = [[0]];\nconst n = 4;\n\n\nconsole.log(a[n][0]);\n',
    crash: /TypeError/,
    bottomless: 'const f = () => 1 + f();\nconsole.log(f());\n',
  },
};

for (const [language, programs] of Object.entries(LANGUAGES)) {
  test(`${language} is judged`, async ({ page }) => {
    test.setTimeout(3 * CHECKED.timeout);
    const [verdict, result] = [page.locator('#verdict'), page.locator('#code-result')];
    const markedLine = page.locator('#code-editor .fault-line').first();
    await visitCode(page, { p: '17837' });

    await test.step('a faulty program is caught, shrunk and named', async () => {
      expect(await check(page, textbook(17837, language, programs.fault))).toEqual(['WA', programs.mistake]);
      await expect(page.locator('#code-language')).toHaveValue(language);
      const input = `${await result.locator('.case-input').textContent()}\n`;
      expect(input).toMatch(/^[45] [45]\n/);
      await expect(page.locator('#input')).toHaveValue(input);
      await expect(page.locator('#answer')).toHaveText(await result.locator('.expected').textContent());
      await expect(result.locator('.got')).not.toHaveText(await result.locator('.expected').textContent());
      await expect(page.locator('.code-card')).toBeVisible();
      await expect.poll(() => linkOf(page)).toMatchObject({ view: 'code', i: input, x: programs.mistake });
    });

    await test.step('the right program passes, and the counterexample is fixed', async () => {
      expect(await check(page, textbook(17837, language))).toEqual(['AC', '']);
      await expect(result.locator('.standing')).toHaveText(['Fixed']);
      await expect(verdict).toContainText(/Failures: [1-9]\d* last time, 0 now/);
      await expect(page.locator('.code-card')).toBeHidden();
    });

    // JavaScript's is run with the rest of the trace's tests.
    if (programs.traced) {
      await test.step('the offered print statement makes a trace', async () => {
        const trace = page.locator('.mistake-panel.trace');
        await page.locator('#code-tab-trace').click();
        await pasteCode(page, textbook(17837, language, ...programs.traced(await trace.locator('pre').textContent())));
        await trace.getByRole('button', { name: 'Run and compare' }).click();
        await expect(trace.getByRole('status')).toHaveText('Every line follows the rules.', CHECKED);
      });
    }

    await test.step('a syntax error is located', async () => {
      expect(await check(page, programs.broken)).toEqual(['CE', '']);
      await expect(markedLine).toHaveText(programs.broken.split('\n')[2]);
      await result
        .getByRole('button', { name: /^Line 3/ })
        .first()
        .click();
      await expect(editor(page)).toBeFocused();
    });

    await test.step('an index out of range is located', async () => {
      expect(await check(page, programs.outOfBounds)).toEqual(['RE', '']);
      await expect(markedLine).toHaveText(programs.outOfBounds.split('\n')[4]);
      await expect(result.locator('.reason').first()).toHaveText(programs.crash);
    });

    // Python has a limit of its own, and raises an error there.
    if (programs.bottomless) {
      await test.step('endless recursion is a runtime error', async () => {
        expect(await check(page, programs.bottomless)).toEqual(['RE', '']);
        await expect(result.locator('.reason').first()).toContainText('the recursion never ends');
      });
    }

    // The other languages have long limits. Their runners' tests stop a loop, and from there on all are treated alike.
    if (programs.endless) {
      await test.step('an endless loop is stopped by the time limit', async () => {
        expect(await check(page, programs.endless)).toEqual(['TLE', '']);
        expect(await codeOf(page)).toBe(programs.endless);
      });
    }
  });
}

test('Stop ends a run that would not end and shows its input, and the next one works', async ({ page }) => {
  const stuck = '3 5\n#####\n#ORB#\n#####\n';
  await visitCode(page, { p: '13460' });
  await paste(page, MARBLES + stuck);
  await expect(page.locator('#case-tally')).toContainText('2 in all');
  await pasteCode(
    page,
    'const input = require("fs").readFileSync(0, "utf8");\nwhile (input.includes("ORB")) {}\nconsole.log(3);',
  );
  await page.locator('#find').click();
  await expect(page.locator('.code-banner')).toContainText(/One input has taken \d+ s of the 8 s allowed/);
  await page.locator('#code-stop').click();
  await expect(page.locator('#verdict')).toHaveAttribute('data-verdict', 'UNJUDGED');
  await expect(page.locator('#verdict')).toContainText('Stopped');
  await expect(page.locator('.case-input')).toHaveText(stuck);
  await expect(page.locator('#input')).toHaveValue(stuck);
  await expect(page.locator('.standing')).toHaveCount(0);
  await expect(page.locator('#find')).toBeFocused();
  expect(await check(page, 'console.log(-1);')).toEqual(['WA', '']);
  await expect(page.locator('.hints')).toContainText('The output was the same for every input');
  await expect(page.locator('.hints')).not.toContainText('Is this a program for');
});
