// What the page does while the npm packages are on their way, and without them.

import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { editor } from './support/code.js';
import { expect, linkTo, MARBLES, test, visit } from './support/fixtures.js';
import { PATIENT_MS, runInPage } from './support/runner.js';

const STATUS = '**/packages/status.json';
const answerWith = (page, state) =>
  page.route(STATUS, (route) => route.fulfill({ json: { state, detail: '', sizes: {} } }));

test('the editor arrives when the installation ends', async ({ page }) => {
  await answerWith(page, 'installing');
  await visit(page, { p: '13460', i: MARBLES, view: 'code' });
  for (let polls = 0; polls < 2; polls++) await page.waitForResponse(STATUS);
  await expect(editor(page)).toHaveCount(0);
  await page.unroute(STATUS);
  await expect(editor(page)).toBeVisible();
});

test('without them a feature says what to do, and can be tried again', async ({ page }) => {
  await visit(page, { p: '13460', i: MARBLES });
  await page.locator('#share').click();
  for (const [arrange, advice] of [
    [() => answerWith(page, 'missing'), 'Node.js 20 or later, with npm'],
    [() => answerWith(page, 'failed'), 'npm could not install'],
    [() => page.route(STATUS, (route) => route.abort()), 'The server does not answer'],
  ]) {
    await arrange();
    await page.locator('#save-gif').click();
    await expect(page.locator('#gif-status')).toContainText(advice);
  }
  await page.unroute(STATUS);
  await Promise.all([page.waitForEvent('download'), page.locator('#save-gif').click()]);
});

test('a download that is cut is told plainly, and works at the next attempt', async ({ context }) => {
  test.setTimeout(480_000);
  let cutFile = 'editor.js';
  const proxy = createServer(({ url }, response) =>
    get(new URL(`.${url}`, process.env.SITE_URL), (file) => {
      response.writeHead(file.statusCode, file.headers);
      if (!url.endsWith(`/${cutFile}`)) return file.pipe(response);
      file.once('data', (bytes) => {
        file.destroy();
        response.write(bytes.subarray(0, 100), () => response.destroy());
      });
    }),
  ).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  const sentence = 'The download did not finish. Check the connection and try again.';
  try {
    // A page of its own, as the usual one keeps to the site's origin.
    const page = await context.newPage();
    await page.goto(`http://127.0.0.1:${proxy.address().port}/${linkTo({ p: '13460', view: 'code' })}`);
    await expect(page.locator('#code-editor')).toContainText(sentence);
    cutFile = '';
    await page.locator('#code-editor button').click();
    await expect(editor(page)).toBeVisible();

    for (const [language, source, files] of [
      ['javascript', 'console.log(1)', ['acorn.js']],
      ['python', 'print(1)', ['pyodide.mjs', 'pyodide.asm.mjs', 'pyodide.asm.wasm', 'python_stdlib.zip']],
      [
        'cpp',
        '#include <cstdio>\nint main() { std::puts("1"); }',
        ['bundle.js', 'llvm.core.wasm', 'llvm-resources.tar'],
      ],
    ]) {
      const run = () => page.evaluate(runInPage, { language, source, inputs: [''], timeLimitMs: PATIENT_MS });
      for (cutFile of files)
        expect(await run(), cutFile).toMatchObject({ refusal: { kind: 'not-run', message: sentence } });
      cutFile = '';
      expect(await run()).toMatchObject({ results: [{ stdout: '1\n' }] });
    }
  } finally {
    proxy.close().closeAllConnections();
  }
});
