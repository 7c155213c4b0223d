// What holds for every language: batches, stopping, progress, and keeping a program in its place.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { hostElsewhere } from './support/host.js';
import { expect, PATIENT_MS, runInPage, test } from './support/runner.js';

test.describe.configure({ timeout: 300_000 });

const ECHO = {
  javascript:
    "const text = require('fs').readFileSync(0, 'utf8'); while (text === 'loop'); console.log(text); process.exit(text === 'fail' ? 1 : 0);",
  python: "text = input()\nwhile text == 'loop': pass\nprint(text)\nexit(int(text == 'fail'))",
  cpp: "#include <stdio.h>\nint main() { char text[9]; scanf(\"%s\", text); while (*text == 'l'); puts(text); return *text == 'f'; }",
};

for (const [language, source] of Object.entries(ECHO)) {
  test(`${language}: a batch ends at its first failure, and a stopped run harms no later one`, async ({
    sharedPage,
  }) => {
    const seen = await sharedPage.evaluate(
      async ([language, source, timeLimitMs]) => {
        const { prepare } = await import('./runner/runtime.js');
        const { program } = await prepare(language, source);
        const stopping = new AbortController();
        const looping = program.run(['loop'], { timeLimitMs: 1e9, signal: stopping.signal }).catch((reason) => reason);
        await new Promise((resolve) => setTimeout(resolve, 300));
        stopping.abort('stopped');
        const nextTask = new Promise((resolve) => setTimeout(resolve, 0, 'still running'));
        const stopped = await Promise.race([looping, nextTask]);
        const batch = await program.run(['fail', 'a'], { timeLimitMs });
        const later = await program.run(['b'], { timeLimitMs });
        program.close();
        const closed = await program.run(['c'], { timeLimitMs }).catch((error) => error.name);
        return { stopped, closed, runs: [...batch, ...later].map(({ ending, stdout }) => `${ending} ${stdout}`) };
      },
      [language, source, PATIENT_MS],
    );
    expect(seen).toEqual({ stopped: 'stopped', closed: 'AbortError', runs: ['crashed fail\n', 'exited b\n'] });
  });
}

test('a slow batch gives way, and two programs may take turns', async ({ sharedPage }) => {
  const outputs = await sharedPage.evaluate(async (timeLimitMs) => {
    const { prepare } = await import('./runner/runtime.js');
    const slow = (name) => `for (const end = Date.now() + 200; Date.now() < end; ); console.log('${name}');`;
    const [a, b] = await Promise.all(['a', 'b'].map((name) => prepare('javascript', slow(name))));
    const batches = await Promise.all([a, b, a].map(({ program }) => program.run(['', '', ''], { timeLimitMs })));
    return batches.map((batch) => batch.map(({ stdout }) => stdout));
  }, PATIENT_MS);
  expect(outputs).toEqual([['a\n'], ['b\n'], ['a\n']]);
});

for (const language of ['python', 'cpp']) {
  test(`${language}: loading can fail, be stopped and start again, and counts its bytes`, async ({ page, context }) => {
    await page.goto('./');
    const load = (stop) =>
      page.evaluate(
        async ([language, source, stop]) => {
          const { prepare } = await import('./runner/runtime.js');
          const stopping = new AbortController();
          const counts = [];
          const onProgress = ({ stage, loaded, total }) => {
            if (stage === 'loading') counts.push([loaded, total]);
            if (stop && loaded) stopping.abort('stopped');
          };
          const prepared = await prepare(language, source, { onProgress, signal: stopping.signal }).catch((why) => why);
          return { outcome: prepared.program ? 'ready' : (prepared.refusal?.kind ?? prepared), counts };
        },
        [language, ECHO[language], stop],
      );
    await context.route(/(asm|core)\.wasm$/, (route) => route.fulfill({ status: 404 }));
    expect((await load(false)).outcome).toBe('not-run');
    await context.unrouteAll();
    expect((await load(true)).outcome).toBe('stopped');
    await page.reload();
    const { outcome, counts } = await load(false);
    expect(outcome).toBe('ready');
    const [loaded, total] = counts.at(-1);
    expect(loaded).toBe(total);
    expect(total).toBeGreaterThan(counts[0][0]);
  });
}

