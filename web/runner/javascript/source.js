// Compiles a source into a function.

import { parse } from '../../packages/acorn.js';
import { FILE } from './frames.js';

/** @import { AnyNode, ImportDeclaration, Program } from 'acorn' */
/** @import { BuildError } from '../protocol.js' */
/** @typedef {SyntaxError & { pos: number, raisedAt: number }} ParseError */

// biome-ignore lint/security/noGlobalEval: running the user's code is this Worker's job.
const evaluate = eval;

/**
 * Like Node, it tries the source as CommonJS first, then as an ES module.
 * @param {string} source
 * @returns {Function | BuildError}
 */
export function compile(source) {
  const text = source.replace(/^#!/, '//');
  const script = tryParse(text, 'commonjs');
  try {
    if (!(script instanceof Error)) return evaluate(wrap(text, script));
  } catch (error) {
    // A script may not declare `module` or `require` again, but a module may.
    if (!(error instanceof SyntaxError)) throw error;
  }
  const module = tryParse(text, 'module');
  if (!(module instanceof Error)) return evaluate(wrap(text, module));
  // Reports the error of the parse that got further.
  return buildErrorOf(text, script instanceof Error && script.pos >= module.pos ? script : module);
}

/**
 * @param {string} text
 * @param {'commonjs' | 'module'} sourceType
 * @returns {Program | ParseError}
 */
function tryParse(text, sourceType) {
  try {
    return parse(text, { ecmaVersion: 2025, sourceType });
  } catch (error) {
    if (error instanceof SyntaxError) return /** @type {ParseError} */ (error);
    throw error;
  }
}

/**
 * @param {string} text
 * @param {ParseError} error
 * @returns {BuildError}
 */
function buildErrorOf(text, { message, pos, raisedAt }) {
  const end = text.trimEnd().length;
  const before = text.slice(0, Math.min(pos, end)).split('\n');
  const [line, column] = [before.length, (before.at(-1)?.length ?? 0) + 1];
  let reason = message.replace(/ \(\d+:\d+\)$/, '');
  if (reason === 'Unexpected token') {
    const [token] = text.slice(pos, Math.max(raisedAt, pos + 1)).split(/\s/);
    reason = pos < end ? `${reason} '${token}'` : 'Unexpected end of input';
  }
  const place = { line, column, message: `SyntaxError: ${reason}` };
  return { kind: 'compile-error', output: `${FILE}:${line}:${column}: ${place.message}`, places: [place] };
}

/**
 * The wrapper takes one line.
 * @param {string} text
 * @param {Program} program
 */
function wrap(text, program) {
  const { body, imports } = lower(text, program);
  const head =
    program.sourceType === 'module'
      ? `async function () {'use strict';${imports}`
      : 'function (exports, require, module, __filename, __dirname) {';
  const start = '($import = given[1].asModule), ($meta = given[2].meta), $main.apply(given[0], given)';
  return `let $import, $meta; const $mport = async (name) => $import(name), $main = ${head}\n${body}\n}; (...given) => (${start})\n//# sourceURL=${FILE}`;
}

/**
 * Rewrites `import` and `export`, which a function cannot hold. Every line keeps its number.
 * @param {string} text
 * @param {Program} program
 * @returns {{ body: string, imports: string }} The imports go first, as they take effect before any statement.
 */
function lower(text, program) {
  /** @type {[start: number, end: number, replacement: string][]} */
  const edits = [];
  let imports = '';
  for (const node of nodesOf(program)) {
    const { start, end } = node;
    if (node.type === 'ImportDeclaration') {
      const { bindings, names } = bindingsOf(node);
      // The call stays in place, so that a failure has its line.
      const call = `$import(${node.source.raw}, ${JSON.stringify(names)})`;
      edits.push([start, end, `function $import${start}() { return ${call}; }`]);
      imports += bindings.map((binding) => `const ${binding} = $import${start}();`).join('');
    } else if (node.type === 'ImportExpression') {
      edits.push([start, start + 'import'.length, '$mport']);
    } else if (node.type === 'MetaProperty' && node.meta.name === 'import') {
      edits.push([start, end, '$meta']);
    } else if (node.type === 'ExportDefaultDeclaration') {
      const { declaration } = node;
      const words = /^export\s+default/.exec(text.slice(start, end))?.[0].length ?? declaration.start - start;
      const isNamed = declaration.type.endsWith('Declaration') && 'id' in declaration && declaration.id;
      edits.push([start, start + words, isNamed ? ';' : ';$meta.default ='], [end, end, ';']);
    } else if (node.type === 'ExportNamedDeclaration' || node.type === 'ExportAllDeclaration') {
      edits.push([start, ('declaration' in node && node.declaration?.start) || end, ';']);
    }
  }
  let body = text;
  for (const [start, end, replacement] of edits.sort((a, b) => b[0] - a[0] || b[1] - a[1])) {
    const old = text.slice(start, end);
    body = body.slice(0, start) + replacement.padEnd(old.length) + old.replace(/[^\n]/g, '') + body.slice(end);
  }
  return { body, imports };
}

/** @param {ImportDeclaration} declaration */
function bindingsOf({ specifiers }) {
  /** @type {string[]} */
  const names = [];
  const bindings = specifiers.map((specifier) => {
    if (specifier.type !== 'ImportSpecifier') return specifier.local.name;
    const { imported, local } = specifier;
    const name = imported.type === 'Identifier' ? imported.name : String(imported.value);
    names.push(name);
    return `{ ${JSON.stringify(name)}: ${local.name} }`;
  });
  return { bindings: bindings.length > 0 ? bindings : ['{}'], names };
}

/** @param {Program} program */
function nodesOf(program) {
  /** @type {Set<AnyNode>} */
  const nodes = new Set([program]);
  for (const node of nodes) {
    for (const child of Object.values(node).flat()) if (typeof child?.type === 'string') nodes.add(child);
  }
  return nodes;
}
