// The view that plays the solution.

import { reducedMotion } from '../../lib/dom.js';
import { say } from '../../lib/language.js';
import { toast } from '../../lib/toast.js';

/** @import { Page, View } from '../page.js' */

/**
 * @param {Page} page
 * @returns {View}
 */
export function createView({ player }) {
  return {
    show(shownCase, { position, restart, entering, languageChanged }) {
      if (!shownCase) return player.mount(undefined);
      const { solution } = shownCase;
      const continues = !restart && position === undefined && (languageChanged || player.replay === solution);
      if (continues && player.replay === solution) return;
      const byTab = entering && player.replay && !restart;
      const plays = continues ? player.playing : position === undefined && !byTab && !reducedMotion.matches;
      if (position !== undefined && position > solution.total) toast(say('linkBroken'));
      player.mount(solution, position ?? (continues ? player.position : 0));
      if (plays) player.play();
    },
  };
}
