// A sandboxed frame may not import our modules, so the page joins them and hands them over as one data URL.

import { fetchText } from './worker/fetch.js';

const IMPORT = /^import (\{[^}]*\}) from '(\.[^']+)';/gm;
const EXPORT = /^export ((?:async )?(?:function|class|const) (\w+))/gm;

/** @type {Map<string, string>} */
const inlined = new Map();

/** @param {string} code */
const dataUrl = (code) => `data:text/javascript;charset=utf-8,${encodeURIComponent(code)}`;

/**
 * Each module becomes a function that is called once. A data URL for each would hold a copy of all that it imports.
 * @param {URL} entry A module that exports start. It and those below it import by name, with no cycle and no `as`.
 * @returns {Promise<string>}
 */
export async function inline(entry) {
  const known = inlined.get(entry.href);
  if (known) return known;
  /** The variable that holds each module's exports. @type {Map<string, Promise<string>>} */
  const variables = new Map();
  /** Each after those that it imports. @type {string[]} */
  const parts = [];

  /** @param {URL} url */
  function include(url) {
    if (!variables.has(url.href)) variables.set(url.href, add(url, `$module${variables.size}`));
    return variables.get(url.href);
  }

  /**
   * @param {URL} url
   * @param {string} variable
   */
  async function add(url, variable) {
    const text = await fetchText(url);
    // A package is a bundle that imports nothing, and is not written in our way.
    if (url.href.startsWith(new URL('../packages/', import.meta.url).href)) {
      parts.push(`import * as ${variable} from "${dataUrl(`${text}\n//# sourceURL=${url}`)}";`);
      return variable;
    }
    const imports = await Promise.all(
      Array.from(text.matchAll(IMPORT), ([, , path = '']) => include(new URL(path, url))),
    );
    const exported = Array.from(text.matchAll(EXPORT), ([, , name]) => name);
    const body = text.replace(IMPORT, (_, names) => `const ${names} = ${imports.shift()};`).replace(EXPORT, '$1');
    parts.push(`const ${variable} = (() => {\n${body}\nreturn { ${exported} };\n})();`);
    return variable;
  }

  const main = await include(entry);
  const address = dataUrl(`${parts.join('\n')}\nexport const { start } = ${main};\n//# sourceURL=${entry}`);
  inlined.set(entry.href, address);
  return address;
}
