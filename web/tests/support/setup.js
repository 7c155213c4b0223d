// Finds the browsers, builds the site, and serves it on a free port for the length of the run.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../../..', import.meta.url));

const BROWSERS = {
  CHROME: {
    // The headless shell opens a page with a fraction of the work.
    names: ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
    places: [
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    ],
  },
  FIREFOX: {
    names: ['firefox-esr', 'firefox'],
    places: ['/Applications/Firefox.app/Contents/MacOS/firefox', 'C:\\Program Files\\Mozilla Firefox\\firefox.exe'],
  },
  WEBKIT: { names: ['WebKitWebDriver'], places: [] },
  XVFB: { names: ['xvfb-run'], places: [] },
};

function findBrowser({ names, places }) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return [...onPath, ...places].find((path) => existsSync(path));
}

export default async function setup() {
  const run = (command, args, options) => execFileSync(command, args, { cwd: root, stdio: 'inherit', ...options });
  for (const [variable, browser] of Object.entries(BROWSERS)) process.env[variable] ||= findBrowser(browser) ?? '';
  if (!process.env.CHROME) run(process.execPath, ['web/node_modules/playwright/cli.js', 'install', 'chromium']);

  const scratch = mkdtempSync(join(tmpdir(), 'noripan-test-'));
  const command = join(scratch, 'noripan.exe');
  process.env.SITE = join(scratch, 'exported');
  process.env.JUDGE = join(scratch, 'noripan-judge.exe');
  run('go', ['build', '-o', command, '.']);
  run('go', ['build', '-o', process.env.JUDGE, './engine/cmd/noripan-judge']);
  run(command, ['-export', process.env.SITE]);

  const server = spawn(command, ['-addr', '127.0.0.1:0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  [process.env.SITE_URL] = await once(createInterface(server.stdout), 'line');
  return async () => {
    server.kill('SIGINT');
    const [code] = await once(server, 'exit');
    rmSync(scratch, { recursive: true });
    if (code !== 0 && process.platform !== 'win32') throw new Error(`the server ended with ${code} on Ctrl-C`);
  };
}
