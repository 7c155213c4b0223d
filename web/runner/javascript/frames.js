// Finds the lines of the user's source in errors.

export const FILE = 'main.js';
const FRAME = /^(?:\s*at (?:async )?(?:(.*?) \()?|(.*?)@)main\.js:(\d+):(\d+)/gm;

/** @param {unknown} error The calls in the user's source, innermost first. */
export function framesOf(error) {
  const stack = error instanceof Error ? stackOf(error) : '';
  return Array.from(stack.matchAll(FRAME), ([, inChromium, inFirefox, row, column]) => {
    const line = Number(row) - 1;
    const name = (inChromium ?? inFirefox ?? '').replace(/^(?:Object\.)?(?:\$main|\$import\d+|eval)\b\/?/, '');
    return { line, text: name ? `${name} (${FILE}:${line}:${column})` : `${FILE}:${line}:${column}` };
  })
    .filter(({ line }) => line > 0)
    .slice(0, 10);
}

/**
 * Safari's stack has no positions for evaluated code, but the error itself has a line and column.
 * @param {Error & { line?: number, column?: number, sourceURL?: string }} error
 */
const stackOf = ({ stack, line, column, sourceURL }) =>
  line && !sourceURL ? `@${FILE}:${line}:${column}` : String(stack);
