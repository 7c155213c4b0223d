// Which language and standard to try a source as. The judge offers several, and the source does not say.

import { MAX_MEMORY } from '../protocol.js';

/** @typedef {{ tool: 'clang' | 'clang++', file: string, flags: string[] }} Dialect */

export const STACK_BYTES = 8 << 20;

/** @param {string} list */
export const words = (list) => list.trim().split(/\s+/);

// -Xclang bypasses the driver, which would link a sanitizer library. hooks.js has the handlers instead.
export const COMPILING = words(`-O2 -flto -gline-tables-only -DONLINE_JUDGE -DBOJ -Iinclude -include prelude.h
  -fno-finite-loops -fno-color-diagnostics -ferror-limit=300 -ftemplate-backtrace-limit=0 -Wno-everything
  -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -Xclang -fsanitize=array-bounds,return`);

// With the stack first, an overflow traps and damages no data.
export const LINKING = words(`-lc-printscan-long-double -lwasi-emulated-process-clocks -lwasi-emulated-signal
  -Wl,-z,stack-size=${STACK_BYTES},--stack-first,--max-memory=${MAX_MEMORY}
  -Wl,--allow-undefined-file=hooks.txt,--wrap=pthread_create,--wrap=sbrk,--export=__stack_pointer,--export=malloc`);

/** @type {(standard: string) => Dialect} */
const cpp = (standard) => ({
  tool: 'clang++',
  file: 'main.cpp',
  flags: words(`-std=${standard} -fexceptions -Wreturn-type -Werror=return-mismatch
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE`),
});

/** @type {Dialect} */
export const C = { tool: 'clang', file: 'main.c', flags: ['-std=gnu11'] };

export const USUAL = cpp('gnu++17');
export const NEWEST = cpp('gnu++20');

const CPP_ONLY = /#\s*include\s*<(\w+|bits.*)>|\bnamespace\b|::/;
const NEWER =
  /\b(consteval|concept|requires|ranges|views|span|popcount|contains|starts_with|ends_with|ssize|erase_if|midpoint)\b|<=>/;

/** C++20 builds a struct that has no constructor from parentheses, as `emplace(1, 2)` does. */
const NO_CONSTRUCTOR = /error: no matching (constructor for initialization|conversion for functional-style cast)/;

/** @param {string} code Without comments and literals. */
export const mayBeC = (code) => !CPP_ONLY.test(code);

/**
 * Each takes seconds, so only those that might fix the default dialect's errors are tried.
 * @param {string} code Without comments and literals.
 * @param {string} errors From the default dialect.
 * @returns {Dialect[]}
 */
export function otherDialects(code, errors) {
  return [...(mayBeC(code) ? [C] : []), ...(NEWER.test(code) || NO_CONSTRUCTOR.test(errors) ? [NEWEST] : [])];
}
