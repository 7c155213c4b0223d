// Clocks inside the page, for the benchmarks.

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
