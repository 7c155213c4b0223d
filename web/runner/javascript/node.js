// What Node gives a program, made anew for each run.

import { exited, notRun } from '../worker/outcomes.js';
import { Buffer } from './buffer.js';
import { createFs } from './fs.js';
import { format, inspect } from './inspect.js';
import { framesOf } from './source.js';
import { EventEmitter, Interface, once, writable } from './streams.js';

/** @import { Cause } from '../protocol.js' */
/** @import { Run } from '../worker/run.js' */
/** @import { Loop, Timer } from './loop.js' */
/** @import { Listener } from './streams.js' */

const FOLDER = '/judge';
const FILE = `${FOLDER}/main.js`;

/** What the language itself, or a test for a module's kind, looks for on any object. */
const PROBED = new Set(['then', 'toJSON', '__esModule', 'isTTY']);

/**
 * @param {Run} run
 * @param {Loop} loop
 */
export function createNode(run, loop) {
  /** @type {(...cause: Cause) => never} */
  const giveUp = (...cause) => run.halt({ ...notRun(...cause), line: framesOf(new Error())[0]?.line });

  /**
   * Calling a part of Node that is missing here must not pass for the program's fault.
   * @type {<T extends object>(name: string, parts: T) => T}
   */
  const partial = (name, parts) =>
    new Proxy(parts, {
      get(target, key) {
        const value = Reflect.get(target, key);
        if (key in target || typeof key === 'symbol' || PROBED.has(key)) return value;
        return function missing() {
          giveUp('missing', { name: `${name}.${key}` });
        };
      },
    });

  const fs = createFs(run, loop);
  const process = partial('process', createProcess(run, loop, fs));
  const console = partial('console', createConsole(process));
  /** @type {(options: any, output?: any) => Interface} */
  const createInterface = (options, output) => new Interface('input' in options ? options : { input: options, output });

  /** @type {Record<string, () => object>} */
  const makers = {
    fs: () => fs,
    'fs/promises': () => fs.promises,
    readline: () => ({ createInterface, promises: { createInterface } }),
    'readline/promises': () => ({ createInterface }),
    process: () => process,
    console: () => console,
    buffer: () => ({ Buffer }),
    events: () => Object.assign(class extends EventEmitter {}, { EventEmitter, once }),
    os: () => ({ EOL: '\n', platform: () => 'linux', type: () => 'Linux' }),
    util: () => ({ format, inspect, TextDecoder, TextEncoder }),
    perf_hooks: () => ({ performance }),
    path: createPath,
    assert: createAssert,
  };
  /** @type {Map<string, object>} */
  const modules = new Map();

  /** @param {string} request */
  function require(request) {
    const name = request.replace(/^node:/, '');
    // Editors add imports that are never used, so a missing module matters only once it is called.
    const make = Object.hasOwn(makers, name) ? makers[name] : UNUSABLE.test(name) && (() => ({}));
    if (/^(worker_threads|child_process|cluster)$/.test(name)) return giveUp('noThreads');
    if (!make) return giveUp('missing', { name });
    if (!modules.has(name)) modules.set(name, partial(name, make()));
    return modules.get(name);
  }

  const meta = { url: `file://${FILE}`, filename: FILE, dirname: FOLDER };
  const module = { exports: {}, filename: FILE, path: FOLDER, meta };
  /** @param {string} name */
  const asModule = (name) => Object.assign(require(name) ?? {}, { default: require(name) });
  makers.module = () => ({ createRequire: () => require });
  makers.url = () => ({ fileURLToPath: (/** @type {string} */ url) => url.replace('file://', '') });

  return {
    globals: { process, console, ...createTimers(loop) },
    require: Object.assign(require, { main: module, asModule }),
    module,
    exit: () => process.exit(),
  };
}

/** Node's own modules that have no part here. */
const UNUSABLE =
  /^(constants|crypto|dgram|dns|domain|https?2?|inspector|net|punycode|querystring|repl|stream|string_decoder|test|timers|tls|tty|v8|vm|zlib)(\/|$)/;

