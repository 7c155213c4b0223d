// A sandboxed frame may not import our modules, so the page hands them over as one data URL.

import { fetchText } from './worker/fetch.js';

const RELATIVE_IMPORT = /^(import [^;]* from ')(\.[^']+)/gm;

/** @type {Map<string, string>} */
const inlined = new Map();

/**
 * @param {URL} url A module whose imports form no cycle.
 * @returns {Promise<string>}
 */
export async function inline(url) {
  const known = inlined.get(url.href);
  if (known) return known;
  const text = await fetchText(url);
  const paths = Array.from(text.matchAll(RELATIVE_IMPORT), ([, , path = '']) => new URL(path, url));
  const imports = await Promise.all(paths.map(inline));
  const linked = `${text.replace(RELATIVE_IMPORT, (_, start) => start + imports.shift())}\n//# sourceURL=${url}`;
  const address = `data:text/javascript;charset=utf-8,${encodeURIComponent(linked).replaceAll("'", '%27')}`;
  inlined.set(url.href, address);
  return address;
}
