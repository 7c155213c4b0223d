// Node's globals and modules, created afresh for each run.

import { MODULES, OBJECTS } from '../../packages/node-names.js';
import { exited } from '../worker/outcomes.js';
import { Buffer } from './buffer.js';
import { createFs } from './fs.js';
import { format, inspect } from './inspect.js';
import { markMissing, partial } from './missing.js';
import { EventEmitter, Interface, once, Readable, Writable } from './streams.js';

/** @import { Run } from '../worker/run.js' */
/** @import { Loop, Timer } from './loop.js' */
/** @import { Listener } from './streams.js' */

const FOLDER = '/judge';
const FILE = `${FOLDER}/main.js`;

const THREADS = ['child_process', 'cluster', 'worker_threads'];

markMissing('Buffer', Buffer, OBJECTS.Buffer);
markMissing('Buffer', Buffer.prototype, OBJECTS.buffer);
markMissing('EventEmitter', EventEmitter.prototype, OBJECTS.emitter);
markMissing('stream.Readable', Readable.prototype, OBJECTS.readable);
markMissing('stream.Writable', Writable.prototype, OBJECTS.writable);
markMissing('readline.Interface', Interface.prototype, OBJECTS.readline);

/**
 * @param {unknown} error
 * @returns {string | undefined} The global of Node whose absence caused it.
 */
export function missingGlobal(error) {
  if (!(error instanceof ReferenceError)) return undefined;
  const name = /^(?:Can't find variable: )?(\w+)(?: is not defined)?$/.exec(error.message)?.[1];
  return OBJECTS.global?.find((global) => global === name);
}

/**
 * @param {Run} run
 * @param {Loop} loop
 */
export function createNode(run, loop) {
  const fs = createFs(run, loop);
  const process = partial('process', createProcess(run, loop, fs), MODULES.process);
  const console = partial('console', createConsole(process), MODULES.console);
  /** @type {(options: any, output?: any) => Interface} */
  const createInterface = (options, output) => new Interface('input' in options ? options : { input: options, output });

  /** @type {Record<string, () => object>} */
  const makers = {
    fs: () => fs,
    'fs/promises': () => fs.promises,
    readline: () => ({ createInterface, promises: require('node:readline/promises') }),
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
    module: () => ({ createRequire: () => require }),
    url: () => ({ fileURLToPath: (/** @type {string} */ url) => url.replace('file://', '') }),
  };
  /** @type {Map<string, object>} */
  const modules = new Map();

  /**
   * @param {string} request
   * @returns {object}
   */
  function require(request) {
    const name = [request, request.replace(/^node:/, '')].find((known) => Object.hasOwn(MODULES, known));
    // A judge has Node's own modules and no others.
    if (!name) throw Object.assign(new Error(`Cannot find module '${request}'`), { code: 'MODULE_NOT_FOUND' });
    const module =
      modules.get(name) ??
      partial(name, makers[name]?.() ?? {}, MODULES[name], THREADS.includes(name) ? ['noThreads'] : undefined);
    modules.set(name, module);
    return module;
  }

  /** @type {(request: string, names?: string[]) => object} The names are those that an `import` asks for. */
  function asModule(request, names = []) {
    const module = require(request);
    Object.assign(module, { default: module });
    const unknown = names.find((name) => !(name in module) && Reflect.get(module, name) === undefined);
    if (!unknown) return module;
    throw new SyntaxError(`The requested module '${request}' does not provide an export named '${unknown}'`);
  }

  const meta = { url: `file://${FILE}`, filename: FILE, dirname: FOLDER };
  const module = { exports: {}, filename: FILE, path: FOLDER, meta };

  return {
    globals: { process, console, ...createTimers(loop) },
    require: partial('require', Object.assign(require, { main: module, asModule }), OBJECTS.require),
    module,
    exit: () => process.exit(),
  };
}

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
    stdout: new Writable(loop, (text) => run.print(text), 1),
    stderr: new Writable(loop, (text) => run.printError(text), 2),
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
  /** @param {Timer} timer */
  const handle = (timer) => partial('Timeout', timer, OBJECTS.timer);
  /** @type {Record<string, (act: Listener, ...rest: unknown[]) => Timer>} */
  const starters = {
    setTimeout: (act, delay, ...values) => handle(loop.after(() => act(...values), atLeastOne(delay))),
    setInterval: (act, delay, ...values) => handle(loop.every(() => act(...values), atLeastOne(delay))),
    setImmediate: (act, ...values) => handle(loop.after(() => act(...values))),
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
