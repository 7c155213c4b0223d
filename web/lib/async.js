// Helpers that order or cancel asynchronous work.

/** @returns {() => AbortSignal} Each call aborts the signal of the call before it. */
export function latestOnly() {
  let current = new AbortController();
  return () => {
    current.abort();
    current = new AbortController();
    return current.signal;
  };
}

/**
 * Makes a queue whose jobs run one after the other. A job that fails does not hold up the next.
 * @param {(error: unknown) => void} onError
 * @returns {(job: () => unknown) => Promise<void>}
 */
export function inOrder(onError) {
  let last = Promise.resolve();
  return (job) => {
    last = last.then(job).then(() => {}, onError);
    return last;
  };
}

/**
 * Calls made while the job runs are merged into one more run, so a drag never builds a backlog.
 * @param {() => Promise<void>} job
 * @param {(error: unknown) => void} onError
 */
export function coalesced(job, onError) {
  const enqueue = inOrder(onError);
  let waiting = false;
  return () => {
    if (waiting) return;
    waiting = true;
    enqueue(() => {
      waiting = false;
      return job();
    });
  };
}
