import { defineConfig } from '@playwright/test';

/** The specs that load clang or Pyodide. They take turns in one worker, which compiles each of those once. */
const WITH_RUNTIMES =
  /\/(code-fix|code-follow|code-languages|hosting|packages|runner|runner-cpp|runner-python)\.spec\.js$/;

const testing = (heldModules, ...moreFlags) => ({
  heldModules,
  // A context's pages share a process, and so their compiled WebAssembly.
  chromeFlags: ['--process-per-site', ...moreFlags],
  // Every frame is drawn by the processor, so a spec that is about motion asks for it.
  reducedMotion: 'reduce',
});

export default defineConfig({
  testDir: 'tests',
  globalSetup: './tests/support/setup.js',
  projects: [
    {
      name: 'test',
      testMatch: WITH_RUNTIMES,
      workers: 1,
      use: testing(
        ['engine.wasm', 'packages/clang/llvm.core.wasm', 'packages/pyodide/pyodide.asm.wasm'],
        // The headless shell has no handler for WebAssembly's guard pages, and would crash where a browser traps.
        '--js-flags=--wasm-enforce-bounds-checks',
      ),
    },
    {
      name: 'test',
      testMatch: '*.spec.js',
      testIgnore: WITH_RUNTIMES,
      fullyParallel: true,
      use: testing(['engine.wasm']),
    },
    { name: 'bench', testMatch: '*.bench.js', timeout: 600_000 },
  ],
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Generous, as no test is about speed.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { viewport: { width: 1440, height: 900 }, locale: 'en-US' },
});
