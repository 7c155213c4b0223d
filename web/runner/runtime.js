// Runs a user's program in the browser. It reports what happened; the engine decides the verdict.

import { messageOf, withPlainLineEnds } from '../lib/dom.js';
import { say } from '../lib/language.js';
import { DownloadError } from './download.js';
import { LANGUAGES } from './languages.js';
import { Program } from './program.js';
import { word } from './wording.js';

/** @import { Phrase } from '../lib/phrases.js' */
/** @import { Cause } from './protocol.js' */

/**
 * @typedef {'cpp' | 'python' | 'javascript'} Language 'cpp' takes plain C too.
 *
 * @typedef {'exited' | 'crashed' | 'out-of-bounds' | 'timed-out' | 'flooded' | 'out-of-memory' | 'not-run'} Ending
 *   'exited' is exit code 0, 'flooded' is too much standard output, and 'not-run' is not the program's fault.
 *
 * @typedef {object} Result
 * @property {Ending} ending
 * @property {string} stdout
 * @property {string} stderr
 * @property {Cause | string} [cause] More about any ending but 'exited', for `word`.
 * @property {number} [line] Where in the source the run ended, if that is known.
 * @property {number} ms
 *
 * @typedef {{ line: number, column: number, message: string }} Place Both count from 1; columns in UTF-16 units.
 * @typedef {'narrow-long' | 'no-return' | 'name-clash' | 'missing-include' | 'needs-cpp20'} CppNoteCode
 * @typedef {Place & { code: 'reads-file' | 'writes-file' | CppNoteCode }} Note Its line is 0 if unknown.
 *
 * @typedef {object} Refusal
 * @property {'compile-error' | 'not-run'} kind
 * @property {string} message The compiler's output, or why the program cannot run here, in the page's language.
 * @property {Place[]} places
 *
 * @typedef {{ stage: 'installing' | 'compiling' } | { stage: 'loading', loaded: number, total: number }} Progress
 *   Loading counts bytes.
 * @typedef {{ onProgress?: (progress: Progress) => void, signal?: AbortSignal }} Options
 */

/**
 * Loads the language on first use and compiles the source. It rejects only with the reason of an aborted signal.
 * @param {Language} language
 * @param {string} source
 * @param {Options} options
 * @returns {Promise<{ program: Program, refusal?: undefined } | { program?: undefined, refusal: Refusal }>}
 */
export async function prepare(language, source, { onProgress, signal } = {}) {
  const plain = withPlainLineEnds(source.replace(/^\ufeff/, ''));
  /** @type {Options} */
  const options = { signal, onProgress: (progress) => signal?.aborted || onProgress?.(progress) };
  try {
    const built = await LANGUAGES[language](plain, options);
    if (!('buildError' in built)) return { program: new Program(plain, built) };
    const { kind, places, cause, output } = built.buildError;
    return refuse(kind, places, () => word(cause ?? output));
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof DownloadError) return refuse('not-run', [], () => word(['downloadFailed']));
    // Missing packages come with a sentence that says what to install.
    const phrase = error instanceof Error && 'phrase' in error && /** @type {Phrase} */ (error.phrase);
    return refuse('not-run', [], () => (phrase ? say(phrase) : word(['runtimeFailed', { text: messageOf(error) }])));
  }
}

/**
 * @param {Refusal['kind']} kind
 * @param {Place[]} places
 * @param {() => string} tell Called on each read, as the page's language may change.
 */
function refuse(kind, places, tell) {
  return {
    refusal: {
      kind,
      places,
      get message() {
        return tell();
      },
    },
  };
}
