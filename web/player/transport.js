// The playback buttons, and the sentence about the current step.

import { byId, element, setIcon } from '../lib/dom.js';
import { keepTranslated, say } from '../lib/language.js';
import { setSentence } from '../lib/sentence.js';
import { attachCounter } from './go-to.js';
import { SPEEDS } from './player.js';

/** @import { Player } from './player.js' */

/**
 * @param {Player} player
 * @param {() => string} turnName What the problem calls a turn.
 */
export function attachTransport(player, turnName) {
  const play = byId('play', HTMLButtonElement);
  const speed = byId('speed', HTMLSelectElement);
  const narration = byId('narration', HTMLElement);
  const buttons = /** @type {const} */ ([
    ['first', -1, () => player.seek(0)],
    ['turn-back', -1, () => player.turn(-1)],
    ['step-back', -1, () => player.step(-1)],
    ['step-forward', 1, () => player.step(1)],
    ['turn-forward', 1, () => player.turn(1)],
    ['last', 1, () => player.seek(player.total)],
  ]).map(([id, direction, act]) => {
    const button = byId(id, HTMLButtonElement);
    button.addEventListener('click', act);
    return { button, direction };
  });

  function labelTurns() {
    const [back, forward] = [byId('turn-back', HTMLElement), byId('turn-forward', HTMLElement)];
    back.ariaLabel = back.title = say('turnBack', { turn: turnName() });
    forward.ariaLabel = forward.title = say('turnForward', { turn: turnName() });
  }

  keepTranslated(labelTurns);
  attachCounter(player, turnName);
  play.addEventListener('click', () => player.toggle());
  speed.append(...SPEEDS.map((value) => Object.assign(element('option', '', `${value}×`), { value })));
  speed.addEventListener('change', () => player.setSpeed(Number(speed.value)));

  function sentence() {
    if (!player.frame) return '';
    return player.frame.text || player.replay?.opening || say(player.total === 0 ? 'nothingToWatch' : 'atStart');
  }

  player.addEventListener('change', () => {
    const { position, total, playing } = player;
    // Not `disabled`, which would drop the keyboard's focus at either end.
    for (const { button, direction } of buttons) button.ariaDisabled = String(position === (direction > 0 ? total : 0));
    labelTurns();
    play.ariaDisabled = String(total === 0);
    play.ariaLabel = play.title = say(playing ? 'pause' : 'play');
    setIcon(play, playing ? 'pause' : total > 0 && position === total ? 'replay' : 'play');
    if (speed.value !== String(player.speed)) speed.value = String(player.speed);
    // A screen reader could not keep up with faster play, so it waits for the pause.
    narration.ariaBusy = String(player.loading || (playing && player.speed > 1));
    setSentence(narration, sentence());
  });
}
