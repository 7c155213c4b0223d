// The tabs. A view's code is loaded when it is first opened.

import { holdKeys } from '../player/keys.js';
import * as watch from '../player/watch.js';
import { byId } from './dom.js';
import { say } from './language.js';
import { toast } from './toast.js';

/** @import { BoardView } from '../board/view.js' */
/** @import { Client } from '../client/client.js' */
/** @import { Cue, Workspace } from '../input/workspace.js' */
/** @import { Case } from '../noripan.js' */
/** @import { Player } from '../player/player.js' */
/** @import { Reel } from '../player/reel.js' */
/** @import { Catalog } from './catalog.js' */
/** @import { Link } from './link.js' */

/**
 * @typedef {object} Page What a view has to work with.
 * @property {Client} client
 * @property {Client} judge Starts on its first request.
 * @property {Catalog} catalog
 * @property {Workspace} workspace
 * @property {Player} player
 * @property {BoardView} board
 * @property {Views} views
 * @property {() => void} updateAddress For a change of `View.link` that the player knows nothing of.
 * @property {() => void} share Offers the player's film or, while it has none, the case's solution.
 * @property {(error: unknown) => void} report
 *
 * @typedef {object} Subject The workspace's case.
 * @property {Case} solved
 * @property {Reel} solution Loaded at the start, and at the cue's position.
 *
 * @typedef {Cue & { entering?: boolean, reworded?: boolean }} Occasion
 *   Why a view is asked to show. If it is `reworded`, only the language has changed.
 *
 * @typedef {object} View
 * @property {(subject: Subject | undefined, occasion: Occasion) => void | Promise<void>} show
 *   Called on entering, and on each change of case or language. The player is the view's until it leaves.
 * @property {() => void} [leave]
 * @property {() => Link} [link] What its link has beside, or in place of, the case and the player's position.
 * @property {() => [keys: string[], meaning: string][]} [shortcuts]
 *
 * @typedef {keyof typeof MODULES} ViewName
 */

/** @satisfies {Record<string, () => Promise<{ createView: (page: Page) => View | Promise<View> }>>} */
const MODULES = {
  watch: async () => watch,
  play: () => import('../play/view.js'),
  edit: () => import('../edit/view.js'),
  search: () => import('../search/view.js'),
  code: () => import('../code/view.js'),
  // Watch, for a link that names a mistake or an output.
  mistake: () => import('../mistakes/view.js'),
};

export class Views {
  /** @type {ViewName} */
  name = 'watch';
  /** @type {View | undefined} */
  current;
  /** @type {Subject | undefined} */
  subject;
  /** @type {ViewName} */
  #wanted = 'watch';
  #latest = 0;
  /** @type {Map<ViewName, Promise<View>>} */
  #made = new Map();
  #tabs = [...byId('views', HTMLElement).querySelectorAll('button')];
  #page;

  /** @param {() => Page} page */
  constructor(page) {
    this.#page = page;
    for (const tab of this.#tabs) {
      const name = /** @type {ViewName} */ (tab.value);
      tab.addEventListener('click', () => name !== this.#wanted && this.open(name));
    }
  }

  /**
   * @param {ViewName} name
   * @param {Cue} [cue]
   */
  open(name, cue = {}) {
    return this.show(this.subject, { ...cue, view: name }).catch(this.#page().report);
  }

  /**
   * @param {Subject | undefined} subject
   * @param {Occasion} occasion
   */
  async show(subject, occasion) {
    this.subject = subject;
    const offers = this.#page().catalog.shown?.family.offers ?? {};
    const asked = occasion.view ?? this.#wanted;
    // A mistake belongs to the case of its link.
    const lapsed = asked === 'mistake' && !occasion.view && !occasion.reworded;
    const name = offers[asked] === false || lapsed ? 'watch' : asked;
    this.#wanted = name;
    for (const tab of this.#tabs) {
      tab.hidden = offers[tab.value] === false;
      tab.ariaCurrent = tab.value === (name === 'mistake' ? 'watch' : name) ? 'page' : null;
    }

    // In Play a key is a move, which must not be lost while the view loads.
    const releaseKeys = name === 'play' && this.name !== name ? holdKeys() : undefined;
    await this.#present(name, subject, occasion).finally(releaseKeys);
  }

  /**
   * @param {ViewName} name
   * @param {Subject | undefined} subject
   * @param {Occasion} occasion
   */
  async #present(name, subject, occasion) {
    const showing = ++this.#latest;
    const view = await this.#make(name).catch(() => toast(say('viewUnavailable')));
    if (showing !== this.#latest) return;
    if (!view) return void (await this.open('watch', occasion));
    const entering = view !== this.current;
    if (entering) this.current?.leave?.();
    [this.current, this.name, document.body.dataset.view] = [view, name, name];
    await view.show(subject, { ...occasion, entering });
    this.#page().updateAddress();
  }

  /** @param {ViewName} name */
  #make(name) {
    const made = this.#made.get(name) ?? MODULES[name]().then(({ createView }) => createView(this.#page()));
    this.#made.set(name, made);
    return made;
  }
}