/**
 * @param {Run} run
 * @param {Loop} loop
 * @param {ReturnType<typeof createFs>} fs
 */
function createProcess(run, loop, fs) {
  const events = new EventEmitter();
  const nanoseconds = () => Math.round(run.ms * 1e6);
  /** @param {number[]} since */
  const hrtime = ([seconds = 0, rest = 0] = []) => {
    const passed = nanoseconds() - seconds * 1e9 - rest;
    return [Math.floor(passed / 1e9), passed % 1e9];
  };
  const process = {
    platform: 'linux',
    argv: ['/usr/bin/node', FILE],
    env: {},
    exitCode: /** @type {number | undefined} */ (undefined),
    stdin: fs.createReadStream(0),
    stdout: writable(loop, (text) => run.print(text), 1),
    stderr: writable(loop, (text) => run.printError(text), 2),
    cwd: () => FOLDER,
    uptime: () => run.ms / 1000,
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
    /** @type {(act: Listener, ...values: unknown[]) => void} */
    nextTick: (act, ...values) => loop.nextTick(() => act(...values)),
    on: events.once.bind(events),
    once: events.once.bind(events),
    /** @param {unknown} [code] */
    exit(code) {
      if (code !== undefined) process.exitCode = Number(code);
      events.emit('exit', process.exitCode ?? 0);
      run.halt(exited(process.exitCode ?? 0));
    },
  };
  return process;
}

/** @param {ReturnType<typeof createProcess>} process */
function createConsole({ stdout, stderr }) {
  /** @type {(...values: unknown[]) => void} */
  const log = (...values) => void stdout.write(`${format(...values)}\n`);
  /** @type {typeof log} */
  const error = (...values) => void stderr.write(`${format(...values)}\n`);
  /** @type {Map<string, number>} */
  const started = new Map();
  return {
    log,
    info: log,
    debug: log,
    dir: log,
    table: log,
    error,
    warn: error,
    trace: error,
    clear() {},
    /** @type {typeof log} */
    assert: (holds, ...values) => void (holds || error('Assertion failed', ...values)),
    time: (label = 'default') => void started.set(label, performance.now()),
    timeEnd: (label = 'default') => log(`${label}: ${(performance.now() - (started.get(label) ?? 0)).toFixed(3)}ms`),
  };
}

/** @param {Loop} loop */
function createTimers(loop) {
  /** @param {Timer} [timer] */
  const cancel = (timer) => void Object.assign(timer ?? {}, { cancelled: true });
  /** @param {unknown} delay */
  const atLeastOne = (delay) => Math.max(Number(delay) || 1, 1);
  /** @type {Record<string, (act: Listener, ...rest: unknown[]) => Timer>} */
  const starters = {
    setTimeout: (act, delay, ...values) => loop.after(() => act(...values), atLeastOne(delay)),
    setInterval: (act, delay, ...values) => loop.every(() => act(...values), atLeastOne(delay)),
    setImmediate: (act, ...values) => loop.after(() => act(...values)),
  };
  return { ...starters, clearTimeout: cancel, clearInterval: cancel, clearImmediate: cancel };
}

/** Every path leads to the input, so none needs tidying. */
function createPath() {
  /** @param {string[]} parts */
  const join = (...parts) => parts.join('/').replace(/\/+/g, '/');
  return {
    sep: '/',
    join,
    resolve: join,
    dirname: (/** @type {string} */ path) => path.replace(/\/?[^/]*$/, '') || '.',
    basename: (/** @type {string} */ path) => path.replace(/.*\//, ''),
  };
}

function createAssert() {
  /** @type {(holds: unknown, message?: string) => void} */
  const ok = (holds, message = 'The expression evaluated to a falsy value') => {
    if (!holds) throw Object.assign(new Error(message), { name: 'AssertionError' });
  };
  /** @type {(actual: unknown, expected: unknown, message?: string) => void} */
  const strictEqual = (actual, expected, message) =>
    ok(Object.is(actual, expected), message ?? `${inspect(actual)} !== ${inspect(expected)}`);
  return Object.assign(ok, { ok, strictEqual });
}
