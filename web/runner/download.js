// Loads a language's runtime into its Worker.

/** @import { News } from './protocol.js' */
/** @import { Thread } from './thread.js' */

/** A file did not arrive whole. The Worker has been stopped, so the next attempt starts afresh. */
export class DownloadError extends Error {}

/** What browsers call a failed fetch or import. A Worker's error arrives as the message of another. */
const NETWORK_ERROR = /^(Error: )?(TypeError|AbortError|NetworkError)\b/;

/**
 * A Worker that is loaded answers at once.
 * @param {Thread} thread
 * @param {Record<string, number>} sizes
 * @param {(news: News) => void} [onNews]
 */
export async function loadRuntime(thread, sizes = {}, onNews = undefined) {
  try {
    await thread.ask('load', [sizes], { onNews });
  } catch (cause) {
    throw NETWORK_ERROR.test(String(cause)) ? new DownloadError(String(cause), { cause }) : cause;
  }
}
