// A page in WebKitGTK, which is Safari's engine, on a plain static host. It is driven by WebDriver, on a virtual display.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { test as base, expect, linkTo } from './fixtures.js';
import { hostSite } from './host.js';

const CONTROL = '\uE009';
const STARTED = { timeout: 120_000 };

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  webkit: async ({}, use) => {
    const { WEBKIT, XVFB, CI } = process.env;
    base.skip(!(WEBKIT && XVFB) && !CI, 'WebKitWebDriver or xvfb-run is not installed');
    expect(WEBKIT && XVFB, 'CI needs WebKitWebDriver and xvfb-run').toBeTruthy();
    const port = await freePort();
    // In a group of their own, the display, the driver and the browser end together.
    const driver = spawn(XVFB, ['--auto-servernum', WEBKIT, `--port=${port}`], { detached: true, stdio: 'ignore' });
    const host = await hostSite();
    try {
      const url = `http://127.0.0.1:${port}`;
      await expect(() => send('GET', `${url}/status`)).toPass(STARTED);
      const { sessionId } = await send('POST', `${url}/session`, { capabilities: {} });
      const session = `${url}/session/${sessionId}`;
      await use(userOf((path, body) => send('POST', `${session}/${path}`, body), host.url));
      await send('DELETE', session);
      expect(host.strays).toEqual([]);
    } finally {
      host.close();
      process.kill(-driver.pid);
    }
  },
});

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function send(method, url, body) {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${value.error}: ${value.message}`);
  return value;
}

function userOf(post, url) {
  const evaluate = (act, ...args) => post('execute/sync', { script: `return (${act})(...arguments)`, args });
  /** Returns an expectation that waits for a property of an element. */
  const soon = (selector, property = 'textContent', options = {}) => {
    const read = (css, key) => {
      const node = document.querySelector(css);
      return node?.[key] ?? node?.getAttribute(key) ?? '';
    };
    return expect.poll(() => evaluate(read, selector, property), options);
  };
  /** A selector may go into a shadow root with >>>. */
  const click = (selector) => {
    const find = (host, inner) => {
      const node = document.querySelector(host);
      return inner ? node?.shadowRoot?.querySelector(inner) : node;
    };
    return expect(async () => {
      const [id] = Object.values(await evaluate(find, ...selector.split('>>>')));
      await post(`element/${id}/click`, {});
    }).toPass(STARTED);
  };
  const shortcut = (key) => {
    const keys = [CONTROL, key];
    const actions = [
      ...keys.map((value) => ({ type: 'keyDown', value })),
      ...keys.toReversed().map((value) => ({ type: 'keyUp', value })),
    ];
    return post('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  };
  return {
    evaluate,
    soon,
    click,
    async visit(keys) {
      await post('timeouts', { script: 240_000 });
      await post('url', { url: new URL(linkTo(keys), url).href });
      await soon('#answer', 'textContent', STARTED).not.toBe('');
    },
    /** Pastes over the whole of a box, through the real clipboard. */
    async paste(selector, text) {
      // A script may not write to the clipboard here, so the text is copied from a box of its own.
      await evaluate((value) => {
        const box = document.body.appendChild(Object.assign(document.createElement('textarea'), { value }));
        box.onblur = () => box.remove();
        box.focus();
        box.select();
      }, text);
      await shortcut('c');
      await click(selector);
      await shortcut('a');
      await shortcut('v');
    },
  };
}
