// The Worker that holds clang. Programs run in another, so stopping one does not unload the compiler.

import { commands, Exit, runLLVM } from '../../packages/clang/bundle.js';
import { codeOnly, remarkOnLong } from '../notes.js';
import { serve } from '../worker/serve.js';
import { buildErrorOf, remarkOnStandard, remarksOnReturns, resolveClashes } from './diagnostics.js';
import { C, COMPILING, LINKING, mayBeC, NEWEST, otherDialects, USUAL } from './dialects.js';
import { headersFor } from './headers.js';
import { HOOKS } from './hooks.js';
import { remarkOnIncludes } from './includes.js';
import { withRangeEnds, withTypedMain } from './rewrite.js';

/** @import { Command, OutputStream, Tree } from '../../packages/clang/bundle.js' */
/** @import { Requests } from '../protocol.js' */
/** @import { Dialect } from './dialects.js' */

/** For any other source, the precompiled header would add unwanted names or miss the source's macros. */
const STARTS_WITH_EVERY_HEADER =
  /^(?:\s*#\s*(?:pragma|include|define\s+_CRT_)\b.*\n)*\s*#\s*include\s*<bits\/stdc\+\+\.h>/;

const CLASH_ROUNDS = 3;

/** @type {Uint8Array | undefined} */
let precompiled;

/** @param {MessagePort} port */
export function start(port) {
  serve(port, (send) => ({
    async load() {
      /** @param {{ doneLength: number, totalLength: number }} progress */
      const fetchProgress = ({ doneLength: loaded, totalLength: total }) => send({ loading: { loaded, total } });
      await runLLVM(undefined, {}, { fetchProgress });
    },
    compile,
    locate,
  }));
}

/**
 * @param {string} source
 * @returns {Promise<ReturnType<Requests['compile']>>}
 */
async function compile(source) {
  const code = codeOnly(source);
  const remarks = remarkOnLong(source);
  let adjusted = withTypedMain(source);
  let usual = await build(adjusted, code, USUAL);
  // One clash may hide another in the same expression.
  for (let round = 0; round < CLASH_ROUNDS && !usual.binary; round++) {
    const clash = resolveClashes(usual.output, adjusted);
    if (!clash) break;
    if (round === 0) remarks.push(clash.remark);
    adjusted = clash.source;
    usual = await build(adjusted, code, USUAL);
  }
  let built = usual;
  for (const dialect of otherDialects(code, usual.output)) {
    if (!built.binary) built = await build(adjusted, code, dialect);
  }
  if (!built.binary) return { buildError: buildErrorOf(usual.output, adjusted) };
  // This linker accepts a program with no main.
  if (!/\bmain\b/.test(code))
    return { buildError: { kind: 'compile-error', output: '', cause: ['noMain'], places: [] } };

  let { binary, dialect } = built;
  if (dialect !== C) remarks.push(...remarkOnIncludes(source));
  if (dialect === NEWEST) remarks.push(remarkOnStandard(usual.output, adjusted));
  // A missing return ends a run of C++. C allows it, so a source that is both gets only a warning.
  const noReturns = remarksOnReturns(built.output, adjusted);
  const asC = noReturns.length > 0 && mayBeC(code) && (await build(adjusted, code, C)).binary;
  if (asC) {
    [binary, dialect] = [asC, C];
    remarks.push(...noReturns);
  }
  // This comes last, so that errors quote the user's own text and a rewrite that does not compile does no harm.
  const rewritten = withRangeEnds(adjusted);
  if (rewritten !== adjusted) binary = (await build(rewritten, code, dialect)).binary ?? binary;
  return { binary, remarks };
}

/**
 * @param {string} source
 * @param {string} code The source without comments and literals.
 * @param {Dialect} dialect
 */
async function build(source, code, dialect) {
  const flags = [...COMPILING, ...dialect.flags];
  /** @type {Tree} */
  const files = { [dialect.file]: source, include: headersFor(code), 'hooks.txt': Object.keys(HOOKS).join('\n') };
  if (dialect === USUAL && STARTS_WITH_EVERY_HEADER.test(code)) {
    precompiled ??= await precompile(flags, files);
    if (precompiled) {
      files['common.pch'] = precompiled;
      flags.push('-include-pch', 'common.pch');
    }
  }
  const built = await call(commands[dialect.tool], [...flags, dialect.file, ...LINKING, '-o', 'main.wasm'], files);
  return {
    dialect,
    output: built.output,
    binary: /** @type {Uint8Array<ArrayBuffer> | undefined} */ (built.files?.['main.wasm']),
  };
}

/**
 * @param {string[]} flags
 * @param {Tree} files
 */
async function precompile(flags, files) {
  const args = [...flags, '-fpch-instantiate-templates', '-xc++-header', 'include/common.h', '-o', '-'];
  // Written to standard output, as the toolchain's file system copies the whole file on each write.
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const chunks = [];
  const made = await call(commands['clang++'], args, files, (bytes) => bytes && chunks.push(bytes.slice()));
  return made.files && new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/**
 * @param {Uint8Array} binary
 * @param {number[]} addresses Offsets in the binary.
 */
async function locate(binary, addresses) {
  const offsets = addresses.map((address) => String(address - startOfCode(binary)));
  const { output } = await call(runLLVM, ['symbolizer', '--obj=main.wasm', ...offsets], { 'main.wasm': binary });
  const line = /\bmain\.c(?:pp)?:([1-9]\d*)/.exec(output)?.[1];
  return line ? Number(line) : undefined;
}

/** @param {Uint8Array} binary Finds the code section, which the line table's addresses are relative to. */
function startOfCode(binary) {
  const CODE_SECTION = 10;
  let at = 8;
  while (at < binary.length) {
    const id = binary[at++];
    let size = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      byte = binary[at++] ?? 0;
      size |= (byte & 0x7f) << shift;
    }
    if (id === CODE_SECTION) break;
    at += size;
  }
  return at;
}

/**
 * @param {Command} command
 * @param {string[]} args
 * @param {Tree} files
 * @param {OutputStream} [stdout]
 * @returns {Promise<{ output: string, files?: Tree }>} There are no files if it failed.
 */
async function call(command, args, files, stdout) {
  const decoder = new TextDecoder();
  let output = '';
  /** @param {Uint8Array | null} bytes */
  const collect = (bytes) => {
    if (bytes) output += decoder.decode(bytes, { stream: true });
  };
  try {
    const made = await command(args, files, { stdout: stdout ?? collect, stderr: collect, decodeASCII: false });
    return { output, files: made };
  } catch (error) {
    if (error instanceof Exit) return { output };
    throw error;
  }
}
