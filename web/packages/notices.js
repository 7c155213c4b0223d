// Gathers the licences of the npm packages that the site ships.

import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

/**
 * @param {import('esbuild').Metafile} metafile
 * @returns {string[]} The packages that went into a bundle.
 */
export function bundledPackages(metafile) {
  const names = Object.keys(metafile.inputs).map((path) => path.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1]);
  return [...new Set(names.filter((name) => name !== undefined))].sort();
}

/**
 * @param {string} installed The package's folder.
 * @param {string} folder Where its notices are, if it ships none.
 */
export async function noticeOf(installed, folder = installed) {
  const { name, version } = JSON.parse(await readFile(join(installed, 'package.json'), 'utf8'));
  const files = (await readdir(folder)).filter((file) => /^(licen[cs]e|copying|notice)\b/i.test(file));
  if (files.length === 0) throw new Error(`${name} has no licence file to ship`);
  const texts = await Promise.all(files.map((file) => readFile(join(folder, file), 'utf8')));
  return `===== ${name} ${version} =====\n\n${texts.join('\n')}\n`;
}
