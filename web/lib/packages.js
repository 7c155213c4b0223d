// Waits for the npm packages, which the server installs in the background of its first start.

import { say } from './language.js';

/**
 * @typedef {object} Status
 * @property {'installing' | 'ready' | 'missing' | 'failed'} state Missing means that there is no Node.js or npm.
 * @property {string} detail The cause of a failure.
 * @property {Record<string, number>} sizes The bytes of each file, by its path under packages/.
 */

const STATUS = new URL('../packages/status.json', import.meta.url);
const PAUSE_MS = 500;

/** @type {Status | undefined} */
let ready;

/** @returns {Promise<Status>} */
async function fetchStatus() {
  try {
    const response = await fetch(STATUS, { cache: 'no-store' });
    return response.status === 404 ? { state: 'missing', detail: '', sizes: {} } : await response.json();
  } catch (cause) {
    throw Object.assign(new Error(say('packagesUnreachable'), { cause }), { phrase: 'packagesUnreachable' });
  }
}

/**
 * Rejects with a translated Error whose `phrase` is the key of its message. A later call checks again.
 * @param {() => void} [onWaiting] Called once, if they are still being installed.
 * @returns {Promise<Status>}
 */
export async function packagesReady(onWaiting) {
  if (ready) return ready;
  let status = await fetchStatus();
  if (status.state === 'installing') onWaiting?.();
  while (status.state === 'installing') {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    status = await fetchStatus();
  }
  if (status.state !== 'ready') {
    const phrase = status.state === 'missing' ? 'packagesMissing' : 'packagesFailed';
    throw Object.assign(new Error(say(phrase)), { phrase, detail: status.detail });
  }
  ready = status;
  return status;
}
