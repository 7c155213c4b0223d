// The view that plays the solution.

import { say } from '../../lib/language.js';
import { toast } from '../../lib/toast.js';
import { reducedMotion } from '../../player/player.js';

/** @import { Page, View } from '../page.js' */

/**
 * @param {Page} page
 * @returns {View}
 */
export function createView({ player }) {
  return {
    show(subject, { position, restart, entering, languageChanged }) {
      if (!subject) return player.mount(undefined);
      const { solution } = subject;
      const carriesOn = !restart && position === undefined && (languageChanged || player.replay === solution);
      if (carriesOn && player.replay === solution) return;
      const byTab = entering && player.replay && !restart;
      const plays = carriesOn ? player.playing : position === undefined && !byTab && !reducedMotion.matches;
      if (position !== undefined && position > solution.total) toast(say('linkBroken'));
      player.mount(solution, position ?? (carriesOn ? player.position : 0));
      if (plays) player.play();
    },
  };
}
