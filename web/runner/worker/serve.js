// The Worker's side of the runner's protocol.

import { Run } from './run.js';

/** @import { Update, Outcome, Requests } from '../protocol.js' */
/** @typedef {{ [Op in keyof Requests]?: (...args: any[]) => ReturnType<Requests[Op]> | Promise<ReturnType<Requests[Op]>> }} Handlers */

/** A batch returns early after this long, so that the page can show progress. */
const SLICE_MS = 150;

/**
 * @param {MessagePort} port
 * @param {(send: (update: Update) => void) => Handlers} handlersFor
 */
export function serve(port, handlersFor) {
  const post = port.postMessage.bind(port);
  const handlers = handlersFor(post);
  port.onmessage = async ({ data: { op, args } }) => {
    try {
      post({ reply: await handlers[/** @type {keyof Requests} */ (op)]?.(...args) });
    } catch (error) {
      post({ failure: String(error) });
    }
  };
}

/**
 * @param {(update: Update) => void} send
 * @param {(run: Run) => Outcome | Promise<Outcome>} execute
 * @returns {(inputs: string[], timeLimitMs: number) => Promise<void>}
 */
export function inBatches(send, execute) {
  return async (inputs, timeLimitMs) => {
    let spentMs = 0;
    for (const input of inputs) {
      const run = new Run(input, timeLimitMs, send);
      const report = run.report(await execute(run));
      send({ report });
      spentMs += report.ms;
      if (report.ending !== 'exited' || report.needsRestart || spentMs > SLICE_MS) return;
    }
  };
}
