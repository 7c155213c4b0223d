// Runs JavaScript as Node would, one run after another in the same realm.

import { isStackOverflow, notRun, OUT_OF_MEMORY } from '../worker/outcomes.js';
import { HALT } from '../worker/run.js';
import { seal } from '../worker/seal.js';
import { inBatches, serve } from '../worker/serve.js';
import { Buffer } from './buffer.js';
import { framesOf } from './frames.js';
import { inspect } from './inspect.js';
import { Loop } from './loop.js';
import { isOutOfMemory, meterMemory } from './memory.js';
import { setCurrentRun } from './missing.js';
import { createNode, missingGlobal } from './node.js';
import { rememberRealm } from './realm.js';
import { compile } from './source.js';

/** @import { Outcome } from '../protocol.js' */
/** @import { Run } from '../worker/run.js' */

/** @param {MessagePort} port */
export function start(port) {
  /** @type {Function} */
  let main;
  /** @type {Run | undefined} */
  let current;

  /** @param {unknown} error */
  const onUncaught = (error) => {
    if (current && !current.outcome && error !== HALT) current.outcome = outcomeOf(error, current);
  };
  addEventListener('error', (event) => {
    event.preventDefault();
    onUncaught(event.error);
  });
  addEventListener('unhandledrejection', (event) => {
    event.preventDefault();
    onUncaught(event.reason);
  });

  const resetMeter = meterMemory(() => current?.halt({ ...OUT_OF_MEMORY, line: framesOf(new Error())[0]?.line }));
  seal();
  Object.assign(globalThis, { Buffer, global: globalThis });
  const restoreRealm = rememberRealm();

  /**
   * @param {Run} run
   * @returns {Promise<Outcome>}
   */
  async function execute(run) {
    current = run;
    setCurrentRun(run);
    resetMeter();
    const loop = new Loop(run, onUncaught);
    const { globals, require, module, exit } = createNode(run, loop);
    Object.assign(globalThis, globals);
    await loop.drain(
      () => main.call(module.exports, module.exports, require, module, module.filename, module.path),
      exit,
    );
    current = undefined;
    const restored = restoreRealm();
    const outcome = run.outcome ?? { ending: 'exited' };
    return restored ? outcome : { ...outcome, needsRestart: true };
  }

  serve(port, (send) => ({
    open(source) {
      const compiled = compile(source);
      if (typeof compiled !== 'function') return compiled;
      main = compiled;
    },
    run: inBatches(send, execute),
  }));
}

/**
 * Also prints the error, as Node does.
 * @param {unknown} error
 * @param {Run} run
 * @returns {Outcome}
 */
function outcomeOf(error, run) {
  const frames = framesOf(error);
  const line = frames[0]?.line;
  if (isStackOverflow(error)) return { ...notRun('tooDeep'), line };
  if (isOutOfMemory(error)) return { ...OUT_OF_MEMORY, line };
  const absent = missingGlobal(error);
  if (absent) return { ...notRun('missing', { name: absent }), line };
  const text = error instanceof Error ? `${error.name}: ${error.message}` : `Uncaught ${inspect(error)}`;
  run.printError(`${text}\n${frames.map((frame) => `    at ${frame.text}\n`).join('')}`);
  return { ending: 'crashed', cause: text.slice(0, 300), line };
}
