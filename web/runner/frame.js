// The script of runner.html, which starts one Worker. It is a classic script, as a sandboxed frame loads no modules.

const BOOT = `onmessage = ({ data: entry, ports: [port] }) => import(entry).then(
  (module) => module.start(port),
  (error) => port.postMessage({ failure: String(error).slice(0, 200) }),
);`;

addEventListener('message', ({ origin, data: entry, ports: [work, ping] }) => {
  // Any site may frame this page, but only ours may run code in it.
  if (origin !== location.origin || !work || !ping) return;
  // Pyodide wants a module Worker, which a frame with no origin cannot start.
  const type = window.origin === 'null' ? 'classic' : 'module';
  const worker = new Worker(URL.createObjectURL(new Blob([BOOT], { type: 'text/javascript' })), { type });
  worker.postMessage(entry, [work]);
  ping.onmessage = () => ping.postMessage(worker instanceof Worker);
});
