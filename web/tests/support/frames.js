// Clocks inside the page, for the benchmarks.

import { expect } from './fixtures.js';

/**
 * From here on, window.nextAnswer() gives the time at which a new answer has been painted. The page draws the
 * board in the task that shows the answer.
 */
export const timeAnswers = (page) =>
  page.addInitScript(() => {
    const afterPaint = (then) => requestAnimationFrame(() => scheduler.postTask(then, { priority: 'user-blocking' }));
    const answer = () => document.getElementById('answer')?.textContent ?? '';
    window.nextAnswer = () =>
      new Promise((resolve) => {
        const before = answer();
        new MutationObserver((_, observer) => {
          if (answer() === before) return;
          observer.disconnect();
          afterPaint(() => resolve(performance.now()));
        }).observe(document, { childList: true, characterData: true, subtree: true });
      });
    window.firstAnswer = window.nextAnswer();
  });

/** Returns a function that lists the main thread's tasks of over 50 ms since this call. */
export async function watchLongTasks(page) {
  const durations = await page.evaluateHandle(() => {
    const seen = [];
    const record = (list) => seen.push(...list.getEntries().map(({ duration }) => duration));
    new PerformanceObserver(record).observe({ type: 'longtask' });
    return seen;
  });
  return () => durations.jsonValue();
}

/** Returns a function that gives the engine's memory in megabytes, which never shrinks. */
export async function watchEngineMemory(page) {
  await expect.poll(() => page.workers()[0]?.evaluate(() => 'noripanHandle' in globalThis)).toBe(true);
  const [worker] = page.workers();
  // The worker keeps its Go instance to itself, but calls this method for each request.
  await worker.evaluate(() => {
    const resume = Go.prototype._resume;
    Go.prototype._resume = function () {
      globalThis.engineBytes = () => this.mem.buffer.byteLength;
      resume.call(this);
    };
  });
  return async () => (await worker.evaluate(() => engineBytes())) / 1e6;
}
