// Keyboard and swipe input for Play.

import { isTyping, physicalLetter } from '../../lib/dom.js';

/** @import { Facing } from '../../client/protocol.js' */

const KEY_LABELS = new Map(Object.entries({ ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' }));

/** @param {string} key */
export const keyLabel = (key) => KEY_LABELS.get(key) ?? key;

/** @param {KeyboardEvent} event Both what it types and the physical key count, so that WASD works on any layout. */
function namesOf(event) {
  const { key, ctrlKey, metaKey, shiftKey } = event;
  const modifiers = ctrlKey || metaKey ? `Ctrl+${shiftKey ? 'Shift+' : ''}` : '';
  return [key.length === 1 ? key.toUpperCase() : key, physicalLetter(event)].map((name) => modifiers + name);
}

/**
 * @typedef {object} Binding
 * @property {string[]} keys
 * @property {() => void} act
 * @property {boolean} [repeats] Whether holding the key acts again.
 */

/**
 * Takes keys before the player does.
 * @param {() => Binding[]} bindings The first that fits wins.
 * @param {AbortSignal} signal
 */
export function attachBindings(bindings, signal) {
  // A list or a slider keeps its arrows if it was reached by Tab, but not if it merely kept the focus after a click.
  let tabbed = false;
  document.addEventListener('pointerdown', () => (tabbed = false), { signal });

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key === 'Tab') tabbed = true;
    const { target } = event;
    const inWidget = target instanceof Element && target.matches('[role="listbox"], [type="range"]');
    if (isTyping(event) || (tabbed && inWidget && event.key.length > 1)) return;
    const names = namesOf(event);
    const binding = bindings().find(({ keys }) => keys.some((key) => names.includes(key)));
    if (!binding) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat || binding.repeats) binding.act();
  }
  document.addEventListener('keydown', onKey, { capture: true, signal });
}

/** In CSS pixels. A tap moves less than this. */
const SWIPE_LENGTH = 24;

/**
 * A swipe counts as soon as it is long enough, and once.
 * @param {HTMLElement} surface
 * @param {(facing: Facing) => void} onSwipe
 * @param {AbortSignal} signal
 */
export function attachSwipes(surface, onSwipe, signal) {
  /** @type {{ pointerId: number, x: number, y: number, done: boolean } | undefined} */
  let stroke;

  /** @param {PointerEvent} event */
  function begin({ isPrimary, button, pointerId, clientX, clientY }) {
    if (!isPrimary || button !== 0) return;
    stroke = { pointerId, x: clientX, y: clientY, done: false };
    surface.setPointerCapture(pointerId);
  }

  /** @param {PointerEvent} event */
  function follow({ pointerId, clientX, clientY }) {
    if (stroke?.pointerId !== pointerId || stroke.done) return;
    const [dx, dy] = [clientX - stroke.x, clientY - stroke.y];
    if (Math.hypot(dx, dy) < SWIPE_LENGTH) return;
    stroke.done = true;
    if (Math.abs(dx) > Math.abs(dy)) onSwipe(dx > 0 ? 'right' : 'left');
    else onSwipe(dy > 0 ? 'down' : 'up');
  }

  /** @param {PointerEvent} event */
  function end(event) {
    if (stroke?.pointerId !== event.pointerId) return;
    if (event.type === 'pointerup') follow(event);
    // Otherwise the board would treat the release as a tap.
    if (stroke.done) event.stopImmediatePropagation();
    stroke = undefined;
  }

  surface.addEventListener('pointerdown', begin, { signal });
  surface.addEventListener('pointermove', follow, { signal });
  surface.addEventListener('pointerup', end, { capture: true, signal });
  surface.addEventListener('pointercancel', end, { signal });
}
