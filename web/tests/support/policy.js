// Tries what the Content-Security-Policy forbids. These run in the page, so they use nothing from outside.

/** Returns the directives that were enforced, and whether any code ran. */
export async function breachThePage(elsewhere) {
  const enforced = new Set();
  document.addEventListener('securitypolicyviolation', (event) => enforced.add(event.effectiveDirective));
  const add = (tag, fields) => document.body.appendChild(Object.assign(document.createElement(tag), fields));
  add('script', { textContent: 'window.ran = true' });
  add('script', { src: `${elsewhere}script.js` });
  add('style', { textContent: 'body { display: none }' });
  add('img', { src: `${elsewhere}image.png` });
  add('iframe', { src: `${elsewhere}frame.html` });
  await fetch(`${elsewhere}fetch`).catch(() => {});
  // The tests' own calls may eval, but a string given to a timer is the page's.
  setTimeout('window.ran = true');
  for (let waits = 0; enforced.size < 6 && waits < 300; waits++) await new Promise((done) => setTimeout(done, 100));
  return { enforced: [...enforced].sort(), ran: 'ran' in window };
}

export const PAGE_HELD = {
  enforced: ['connect-src', 'frame-src', 'img-src', 'script-src', 'script-src-elem', 'style-src-elem'],
  ran: false,
};

/**
 * Starts a bare Worker as programs are started, with none of its abilities taken away, so that only
 * runner.html's policy holds it back. Returns what it could reach.
 */
export async function breachTheRunner(elsewhere) {
  const { Thread } = await import(new URL('runner/thread.js', location.href).href);
  const start = (port) => {
    port.onmessage = async ({ data: { args } }) => {
      const [url] = args;
      const opened = (thing) =>
        new Promise((resolve, reject) => Object.assign(thing, { onopen: resolve, onload: resolve, onerror: reject }));
      const attempts = {
        code: async () => new Function('')(),
        fetch: () => fetch(`${url}fetch`, { mode: 'no-cors' }),
        import: () => new Function('url', 'return import(url)')(`${url}module.js`),
        importScripts: async () => importScripts(`${url}script.js`),
        socket: async () => opened(new WebSocket(`${url.replace('http', 'ws')}socket`)),
      };
      const reply = [];
      for (const [name, attempt] of Object.entries(attempts)) {
        await attempt().then(
          () => reply.push(name),
          () => {},
        );
      }
      port.postMessage({ reply });
    };
  };
  const entry = `data:text/javascript,${encodeURIComponent(`export const start = ${start}`)}`;
  const reached = [];
  for (const sandboxed of [false, true]) {
    const thread = new Thread(() => entry, { sandboxed });
    reached.push(await thread.ask('try', [elsewhere]));
    thread.stop();
  }
  return reached;
}

export const RUNNER_HELD = [['code'], ['code']];
