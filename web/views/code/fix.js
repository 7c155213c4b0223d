// Runs the edits that the engine hands out, in search of one with which every input passes.

import { capitalise } from '../../lib/dom.js';
import { translated } from '../../lib/language.js';
import { prepare } from '../../runner/runtime.js';
import { showFix } from './fix-result.js';
import { encodeResults } from './tester.js';

/** @import { FixBatch } from '../../client/protocol-fix.js' */
/** @import { Task } from './explaining.js' */
/** @import { Reported } from './tester.js' */

/** @param {Task} task */
export async function findFix(task) {
  const { client, problem, language, source, report, signal } = task;
  const cases = report.counterexamples.map(({ input }) => input);
  const lines = report.counterexamples.map(({ line }) => line).filter(Boolean);
  /** @type {Awaited<ReturnType<typeof prepare>>} */
  let built = { program: task.program };

  /** @param {FixBatch} batch Ends early if a program leaves some of its inputs. */
  async function run({ groups, timeLimitMs }) {
    /** @type {Reported[]} */
    const results = [];
    for (const { source: edited, inputs } of groups) {
      if (edited !== undefined) built = await prepare(language, edited, { signal });
      const some = built.program
        ? await built.program.run(inputs, { timeLimitMs, signal, findsLine: false })
        : [{ ending: /** @type {const} */ ('refused'), stdout: '', stderr: built.refusal.message }];
      results.push(...some);
      if (some.length < inputs.length) break;
    }
    return results;
  }

  let batch = await client.ask('fix.start', { problem, language, cases, lines }, source);
  try {
    while (batch.groups.length > 0) {
      const { name, done, total } = batch;
      task.progress(() => `${capitalise(translated(name))}…`, total ? done / total : undefined);
      const { summaries, bytes } = encodeResults(await run(batch));
      batch = await client.ask('fix.tell', { results: summaries }, bytes);
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  const found = await client.ask('fix.finish');
  if (!signal.aborted || found.fix) showFix(task, found);
}
