// The problems that a program of the user's has passed. Each has a record of its own, so tabs cannot undo each other.

import { storedRecord } from './storage.js';

/** @param {string} problemId */
const recordOf = (problemId) =>
  storedRecord(`noripan.passed.${problemId}`, ({ time }) => (typeof time === 'number' ? { time } : undefined));

/** @param {string} problemId */
export const hasPassed = (problemId) => Boolean(recordOf(problemId).read());

/** @param {string} problemId */
export function markPassed(problemId) {
  const record = recordOf(problemId);
  if (!record.read()) record.write({ time: Date.now() });
}
