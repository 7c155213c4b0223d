// Loads a language's runtime into its Worker.

/** @import { Update } from './protocol.js' */
/** @import { Thread } from './thread.js' */

/** A file did not arrive whole. The Worker has been stopped, so the next attempt starts afresh. */
export class DownloadError extends Error {}

/** What browsers call a failed fetch or import. A Worker's error arrives as the message of another. */
const NETWORK_ERROR = /^(Error: )?(TypeError|AbortError|NetworkError)\b/;

/**
 * Returns at once if the runtime is already loaded.
 * @param {Thread} thread
 * @param {Record<string, number>} sizes
 * @param {(update: Update) => void} [onUpdate]
 */
export async function loadRuntime(thread, sizes = {}, onUpdate = undefined) {
  try {
    await thread.ask('load', [sizes], { onUpdate });
  } catch (cause) {
    throw NETWORK_ERROR.test(String(cause)) ? new DownloadError(String(cause), { cause }) : cause;
  }
}
