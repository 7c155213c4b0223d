// Functions that a compiled program imports from us, mostly to say what went wrong.

import { MAX_MEMORY, PAGE_BYTES } from '../protocol.js';
import { notRun, OUT_OF_MEMORY } from '../worker/outcomes.js';

/** @import { Outcome } from '../protocol.js' */
/** @typedef {{ memory: WebAssembly.Memory, malloc: (size: number) => number, __stack_pointer: WebAssembly.Global }} Exports */
/** @typedef {(program: Exports, ...args: number[]) => number} Hook */

/** Ends a run from inside a hook. It extends Error to get a stack trace. */
export class RunEnded extends Error {
  /** @param {Outcome} outcome */
  constructor(outcome) {
    super(outcome.ending);
    this.outcome = outcome;
  }
}

/** @type {(program: Exports, address: number) => number} */
const wordAt = ({ memory }, address) => new DataView(memory.buffer).getUint32(address, true);

/** @type {(program: Exports, address: number) => string} */
function textAt({ memory }, address) {
  const bytes = new Uint8Array(memory.buffer, address);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** @type {(program: Exports, check: number) => number | undefined} A check's data starts with its file and line. */
const lineAt = (program, check) =>
  /^main\.c/.test(textAt(program, wordAt(program, check))) ? wordAt(program, check + 4) : undefined;

/**
 * @param {string} type
 * @returns {Outcome}
 */
export function thrown(type) {
  if (/bad_alloc|bad_array_new_length/.test(type)) return OUT_OF_MEMORY;
  return {
    ending: type.includes('out_of_range') ? 'out-of-bounds' : 'crashed',
    cause: ['uncaught', { text: type }],
    thrown: true,
  };
}

/** @type {Hook} */
function noCatching() {
  throw new RunEnded(notRun('noCatching'));
}

/** @type {Record<string, Hook>} */
export const HOOKS = {
  // The check's data: file, line, column, the array's type and the index's. A type is its kind, its size and its name.
  __ubsan_handle_out_of_bounds_abort(program, check, value) {
    const type = textAt(program, wordAt(program, check + 12) + 4).split("'")[1] ?? '';
    // An index wider than a pointer is passed by its address.
    const isWide = wordAt(program, wordAt(program, check + 16)) >> 17 > 5;
    const index = isWide ? Number(new DataView(program.memory.buffer).getBigInt64(value, true)) : value;
    throw new RunEnded({ ending: 'out-of-bounds', cause: ['badIndex', { index, type }], line: lineAt(program, check) });
  },
  __ubsan_handle_missing_return(program, check) {
    throw new RunEnded({ ending: 'crashed', cause: ['endedWithoutReturn'], line: lineAt(program, check) });
  },
  __noripan_bad_element(program, message) {
    const text = textAt(program, message)
      .replace(/^.* failed: /s, '')
      .trim();
    throw new RunEnded({ ending: 'out-of-bounds', cause: ['badElement', { text }] });
  },
  __cxa_allocate_exception: (program, size) => program.malloc(size),
  __cxa_throw(program, _exception, typeInfo) {
    const mangled = textAt(program, wordAt(program, typeInfo + 4));
    const basic = { i: 'int', PKc: 'const char *' }[mangled];
    throw new RunEnded(thrown(basic ?? mangled.replace(/^St\d+/, 'std::').replace(/^\d+/, '')));
  },
  __cxa_rethrow: noCatching,
  __cxa_begin_catch: noCatching,
  // Address 0 is valid in WebAssembly, so a null from malloc would go unnoticed.
  __wrap_sbrk({ memory }, bytes) {
    if (bytes < 0 || memory.buffer.byteLength + bytes > MAX_MEMORY) throw new RunEnded(OUT_OF_MEMORY);
    return memory.grow(bytes / PAGE_BYTES) * PAGE_BYTES;
  },
  __wrap_pthread_create() {
    throw new RunEnded(notRun('noThreads'));
  },
  // system("pause") fails on the judge too.
  system: () => -1,
};
