// Runs the program with probes, to find the first step at which its own variables go wrong.

import { prepare } from '../../runner/runtime.js';
import { showFollowed } from './follow-result.js';
import { say } from './phrases.js';
import { encodeResults } from './tester.js';

/** @import { Run } from '../../client/protocol-check.js' */
/** @import { Program } from '../../runner/program.js' */
/** @import { Ending, Result } from '../../runner/runtime.js' */
/** @import { Task } from './explaining.js' */

/** @type {Record<string, Ending>} */
const ENDINGS = { RE: 'crashed', TLE: 'timed-out', OLE: 'flooded' };

/** @type {(run: Run) => Result} */
const resultOf = ({ verdict, stdout, stderr }) => ({ ending: ENDINGS[verdict] ?? 'exited', stdout, stderr, ms: 0 });

/** @param {Task} task */
export async function followProgram(task) {
  const { client, problem, language, source, report, signal } = task;
  const cases = report.counterexamples.map(({ input }) => input);
  const failures = encodeResults(report.counterexamples.map(resultOf));
  const fields = { problem, language, source, cases, passed: report.passed, results: failures.summaries };
  let order = await client.ask('follow.start', fields, failures.bytes);
  if (order.total === 0) return;

  /** @type {Program | undefined} */
  let program;
  try {
    while (order.inputs.length > 0) {
      task.progress(() => say('following'), order.done / order.total);
      if (order.source !== undefined) {
        program?.close();
        ({ program } = await prepare(language, order.source || source, { signal }));
      }
      const results = (await program?.run(order.inputs, { timeLimitMs: order.timeLimitMs, signal })) ?? [];
      const { summaries, bytes } = encodeResults(results);
      order = await client.ask('follow.tell', { results: summaries }, bytes);
    }
  } finally {
    program?.close();
  }
  const followed = await client.ask('follow.finish');
  if (!signal.aborted) showFollowed(task, followed);
}
