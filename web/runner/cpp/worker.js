// Runs a compiled program, in a fresh instance each time. It can call nothing but WASI and the hooks.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI, wasi } from '../../packages/wasi.js';
import { MEGABYTE } from '../protocol.js';
import { exited, isStackOverflow, notRun } from '../worker/outcomes.js';
import { decoding } from '../worker/run.js';
import { inBatches, serve } from '../worker/serve.js';
import { STACK_BYTES } from './dialects.js';
import { HOOKS, RunEnded, thrown } from './hooks.js';

/** @import { Outcome } from '../protocol.js' */
/** @import { Run } from '../worker/run.js' */
/** @import { Exports } from './hooks.js' */

// The user's line may be many library calls deep.
Error.stackTraceLimit = 40;

/** A function that calls no other may use this much stack without moving the pointer. */
const RED_ZONE_BYTES = 128;

/** @param {MessagePort} port */
export function start(port) {
  /** @type {WebAssembly.Module} */
  let module;
  serve(port, (send) => ({
    async open(binary) {
      module = await WebAssembly.compile(binary);
      return undefined;
    },
    run: inBatches(send, (run) => execute(module, run)),
  }));
}

/** @param {Run} run */
const inputOf = (run) => new OpenFile(new File(new TextEncoder().encode(run.input), { readonly: true }));

/** Holds every file that a program asks for. */
class AnyFolder extends PreopenDirectory {
  #run;

  /** @param {Run} run */
  constructor(run) {
    super('/', new Map());
    this.#run = run;
  }

  /** @type {PreopenDirectory['path_open']} */
  path_open(_lookup, path, flags) {
    if (flags & wasi.OFLAGS_CREAT) return { ret: 0, fd_obj: new ConsoleStdout(decoding(this.#run.openToWrite(path))) };
    this.#run.openToRead(path);
    return { ret: 0, fd_obj: inputOf(this.#run) };
  }
}

/**
 * @param {WebAssembly.Module} module
 * @param {Run} run
 * @returns {Outcome}
 */
function execute(module, run) {
  let crashOutput = '';
  const stdout = new ConsoleStdout(decoding((text) => run.print(text)));
  const stderr = new ConsoleStdout(
    decoding((text) => {
      crashOutput = (crashOutput + text).slice(-400);
      run.printError(text);
    }),
  );
  const system = new WASI(['main'], [], [inputOf(run), stdout, stderr, new AnyFolder(run)], { debug: false });
  const hooks = Object.entries(HOOKS).map(([name, hook]) => [
    name,
    (/** @type {number[]} */ ...args) => hook(program, ...args),
  ]);
  const imports = { wasi_snapshot_preview1: system.wasiImport, env: Object.fromEntries(hooks) };
  const instance = /** @type {any} */ (new WebAssembly.Instance(module, imports));
  /** @type {Exports} */
  const program = instance.exports;
  try {
    return exited(system.start(instance));
  } catch (error) {
    if (run.outcome) return run.outcome;
    const trace = error instanceof Error ? String(error.stack).matchAll(/wasm-function\[(\d+)\]:(0x[\da-f]+)/g) : [];
    const calls = Array.from(trace, ([, id, address]) => ({ id, address: Number(address) }));
    const recursive = calls.filter(({ id }, depth) => calls.slice(0, depth).some((inner) => inner.id === id));
    if (!isOutOfStack(error, program)) return { ...outcomeOf(error, crashOutput), addresses: addressesOf(calls) };
    // The judge's stack is larger, and no recursion is to blame.
    if (calls.length > 0 && recursive.length === 0 && !isStackOverflow(error))
      return { ...notRun('largeLocals', { megabytes: STACK_BYTES / MEGABYTE }), addresses: addressesOf(calls) };
    // The line to show is the recursive call, not whichever call happened to come last.
    return { ...notRun('tooDeep'), addresses: addressesOf([...recursive, ...calls]) };
  }
}

/** @param {{ address: number }[]} calls */
const addressesOf = (calls) => [...new Set(calls.map(({ address }) => address))].slice(0, 40);

/**
 * There are two stacks: the browser's for calls, and one in memory for arrays, which grows down to address 0.
 * @param {unknown} error
 * @param {Exports} program
 */
function isOutOfStack(error, program) {
  const isTrap = error instanceof WebAssembly.RuntimeError;
  return isStackOverflow(error) || (isTrap && program.__stack_pointer.value < RED_ZONE_BYTES);
}

/**
 * @param {unknown} error
 * @param {string} crashOutput The end of standard error.
 * @returns {Outcome}
 */
function outcomeOf(error, crashOutput) {
  if (error instanceof RunEnded) return error.outcome;
  if (!(error instanceof WebAssembly.RuntimeError)) throw error;
  // The precompiled library prints this instead of throwing.
  const type = /(\w+) was thrown in -fno-exceptions mode/.exec(crashOutput)?.[1];
  if (type) return thrown(`std::${type}`);
  if (/by zero/.test(error.message)) return { ending: 'crashed', cause: ['badDivision'] };
  if (!/out of bounds/i.test(error.message)) return { ending: 'crashed', cause: ['aborted'] };
  return { ending: 'out-of-bounds', cause: ['badAccess'] };
}
