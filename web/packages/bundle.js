// Writes the site's packages folder from the installed modules: node bundle.js FOLDER

import { copyFile, link, mkdir, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { listNodeNames } from './list-node-names.js';
import { bundledPackages, noticeOf } from './notices.js';

const ENTRIES = ['acorn.js', 'editor.js', 'gif.js', 'wasi.js', 'zip.js'];

/** These find their files beside themselves, so they are copied as they are. */
const RUNTIMES = [
  {
    folder: 'clang',
    name: '@yowasp/clang',
    files: [
      'gen/bundle.js',
      'gen/llvm-resources.tar',
      'gen/llvm.core.wasm',
      'gen/llvm.core2.wasm',
      'gen/llvm.core3.wasm',
      'gen/llvm.core4.wasm',
    ],
  },
  {
    folder: 'pyodide',
    name: 'pyodide',
    files: ['pyodide.mjs', 'pyodide.asm.mjs', 'pyodide.asm.wasm', 'pyodide-lock.json', 'python_stdlib.zip'],
  },
];

const here = fileURLToPath(new URL('.', import.meta.url));
const modules = join(here, '..', 'node_modules');
const outdir = resolve(String(process.argv[2]));

const { metafile } = await build({
  absWorkingDir: here,
  entryPoints: ENTRIES,
  outdir,
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2023',
  mainFields: ['module', 'main'],
  metafile: true,
  logLevel: 'error',
});

for (const { folder, name, files } of RUNTIMES) {
  await mkdir(join(outdir, folder), { recursive: true });
  for (const file of files) {
    const [from, to] = [join(modules, name, file), join(outdir, folder, basename(file))];
    // A link saves a hundred megabytes, where the file system has links.
    await link(from, to).catch(() => copyFile(from, to));
  }
}

await writeFile(join(outdir, 'node-names.js'), listNodeNames());

const notices = await Promise.all([
  ...bundledPackages(metafile).map((name) => noticeOf(join(modules, name))),
  ...RUNTIMES.map(({ name, folder }) => noticeOf(join(modules, name), join(here, folder))),
]);
await writeFile(join(outdir, 'licences.txt'), notices.join(''));
