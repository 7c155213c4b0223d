// The step counter, and its dialog for going to a step or a turn.

import { showDialog } from '../lib/dialog.js';
import { byId, element, isTyping, setText, shortcutKey } from '../lib/dom.js';
import { say } from '../lib/language.js';

/** @import { Player } from './player.js' */

/**
 * @param {'step' | 'turn'} unit
 * @param {{ least: number, most: number, turn?: string }} range
 * @param {(number: number) => void} go
 */
function numberForm(unit, range, go) {
  const limits = { type: 'number', inputMode: 'numeric', required: true, min: range.least, max: range.most };
  const field = Object.assign(element('input', 'field'), { id: `go-to-${unit}`, ...limits });
  const label = element('label', '', say(unit === 'step' ? 'goToStepField' : 'goToTurnField', range), field);
  // A phone's number pad may have no Enter.
  const form = element('form', 'go-to', label, element('button', 'action', say('go')));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    go(field.valueAsNumber);
  });
  return form;
}

/** @type {(player: Player, turn: string) => void} */
function showGoTo(player, turn) {
  const { replay, total } = player;
  if (total === 0) return;
  player.pause();
  const go = (/** @type {number} */ position) => {
    dialog.close();
    if (player.replay === replay) player.seek(position);
  };
  const turnEnds = replay?.outline?.turnEnds ?? [];
  const hasTurns = turnEnds.length > 0 && turnEnds.length < total;
  const forms = [numberForm('step', { least: 0, most: total }, go)];
  if (hasTurns)
    forms.push(numberForm('turn', { least: 1, most: turnEnds.length, turn }, (n) => go(turnEnds[n - 1] ?? total)));
  const dialog = showDialog(say(hasTurns ? 'goTo' : 'goToStep', { turn }), ...forms);
  dialog.querySelector('input')?.focus();
}

/** @type {(player: Player, turnName: () => string) => void} */
export function attachCounter(player, turnName) {
  const counter = byId('counter', HTMLButtonElement);
  async function open() {
    // The player reports a failed outline itself, and going to a step works without one.
    if (!player.replay?.outline) await player.replay?.loadOutline().catch(() => {});
    showGoTo(player, turnName());
  }

  counter.addEventListener('click', ({ detail: clicks }) => {
    // Otherwise the focus returns here, and Space reopens the dialog instead of playing.
    if (clicks > 0) counter.blur();
    open();
  });
  document.addEventListener('keydown', (event) => {
    if (shortcutKey(event) !== 'G' || event.ctrlKey || event.metaKey || isTyping(event)) return;
    event.preventDefault();
    open();
  });

  player.addEventListener('change', () => {
    const { position, total } = player;
    const text = `${position} / ${total}`;
    setText(counter, text);
    counter.style.minWidth = `${2 * String(total).length + 2}ch`;
    const purpose = say('goTo', { turn: turnName() });
    counter.title = `${purpose} (G)`;
    counter.ariaLabel = `${text}: ${purpose}`;
    counter.ariaDisabled = String(total === 0);
  });
}