test('a program reaches neither another origin nor what the page has stored', async ({ sharedPage }) => {
  const { url, strays, close } = await hostElsewhere();
  const doors = `fetch XMLHttpRequest WebSocket WebTransport EventSource importScripts FontFace Worker SharedWorker
    indexedDB caches localStorage cookieStore navigator BroadcastChannel postMessage webkitRequestFileSystem`;
  const probe = `(async () => [
    ${JSON.stringify(doors.split(/\s+/))}.filter((name) => name in globalThis),
    await eval("import('${url}')").then(() => 'imported', () => 'refused'),
  ])().then(JSON.stringify)`;
  const run = (language, source) =>
    sharedPage.evaluate(runInPage, { language, source, inputs: [''], timeLimitMs: PATIENT_MS });
  try {
    // Timers pass without waiting, so this one keeps the run alive until the probe is done.
    const alive = `const timer = setInterval(() => {}); ${probe}.then((found) => { console.log(found); clearInterval(timer); });`;
    expect((await run('javascript', alive)).results).toMatchObject([{ stdout: '[[],"refused"]\n' }]);

    // Any of Pyodide's objects leads to JavaScript. A promise settles between runs.
    const evaluate = (code) =>
      `from pyodide.ffi import to_js\nprint(to_js([]).constructor.constructor(${JSON.stringify(code)})())`;
    await run('python', evaluate(`${probe}.then((found) => { globalThis.found = found; })`));
    await expect
      .poll(async () => (await run('python', evaluate('return globalThis.found'))).results[0].stdout)
      .toBe('[[],"refused"]\n');

    // The server does hear what is allowed to reach it.
    await fetch(`${url}control`);
    expect(strays).toEqual(['/control']);
  } finally {
    close();
  }
});

test('a JavaScript heap that fills up ends the run, and not the page', async ({ playwright }, testInfo) => {
  const source = `let list;
    while (require('fs').readFileSync(0).length) for (;;) list = { list, row: [1.5, 2, 3, 4, 5, 6, 7, 8] };
    console.log('fine');`;
  const job = JSON.stringify({ language: 'javascript', source, inputs: ['x', ''], timeLimitMs: 15_000 });
  const probe = `<body><script>(${runInPage})(${job}).then((ran) => fetch('done?' + encodeURIComponent(JSON.stringify(ran))))</script>`;
  const server = createServer(async ({ url }, response) => {
    if (url.startsWith('/done?')) server.emit('done', JSON.parse(decodeURIComponent(url.slice('/done?'.length))));
    if (url === '/') return response.writeHead(200, { 'Content-Type': 'text/html' }).end(probe);
    const file = await fetch(new URL(`.${url}`, process.env.SITE_URL));
    response
      .writeHead(file.status, { 'Content-Type': file.headers.get('Content-Type') ?? 'text/plain' })
      .end(await file.text());
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  // No driver is attached, as each gives a page up when one of its frames dies. A small heap is soon full.
  const flags = [
    '--headless',
    '--no-sandbox',
    // As in desktop Chrome. The headless shell would keep all frames in one process.
    '--site-per-process',
    '--enable-features=IsolateSandboxedIframes',
    '--disable-background-networking',
    '--js-flags=--max-old-space-size=128',
  ];
  const browser = spawn(
    process.env.CHROME || playwright.chromium.executablePath(),
    [
      ...flags,
      '--remote-debugging-port=0',
      `--user-data-dir=${testInfo.outputPath('profile')}`,
      `http://127.0.0.1:${server.address().port}/`,
    ],
    // The command may be a script that starts the browser, so the whole group is ended.
    { stdio: 'ignore', detached: true },
  );
  try {
    const [{ results }] = await once(server, 'done', { signal: AbortSignal.timeout(2 * PATIENT_MS) });
    expect(results).toMatchObject([{ ending: 'out-of-memory' }, { ending: 'exited', stdout: 'fine\n' }]);
  } finally {
    process.kill(process.platform === 'win32' ? browser.pid : -browser.pid);
    server.close().closeAllConnections();
  }
});
