// DOM helpers. Text is always inserted as text, never as HTML.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`#${id} is no ${type.name}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} className
 * @param {() => void} act
 * @param {...(Node | string)} children
 */
export function button(className, act, ...children) {
  return Object.assign(element('button', className, ...children), { type: 'button', onclick: act });
}

/** @type {<T extends HTMLElement>(id: string, node: T) => T} */
export const withId = (id, node) => Object.assign(node, { id });

/**
 * Leaves equal text alone, so that a live region does not repeat it.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * @param {Element} holder
 * @param {string} name A symbol of index.html.
 */
export function setIcon(holder, name) {
  const use = holder.querySelector('use');
  if (use?.getAttribute('href') !== `#i-${name}`) use?.setAttribute('href', `#i-${name}`);
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {string} text The engine's messages are written to follow a colon. */
export function capitalise(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {unknown} message An error, or what the engine says. */
export function sentenceOf(message) {
  return capitalise(messageOf(message)).replace(/([^.!?])$/, '$1.');
}

/** @param {string} text */
export const withPlainLineEnds = (text) => text.replace(/\r\n?/g, '\n');

/**
 * Resolves once a view's own styles apply.
 * @param {URL} url
 */
export function loadStyles(url) {
  return new Promise((onload, fail) => {
    const onerror = () => fail(new Error(url.pathname));
    document.head.append(Object.assign(element('link', ''), { rel: 'stylesheet', href: url, onload, onerror }));
  });
}

/** @param {string} name A symbol of index.html. */
export function icon(name) {
  const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  svg.appendChild(document.createElementNS(svg.namespaceURI, 'use')).setAttribute('href', `#i-${name}`);
  svg.ariaHidden = 'true';
  return svg;
}

/**
 * @param {Blob} file
 * @param {string} name
 */
export function download(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(element('a', ''), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {KeyboardEvent} event True in a text field, in a dialog or with Alt held, where no shortcut applies. */
export function isTyping(event) {
  const [target] = event.composedPath();
  const fields = 'textarea, select, [contenteditable], input:not([type="range"], [type="checkbox"])';
  const inField = target instanceof Element && target.closest(fields);
  return Boolean(inField || event.altKey || document.querySelector('dialog[open]'));
}

/** @param {KeyboardEvent} event The capital letter that the key has on a US keyboard, or ''. */
export const physicalLetter = ({ code }) => /^Key([A-Z])$/.exec(code)?.[1] ?? '';

/** @param {KeyboardEvent} event A Korean layout types no Latin letters, so there the physical key counts. */
export const shortcutKey = (event) => (/^[ -~]$/.test(event.key) ? event.key.toUpperCase() : physicalLetter(event));

export const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
export const scrollBehavior = () => (reducedMotion.matches ? 'instant' : 'smooth');
