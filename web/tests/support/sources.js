import { readdirSync } from 'node:fs';
import { sep } from 'node:path';

export const WEB = new URL('../../', import.meta.url);

/** The page's scripts, by their paths under web/. */
export const sourceFiles = () =>
  readdirSync(WEB, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !['node_modules', 'tests', 'test-results'].includes(entry.name))
    .flatMap(({ name }) => readdirSync(new URL(name, WEB), { recursive: true }).map((file) => `${name}/${file}`))
    .map((name) => name.replaceAll(sep, '/'))
    .filter((name) => name.endsWith('.js'));
