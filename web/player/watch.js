// The view that plays the solution.

import { say } from '../shell/language.js';
import { toast } from '../shell/toast.js';
import { reducedMotion } from './player.js';

/** @import { Page, View } from '../shell/views.js' */

/**
 * @param {Page} page
 * @returns {View}
 */
export function createView({ player }) {
  return {
    show(subject, { position, restart, entering, reworded }) {
      if (!subject) return player.mount(undefined);
      const { solution } = subject;
      const carriesOn = !restart && position === undefined && (reworded || player.reel === solution);
      if (carriesOn && player.reel === solution) return;
      const byTab = entering && player.reel && !restart;
      const plays = carriesOn ? player.playing : position === undefined && !byTab && !reducedMotion.matches;
      if (position !== undefined && position > solution.total) toast(say('linkBroken'));
      player.mount(solution, position ?? (carriesOn ? player.position : 0));
      if (plays) player.play();
    },
  };
}
