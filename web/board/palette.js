// The canvas takes its colours from the page's CSS custom properties.

const NAMES = /** @type {const} */ ([
  ...['panel', 'ink', 'line', 'accent', 'accent-wash', 'danger', 'muted', 'mark', 'gold', 'shadow', 'plot', 'well'],
  ...['floor', 'floor-alt', 'grid', 'wall', 'wall-light', 'pit', 'chip-ink'],
  ...['red', 'red-tile', 'red-pattern', 'blue', 'blue-tile', 'blue-pattern'],
  ...['green', 'orange', 'purple', 'brown', 'grey'],
]);
const CHIP_COLOURS = 10;

/** @typedef {Record<(typeof NAMES)[number], string> & { chips: string[], font: string }} Palette */

/** @type {Palette | undefined} */
let current;
let watching = false;
/** @type {(() => void)[]} */
const listeners = [];

/** @returns {Palette} */
export function palette() {
  if (current) return current;
  watch();
  // light-dark() is resolved only where a colour is used, so each is applied to a hidden element.
  const probe = document.body.appendChild(document.createElement('i'));
  probe.style.setProperty('forced-color-adjust', 'none');
  // All are applied before any is read, so that styles are worked out once.
  /** @param {string} name */
  const apply = (name) => {
    const sample = probe.appendChild(document.createElement('i'));
    sample.style.color = `var(--${name})`;
    return getComputedStyle(sample);
  };
  const named = NAMES.map(apply);
  const chips = Array.from({ length: CHIP_COLOURS }, (_, i) => apply(`chip-${i + 1}`));
  current = /** @type {Palette} */ ({
    ...Object.fromEntries(NAMES.map((name, i) => [name, named[i]?.color])),
    chips: chips.map(({ color }) => color),
    font: getComputedStyle(probe).fontFamily,
  });
  probe.remove();
  return current;
}

/** @param {() => void} redraw Called when the theme or the pixel ratio has changed. */
export function onAppearanceChange(redraw) {
  watch();
  listeners.push(redraw);
}

function refresh() {
  current = undefined;
  for (const redraw of listeners) redraw();
}

function watchPixelRatio() {
  const changed = () => {
    refresh();
    watchPixelRatio();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { once: true });
}

function watch() {
  if (watching) return;
  watching = true;
  watchPixelRatio();
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', refresh);
  new MutationObserver(refresh).observe(document.documentElement, { attributeFilter: ['data-theme'] });
}
