// The tabs. A view's code is loaded when it is first opened.

import { latestOnly } from '../lib/async.js';
import { byId } from '../lib/dom.js';
import { say } from '../lib/language.js';
import { toast } from '../lib/toast.js';
import { holdKeys } from '../player/keys.js';
import * as watch from '../views/watch/watch.js';

/** @import { ShowRequest } from '../input/workspace.js' */
/** @import { ViewName } from '../lib/link.js' */
/** @import { Page, ShowOptions, ShownCase, View } from '../views/page.js' */

/** @typedef {Omit<ShowOptions, 'signal'>} ViewRequest */

/** @type {Record<ViewName, () => Promise<{ createView: (page: Page) => View | Promise<View> }>>} */
const MODULES = {
  watch: async () => watch,
  play: () => import('../views/play/view.js'),
  edit: () => import('../views/edit/view.js'),
  search: () => import('../views/search/view.js'),
  code: () => import('../views/code/view.js'),
  // Replaces Watch when a link names a mistake or an output.
  mistake: () => import('../views/mistake/view.js'),
};

export class Views {
  /** @type {ViewName} */
  name = 'watch';
  /** @type {View | undefined} */
  current;
  /** @type {ShownCase | undefined} */
  shownCase;
  /** @type {ViewName} */
  #wanted = 'watch';
  #nextSignal = latestOnly();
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
   * @param {ShowRequest} [request]
   */
  open(name, request = {}) {
    return this.show(this.shownCase, { ...request, view: name }).catch(this.#page().report);
  }

  /**
   * @param {ShownCase | undefined} shownCase
   * @param {ViewRequest} options
   */
  async show(shownCase, options) {
    this.shownCase = shownCase;
    const offers = this.#page().catalog.shown?.family.offers ?? {};
    const asked = options.view ?? this.#wanted;
    // The mistake view lasts only as long as the case from its link.
    const expired = asked === 'mistake' && !options.view && !options.languageChanged;
    const name = offers[asked] === false || expired ? 'watch' : asked;
    this.#wanted = name;
    for (const tab of this.#tabs) {
      tab.hidden = offers[tab.value] === false;
      tab.ariaCurrent = tab.value === (name === 'mistake' ? 'watch' : name) ? 'page' : null;
    }

    // In Play a key is a move, which must not be lost while the view loads.
    const releaseKeys = name === 'play' && this.name !== name ? holdKeys() : undefined;
    await this.#present(name, shownCase, options).finally(releaseKeys);
  }

  /**
   * @param {ViewName} name
   * @param {ShownCase | undefined} shownCase
   * @param {ViewRequest} options
   */
  async #present(name, shownCase, options) {
    const signal = this.#nextSignal();
    const view = await this.#make(name).catch(() => toast(say('viewUnavailable')));
    if (signal.aborted) return;
    if (!view) return void (await this.open('watch', options));
    const entering = view !== this.current;
    if (entering) this.current?.leave?.();
    [this.current, this.name, document.body.dataset.view] = [view, name, name];
    await view.show(shownCase, { ...options, entering, signal });
    this.#page().updateAddress();
  }

  /** @param {ViewName} name */
  #make(name) {
    const made = this.#made.get(name) ?? MODULES[name]().then(({ createView }) => createView(this.#page()));
    this.#made.set(name, made);
    return made;
  }
}
