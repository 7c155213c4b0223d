// Formats values like Node's console.log, except that long ones stay on one line.

const MAX_DEPTH = 2;
const MAX_ITEMS = 100;

/** @param {unknown[]} values */
export function format(...values) {
  const [template] = values;
  if (typeof template === 'string' && values.length > 1) {
    const rest = values.slice(1);
    const filled = template.replace(/%([sdifjoOc%])/g, (mark, kind) => {
      if (kind === '%') return '%';
      return rest.length > 0 ? convert(kind, rest.shift()) : mark;
    });
    return [filled, ...rest.map(plain)].join(' ');
  }
  return values.map(plain).join(' ');
}

/** @param {unknown} value */
const plain = (value) => (typeof value === 'string' ? value : inspect(value));

/**
 * @param {string} kind
 * @param {unknown} value
 */
function convert(kind, value) {
  if (kind === 's' || (typeof value === 'bigint' && 'di'.includes(kind))) return plain(value);
  if (kind === 'd') return inspect(Number(value));
  if (kind === 'i') return inspect(Number.parseInt(String(value), 10));
  if (kind === 'f') return inspect(Number.parseFloat(String(value)));
  if (kind === 'j') return JSON.stringify(value);
  return kind === 'c' ? '' : inspect(value);
}

/** @param {unknown} value */
export const inspect = (value) => show(value, 0);

/**
 * @param {any} value
 * @param {number} depth
 * @returns {string}
 */
function show(value, depth) {
  if (typeof value === 'string') return `'${JSON.stringify(value).slice(1, -1).replaceAll('\\"', '"')}'`;
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return value.name ? `[Function: ${value.name}]` : '[Function (anonymous)]';
  if (Object.is(value, -0)) return '-0';
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof Error || value instanceof RegExp) return String(value);
  if (value instanceof Date) return value.toJSON();

  const name = value.constructor?.name ?? 'Object';
  if (depth > MAX_DEPTH) return `[${name}]`;
  /** @param {unknown} item */
  const inner = (item) => show(item, depth + 1);
  if (Array.isArray(value)) return enclose('[', value, inner, ']');
  if (value instanceof Set) return enclose(`Set(${value.size}) {`, [...value], inner, '}');
  if (value instanceof Map)
    return enclose(`Map(${value.size}) {`, [...value], (pair) => pair.map(inner).join(' => '), '}');
  if (ArrayBuffer.isView(value) && 'length' in value) {
    return enclose(`${name}(${value.length}) [`, /** @type {Uint8Array} */ (value), inner, ']');
  }
  /** @param {string} key */
  const property = (key) => `${/^[a-z_]\w*$/i.test(key) ? key : inner(key)}: ${inner(value[key])}`;
  return enclose(name === 'Object' ? '{' : `${name} {`, Object.keys(value), property, '}');
}

/**
 * @param {string} opening
 * @param {any[] | Uint8Array} items
 * @param {(item: any) => string} showItem
 * @param {string} closing
 */
function enclose(opening, items, showItem, closing) {
  const shown = Array.from(items.slice(0, MAX_ITEMS), showItem);
  if (items.length > MAX_ITEMS) shown.push(`... ${items.length - MAX_ITEMS} more items`);
  return shown.length > 0 ? `${opening} ${shown.join(', ')} ${closing}` : opening + closing;
}
