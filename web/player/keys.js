// The keyboard's shortcuts.

import { isTyping } from '../lib/dom.js';

/** @import { Phrase } from '../lib/phrases.js' */
/** @import { Player } from './player.js' */

/** @type {[keys: string[], meaning: Phrase][]} */
export const KEY_HELP = [
  [['Space'], 'keyPlay'],
  [['←', '→'], 'keyStep'],
  [['↑', '↓'], 'keyTurn'],
  [['Home', 'End'], 'keyEnds'],
  [['−', '+'], 'keySpeed'],
  [['Enter'], 'keyInspect'],
  [['[', ']'], 'keyZoom'],
  [['G'], 'goTo'],
  [['?'], 'keyHelp'],
];

/**
 * @param {Player} player
 * @param {() => void} showHelp
 */
export function attachKeys(player, showHelp) {
  /** @type {Record<string, () => void>} */
  const actions = {
    ' ': () => player.toggle(),
    ArrowLeft: () => player.step(-1),
    ArrowRight: () => player.step(1),
    ArrowUp: () => player.turn(-1),
    ArrowDown: () => player.turn(1),
    Home: () => player.seek(0),
    End: () => player.seek(player.total),
    '+': () => player.shiftSpeed(1),
    '=': () => player.shiftSpeed(1),
    '-': () => player.shiftSpeed(-1),
    '?': showHelp,
  };

  // Space presses a button that was reached by Tab, but not one that merely kept the focus after a click.
  /** @type {Element | null} */
  let clicked = null;
  document.addEventListener('pointerdown', ({ target }) => {
    clicked = target instanceof Element ? target.closest('button') : null;
  });

  // Likewise, a menu keeps the arrows only if the choice was made with the keyboard.
  let byKeyboard = false;
  document.addEventListener('keydown', () => (byKeyboard = true), { capture: true });
  document.addEventListener('pointerdown', () => (byKeyboard = false), { capture: true });
  document.addEventListener('change', ({ target }) => {
    if (target instanceof HTMLSelectElement && !byKeyboard) target.blur();
  });

  document.addEventListener('keydown', (event) => {
    const { target, key } = event;
    if (key === 'Tab') clicked = null;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || isTyping(event)) return;
    if (key === ' ' && target instanceof Element && target.matches('button, summary, input[type="checkbox"]')) {
      if (target !== clicked) return;
    }
    if (Object.hasOwn(actions, key)) {
      event.preventDefault();
      actions[key]?.();
    }
  });
}

/**
 * Buffers arrow and letter keys while a view loads.
 * @returns {() => void} Stops buffering, and replays the keys in order.
 */
export function holdKeys() {
  /** @type {KeyboardEvent[]} */
  const held = [];
  /** @param {KeyboardEvent} event */
  function hold(event) {
    if (event.ctrlKey || event.metaKey || isTyping(event) || !/^(Arrow|Key)/.test(event.code)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    held.push(event);
  }
  window.addEventListener('keydown', hold, { capture: true });
  return () => {
    window.removeEventListener('keydown', hold, { capture: true });
    for (const event of held) document.body.dispatchEvent(new KeyboardEvent('keydown', event));
  };
}
