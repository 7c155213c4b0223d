import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from './support/fixtures.js';
import { sourceFiles, WEB } from './support/sources.js';

// Biome holds the layers for code. This also sees types, which are imported in comments.
test('the folders’ imports form no cycle', () => {
  const folderOf = (name) => name.split('/', name.startsWith('views/') ? 2 : 1).join('/');
  const imports = new Map();
  for (const name of sourceFiles()) {
    const folder = folderOf(name);
    const paths = readFileSync(new URL(name, WEB), 'utf8').matchAll(/(?:from |import\(?) ?'(\.\.?\/[^']+)'/g);
    const others = [...paths].map(([, path]) => folderOf(posix.join(name, '..', path)));
    imports.set(folder, new Set([...(imports.get(folder) ?? []), ...others.filter((other) => other !== folder)]));
  }
  expect(imports.get('app')).toContain('views/code');

  // Whatever imports nothing that is left can go, until only cycles remain.
  for (let size; size !== imports.size; ) {
    size = imports.size;
    for (const [folder, others] of imports)
      if (![...others].some((other) => imports.has(other))) imports.delete(folder);
  }
  expect([...imports.keys()]).toEqual([]);
});
