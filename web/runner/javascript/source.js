// Makes a function of a source, and finds the source's lines in errors.

/** @import { Objection } from '../protocol.js' */

const FILE = 'main.js';
const FRAME = /^(?:\s*at (?:async )?(?:(.*?) \()?|(.*?)@)main\.js:(\d+):(\d+)/gm;
const IMPORT = /^[ \t]*import\s*(?:([\w$\s,*{}]+?)\s*from\s*)?(['"][^'"\n]+['"])/gm;
const EXPORT = /^([ \t]*)export\s+(?:default\s+|(?=const|let|var|function|class|async|\{))/gm;

// biome-ignore lint/security/noGlobalEval: running the user's code is this Worker's job.
const evaluate = eval;
const later = setTimeout.bind(globalThis);
const listen = addEventListener.bind(globalThis);

/**
 * @param {string} source
 * @returns {Promise<Function | Objection>}
 */
export async function compile(source) {
  // import() would reach for the network, so it becomes a call of the same length.
  const body = source.replace(/^#!/, '//').replace(/\bimport(?=\s*\(\s*['"`])/g, '$mport');
  const script = await parse(wrap('function', body));
  if (typeof script === 'function') return script;

  // Node, too, takes a source for a module if it is no script.
  const lowered = lowerModule(body);
  const isModule = lowered !== body;
  const module = await parse(wrap('async function', lowered, "'use strict';"));
  if (typeof module === 'function') return module;
  const { message, lineno, colno } = isModule ? module : script;
  const lines = source.trimEnd().split('\n');
  const line = Math.min(Math.max(lineno - 1, 1), lines.length);
  const column = line === lineno - 1 ? Math.max(colno, 1) : (lines.at(-1)?.length ?? 0) + 1;
  const text = message.replace(/^Uncaught /, '');
  return {
    kind: 'compile-error',
    output: `${FILE}:${line}:${column}: ${text}`,
    places: [{ line, column, message: text }],
  };
}

/**
 * The wrapper takes one line.
 * @param {string} kind
 * @param {string} body
 */
function wrap(kind, body, directive = '') {
  const parameters = directive ? '$exports, $require, $module' : 'exports, require, module, __filename, __dirname';
  const adapter =
    '(main) => (...given) => (($mport = async (name) => given[1].asModule(name)), main.apply(given[0], given))';
  return `let $mport; const $adapt = ${adapter}, $main = ${kind} (${parameters}) {${directive}\n${body}\n}; $adapt($main)\n//# sourceURL=${FILE}`;
}

/**
 * Chromium tells where a syntax error is only if nothing catches it.
 * @param {string} code
 * @returns {Promise<Function | ErrorEvent>}
 */
function parse(code) {
  return new Promise((resolve) => {
    listen('error', resolve, { once: true });
    later(() => resolve(evaluate(code)));
  });
}

/** @param {string} source Every line keeps its number. */
function lowerModule(source) {
  /** @type {(statement: string, clause: string | undefined, name: string) => string} */
  const lowerImport = (statement, clause = '', name) => {
    const [, whole, named] = /^([\w$]+)?[\s,]*(.*)$/s.exec(clause) ?? [];
    const bindings = [whole, named?.replace(/^\*\s*as/, '').replace(/\sas\s/g, ': ')].filter(Boolean);
    const declarations = bindings.map((binding) => `const ${binding} = $require.asModule(${name})`).join('; ');
    return declarations.replaceAll('\n', ' ') + statement.replace(/[^\n]/g, '');
  };
  return source
    .replace(IMPORT, lowerImport)
    .replace(EXPORT, (words) => words.replace(/./g, ' '))
    .replace(/\bimport\.meta\b/g, '$module.meta');
}

/** @param {unknown} error The calls in the user's source, innermost first. */
export function framesOf(error) {
  const stack = error instanceof Error ? String(error.stack) : '';
  return Array.from(stack.matchAll(FRAME), ([, inChromium, inFirefox, row, column]) => {
    const line = Number(row) - 1;
    const name = (inChromium ?? inFirefox ?? '').replace(/^(?:Object\.)?(?:\$main|eval)\b\/?/, '');
    return { line, text: name ? `${name} (${FILE}:${line}:${column})` : `${FILE}:${line}:${column}` };
  })
    .filter(({ line }) => line > 0)
    .slice(0, 10);
}
