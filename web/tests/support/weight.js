// What a first visit downloads.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, visit } from './fixtures.js';

export const BUDGETS = { engine: 2_500_000, page: 120_000 };

/** Returns bytes, with each file gzipped on its own. */
export async function weighFirstLoad(page) {
  const names = new Set();
  page.context().on('request', (request) => names.add(new URL(request.url()).pathname.slice(1) || 'index.html'));
  await visit(page);
  await expect.poll(() => names.has('wasm_exec.js')).toBe(true);
  const gzipped = (name) => gzipSync(readFileSync(join(process.env.SITE, name))).length;
  expect(names.delete('engine.wasm')).toBe(true);
  return { engine: gzipped('engine.wasm'), page: [...names].reduce((sum, name) => sum + gzipped(name), 0) };
}
