// Runs main.cjs once for each line of standard input, in this process. See warm.go.
const { EventEmitter } = require('node:events');
const fs = require('node:fs');
const { runMain } = require('node:module');
const { resolve } = require('node:path');
const { inspect } = require('node:util');

const main = resolve('main.cjs');
// Descriptor 0 is needed for each run's input.
const requests = fs.openSync('/dev/fd/0', 'r');
const quit = process.exit.bind(process);
const EXITED = Symbol('process.exit');

/** The exit code, once the program has ended. @type {number | undefined} */
let status = 0;

/** Whatever is still under way after the program's end prints nothing. @param {unknown} code */
function finish(code) {
  if (status !== undefined) return;
  status = Number(code);
  try {
    process.emit('exit', status);
  } finally {
    process.stdout.write = process.stderr.write = () => true;
    process.stdin.pause();
  }
}

process.argv[1] = main;
process.exit = (code = process.exitCode ?? 0) => {
  finish(code);
  throw EXITED;
};

const prototypes = [Object, Array, String, Number, Set, Map].map((type) => type.prototype);
/** What a program may change, and the next must find as it was. */
const originals = [globalThis, process, process.stdout, process.stderr, console, fs, Math, ...prototypes].map(
  (owner) => ({ owner, properties: Object.getOwnPropertyDescriptors(owner) }),
);

/** Ends this process if a change cannot be undone. */
function restore() {
  process.removeAllListeners('exit').removeAllListeners('uncaughtException');
  for (const { owner, properties } of originals) {
    for (const key of Object.getOwnPropertyNames(owner)) {
      const was = Object.hasOwn(properties, key) ? properties[key] : undefined;
      const isNodes = was?.get || (owner instanceof EventEmitter && key.startsWith('_'));
      if (isNodes || (was && Object.is(was.value, Reflect.get(owner, key)))) continue;
      if (!(was ? Reflect.defineProperty(owner, key, was) : Reflect.deleteProperty(owner, key))) quit(status);
    }
  }
}

function openInput() {
  try {
    fs.closeSync(0);
  } catch {
    // The last program has closed it.
  }
  // A file gets the lowest free descriptor.
  const fd = fs.openSync('input.txt', 'r');
  const stream = fs.createReadStream('', { fd, autoClose: false });
  Object.defineProperty(process, 'stdin', { value: stream, configurable: true });
}

/** @param {unknown} error */
function crash(error) {
  if (error !== EXITED) process.stderr.write(`${inspect(error)}\n`);
  finish(1);
}

function end() {
  setImmediate(serve);
  finish(process.exitCode ?? 0);
}

function serve() {
  restore();
  for (const output of [1, 2]) fs.writeSync(output, `\0noripan-ready ${status} 0\n`);
  if (fs.readSync(requests, Buffer.alloc(64)) === 0) quit(0);

  openInput();
  status = process.exitCode = undefined;
  process.on('uncaughtException', crash).once('beforeExit', () => setImmediate(end));
  delete require.cache[main];
  runMain(main);
}

setImmediate(serve);
