// Runs Python in one Pyodide, which takes seconds to start and so outlives its runs.

import { loadPyodide } from '../../packages/pyodide/pyodide.mjs';
import { MAX_MEMORY, PAGE_BYTES } from '../protocol.js';
import { countFetches, fetchText } from '../worker/fetch.js';
import { failed, isStackOverflow, notRun, OUT_OF_MEMORY, timedOut } from '../worker/outcomes.js';
import { decoding, HALT } from '../worker/run.js';
import { seal } from '../worker/seal.js';
import { inBatches, serve } from '../worker/serve.js';

/** @import { Update, Outcome } from '../protocol.js' */
/** @import { Run } from '../worker/run.js' */

const PYODIDE = new URL('../../packages/pyodide/', import.meta.url);
const OUR_MODULES = ['harness', 'annotations', 'files', 'missing', 'snapshot'];
const SIGINT = 2;
/** Python polls for signals very often, and reading the clock each time would be slow. */
const POLLS_PER_CLOCK_READ = 64;

/** @type {Run | undefined} */
let current;
/** The traceback that the interpreter prints to standard output when it crashes. */
let crashOutput = '';

/** @param {MessagePort} port */
export function start(port) {
  /** @type {{ open_program(source: string): string, run(input: string): string }} */
  let harness;
  serve(port, (send) => ({
    async load(sizes) {
      harness ??= await load(sizes, send);
    },
    open: (source) => JSON.parse(harness.open_program(source)) ?? undefined,
    run: inBatches(send, (run) => {
      current = run;
      crashOutput = '';
      try {
        /** @type {Outcome} */
        const outcome = JSON.parse(harness.run(run.input));
        if (outcome.ending === 'out-of-memory') return { ...outcome, ...OUT_OF_MEMORY };
        return run.outcome ? { ...run.outcome, line: outcome.line } : outcome;
      } catch (error) {
        // The interpreter does not survive these.
        const outcome = run.outcome ?? (isStackOverflow(error) ? notRun('tooDeep') : failed(String(error)));
        return {
          ...outcome,
          line: Number(/"main\.py", line (\d+)/.exec(crashOutput)?.[1]) || undefined,
          needsRestart: true,
        };
      } finally {
        current = undefined;
      }
    }),
  }));
}

/**
 * @param {Record<string, number>} sizes
 * @param {(update: Update) => void} send
 */
async function load(sizes, send) {
  const sources = await Promise.all(OUR_MODULES.map((name) => fetchText(new URL(`${name}.py`, import.meta.url))));
  const fetched = ['pyodide.asm.wasm', 'python_stdlib.zip', 'pyodide-lock.json'];
  const total = fetched.reduce((sum, name) => sum + (sizes[`pyodide/${name}`] ?? 0), 0);
  /** @type {Promise<never>} */
  const fetchFailure = new Promise((_, fail) => countFetches((loaded) => send({ loading: { loaded, total } }), fail));
  // Pyodide only logs a failed download, and then waits for ever.
  const pyodide = await Promise.race([loadPyodide({ indexURL: PYODIDE.href, jsglobals: {} }), fetchFailure]);

  pyodide.setStdout({ write: writer(print) });
  pyodide.setStderr({ write: writer((text) => current?.printError(text)) });
  pyodide.registerJsModule('noripan_host', {
    give_up: (/** @type {string} */ name) => ignoringHalt(() => current?.halt(notRun('missing', { name }))),
    open_to_read: (/** @type {string} */ path) => ignoringHalt(() => current?.openToRead(path)),
    open_to_write(/** @type {string} */ path) {
      const write = current?.openToWrite(path);
      return (/** @type {string} */ text) => ignoringHalt(() => write?.(text));
    },
  });
  pyodide.FS.mkdirTree('/lib/noripan');
  for (const [i, name] of OUR_MODULES.entries())
    pyodide.FS.writeFile(`/lib/noripan/noripan_${name}.py`, sources[i] ?? '');
  const harness = pyodide.runPython(
    "import sys; sys.path.append('/lib/noripan'); import noripan_harness; noripan_harness",
  );
  pyodide.setInterruptBuffer(interruptBuffer());
  limitMemory();
  seal('WebAssembly', 'crypto', 'setTimeout', 'clearTimeout');
  return { open_program: harness.open_program, run: harness.run };
}

/** @param {string} text */
function print(text) {
  if (crashOutput || text.startsWith('Stack (most recent call first):')) crashOutput += text;
  else current?.print(text);
}

/** @param {() => void} act HALT must not unwind the interpreter, which is stopped by a signal instead. */
function ignoringHalt(act) {
  try {
    act();
  } catch (error) {
    if (error !== HALT) throw error;
  }
}

/** @param {(text: string) => void} take */
function writer(take) {
  const write = decoding(take);
  return (/** @type {Uint8Array} */ bytes) => {
    ignoringHalt(() => write(bytes));
    return bytes.length;
  };
}

/**
 * Pyodide expects shared memory, which needs headers that a static host cannot send. But it only reads
 * item 0, so a getter will do. Should that change, the page still ends the Worker.
 * @returns {any}
 */
function interruptBuffer() {
  let polls = 0;
  return {
    get 0() {
      if (++polls % POLLS_PER_CLOCK_READ !== 0 || !current) return 0;
      if (current.ms > current.timeLimitMs) current.outcome ??= timedOut(current.timeLimitMs);
      return current.outcome ? SIGINT : 0;
    },
    set 0(_) {},
  };
}

/** Python raises MemoryError when its memory cannot grow. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MAX_MEMORY) throw new RangeError('out of memory');
    return grow.call(this, pages);
  };
}
