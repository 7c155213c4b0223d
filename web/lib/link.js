// The link in the address bar: #p=<problem>&i=<input>&s=<steps applied>.

const VIEWS = /** @type {const} */ (['play', 'edit', 'search', 'code']);
const EXTRAS = /** @type {const} */ (['m', 'by', 'x', 'got', 'd']);
/** Some browsers refuse a much longer address, and all grow slow. */
const LONGEST_INPUT = 50_000;

/**
 * @typedef {(typeof VIEWS)[number] | 'watch' | 'mistake'} ViewName
 *
 * @typedef {Partial<Record<(typeof EXTRAS)[number], string>>} Extras
 *   Moves played, a search's id, a mistake's id, a program's output, and its first wrong state.
 *
 * @typedef {object} Link
 * @property {string} [problem]
 * @property {string} [input]
 * @property {number} [position]
 * @property {ViewName} [view]
 * @property {Extras} [extras]
 * @property {'linkBroken' | 'linkNewer'} [warning]
 */

/**
 * @param {{ problem: string, input: string } | undefined} a
 * @param {{ problem: string, input: string } | undefined} b
 */
export const isSameCase = (a, b) => a?.problem === b?.problem && a?.input === b?.input;

export const asksForEmbed = () => new URLSearchParams(location.hash.slice(1)).get('view') === 'embed';

/** An embedded page is a player in someone else's site. It leaves storage and the browser's history alone. */
export const isEmbedded = asksForEmbed();

/** @param {string} url Its step is left out, so that the player starts by itself. */
export function embedUrlOf(url) {
  const embedded = new URL(url);
  const keys = new URLSearchParams(embedded.hash.slice(1));
  for (const key of ['s', 'm', 'by']) keys.delete(key);
  keys.set('view', 'embed');
  embedded.hash = String(keys);
  return embedded.href;
}

/**
 * @param {string[]} problems The ids that exist.
 * @returns {Link}
 */
export function readLink(problems) {
  const keys = new URLSearchParams(location.hash.slice(1));
  const [problem, input, steps, version] = ['p', 'i', 's', 'v'].map((key) => keys.get(key) ?? undefined);
  /** @type {Extras} */
  const extras = Object.fromEntries(EXTRAS.flatMap((key) => (input && keys.get(key) ? [[key, keys.get(key)]] : [])));
  const unnamedView = extras.x || extras.got || extras.d ? 'mistake' : extras.m && !isEmbedded ? 'play' : 'watch';
  /** @type {Link} */
  const link = {
    view: VIEWS.find((name) => name === keys.get('view')) ?? unnamedView,
    extras,
    problem: problems.find((id) => id === problem),
    input: input || undefined,
    position: input && steps && /^\d{1,9}$/.test(steps) ? Number(steps) : undefined,
  };
  const holdsNoKeys = location.hash.length > 1 && !location.hash.includes('=');
  const unread =
    link.problem !== problem || link.input !== input || (steps !== undefined && link.position === undefined);
  if (version !== undefined && version !== '1') link.warning = 'linkNewer';
  else if (unread || holdsNoKeys) link.warning = 'linkBroken';
  return link;
}

/** @param {string} url */
export const holdsCase = (url) => new URLSearchParams(new URL(url).hash.slice(1)).has('i');

/** @param {Link} link Of a case that is too large, only the problem is kept. */
export function urlOf({ problem, input: whole = '', position, view, extras = {} }) {
  const input = whole.length <= LONGEST_INPUT && whole;
  const url = new URL(location.href);
  const keys = new URLSearchParams(problem && whole ? { p: problem } : {});
  if (problem && input) keys.set('i', input);
  if (input && position !== undefined) keys.set('s', String(position));
  if (view && VIEWS.some((name) => name === view)) keys.set('view', view);
  for (const key of EXTRAS) if (input && extras[key]) keys.set(key, extras[key]);
  url.hash = String(keys);
  return url.href;
}
