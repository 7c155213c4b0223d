// The view that plays a search, with its tree or its best attempts beside the board.

import { coalesced, inOrder } from '../../lib/async.js';
import { download, loadStyles, reducedMotion } from '../../lib/dom.js';
import { language } from '../../lib/language.js';
import { isSameCase } from '../../lib/link.js';
import { toast } from '../../lib/toast.js';
import { pngOf } from '../../share/sheet.js';
import { AttemptList } from './attempts.js';
import { Panel } from './panel.js';
import { say } from './phrases.js';
import { SearchRun } from './search-run.js';
import { Tree } from './tree.js';
import { paintTree } from './tree-picture.js';

/** @import { Case } from '../../noripan.js' */
/** @import { Page, View } from '../page.js' */
/** @import { Search } from '../../client/protocol-search.js' */

/** Above this speed a smooth scroll would fall behind. */
const FASTEST_SMOOTH_SCROLL = 2;
const TREE_KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Enter'];

/** @implements {View} */
class SearchView {
  /** @type {Search[]} */
  #searches = [];
  /** @type {SearchRun | undefined} */
  #run;
  /** The moment that the tree last showed. @type {object | undefined} */
  #followed;
  /** The signal of the `show` call that listed the searches. */
  #signal = AbortSignal.abort();
  #page;
  #tree;
  #panel;
  #attempts;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    const redraw = coalesced(() => this.#redraw(), page.report);
    const enqueue = inOrder(page.report);
    this.#tree = new Tree(redraw, (node) => this.#run?.lookAt(node));
    this.#panel = new Panel(
      this.#tree.box,
      (index) => this.#choose(index).catch(page.report),
      () => enqueue(() => this.#playOn()),
      () => enqueue(() => this.#saveTree()),
    );
    this.#attempts = new AttemptList(page);
    this.#attempts.root.hidden = true;
    document.querySelector('.verdict')?.before(this.#panel.root, this.#attempts.root);
    page.player.addEventListener('change', () => {
      if (!this.#run?.isShown) return;
      this.#run.position = page.player.position;
      redraw();
    });
    this.#tree.box.addEventListener('keydown', (event) => {
      if (!TREE_KEYS.includes(event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      enqueue(() => (event.key === 'Enter' ? this.#playOn() : this.#walk(event.key)));
    });
  }

  /** @type {NonNullable<View['shortcuts']>} */
  shortcuts = () =>
    this.#panel.root.hidden
      ? []
      : [
          [['← →'], say('keyAlong')],
          [['↑ ↓'], say('keyAcross')],
          [['Enter'], say('keyPlayOn')],
        ];

  /** The first search is the default, so links leave it out. */
  link() {
    if (this.#panel.root.hidden) return this.#attempts.link();
    return this.#run?.index ? { extras: { by: this.#searches[this.#run.index]?.id } } : {};
  }

  /** @type {View['show']} */
  async show(shownCase, options) {
    const { position, restart, entering, edited, extras, signal } = options;
    const { client, player } = this.#page;
    const earlier = this.#run;
    const played = Boolean(earlier?.isShown && player.playing);
    if (entering) player.pause();
    this.#panel.root.inert = this.#attempts.root.inert = !shownCase;
    if (!shownCase) return player.mount(undefined);

    const { solved } = shownCase;
    const { searches, attempts } = await client.ask(
      'search.list',
      { problem: solved.problem, lang: language() },
      solved.input,
    );
    if (signal.aborted) return;
    this.#panel.root.hidden = Boolean(attempts);
    this.#attempts.root.hidden = !attempts;
    if (attempts) return this.#attempts.show(solved, attempts, options);
    this.#signal = signal;
    this.#searches = searches;
    this.#panel.offer(searches);
    const isLinked = position !== undefined || extras?.by;
    const wanted = isLinked ? searches.findIndex(({ id }) => id === extras?.by) : (earlier?.index ?? 0);
    const index = searches[wanted] ? wanted : 0;
    const isSame = earlier && isSameCase(earlier.solved, solved);
    if (position !== undefined) await this.#open(solved, index, position, false);
    else if (isSame && !restart && !isLinked) await this.#open(solved, index, earlier.position, played);
    else await this.#open(solved, index, 0, !edited && !reducedMotion.matches);
  }

  /** @param {number} index */
  async #choose(index) {
    const run = this.#run;
    if (run?.isShown) await this.#open(run.solved, index, 0, !reducedMotion.matches);
  }

  /**
   * @param {Case} solved
   * @param {number} index
   * @param {number} position
   * @param {boolean} plays
   */
  async #open(solved, index, position, plays) {
    const { player } = this.#page;
    const signal = this.#signal;
    const run = new SearchRun(this.#page, solved, index);
    Object.assign(run.replay, { seriesName: say('depth') });
    await Promise.all([run.replay.load(0), run.replay.load(position)]);
    const [start, search] = [run.replay.frameAt(0), this.#searches[index]];
    if (signal.aborted || !start || !search) return;
    if (position > run.replay.total) toast(say('linkBroken'));
    this.#run = run;
    this.#panel.select(index);
    this.#tree.reset(start.scene, search);
    player.mount(run.replay, position);
    if (plays) player.play();
  }

  async #redraw() {
    const { player } = this.#page;
    const run = this.#run;
    if (!run?.isShown) return;
    const { moment } = run;
    if (moment !== this.#followed) {
      const progress = await run.progress(moment);
      if (!run.isShown) return;
      this.#followed = moment;
      this.#panel.showProgress(progress);
      this.#tree.follow(progress, !reducedMotion.matches && (!player.playing || player.speed <= FASTEST_SMOOTH_SCROLL));
    }
    const inView = await run.nodes(this.#tree.layout.spans(this.#tree.view), moment);
    if (run.isShown) this.#tree.draw(inView);
  }

  /** @param {string} key Down goes to the first child or, from a dead end, to the nearest node below. */
  async #walk(key) {
    const run = this.#run;
    if (!run?.isShown) return;
    const { depth, column, widths } = await run.progress();
    const here = await run.nodeAt(depth, column);
    if (!here) return;
    const { layout } = this.#tree;
    const below = Math.max(0, Math.min(layout.columnAt(depth + 1, layout.centre(here)), (widths[depth + 1] ?? 0) - 1));
    /** @type {Record<string, [number, number]>} */
    const places = {
      ArrowLeft: [depth, column - 1],
      ArrowRight: [depth, column + 1],
      ArrowUp: [depth - 1, here.parent],
      ArrowDown: [depth + 1, here.children[0] ?? below],
    };
    const there = await run.nodeAt(...(places[key] ?? [depth, column]));
    if (there) run.lookAt(there);
  }

  async #saveTree() {
    const run = this.#run;
    await run?.replay.load(0);
    const [start, search] = [run?.replay.frameAt(0), this.#searches[run?.index ?? 0]];
    const problem = this.#page.catalog.problem(run?.solved.problem);
    if (!run?.isShown || !start || !search || !problem) return;
    const canvas = await paintTree(run, start.scene, problem, search.name);
    download(await pngOf(canvas), `noripan-${problem.id}-${search.id}.png`);
  }

  async #playOn() {
    const run = this.#run;
    if (!run?.isShown) return;
    const { path, depth } = await run.progress();
    if (run.isShown) await this.#page.views.open('play', { extras: { m: path }, position: depth });
  }
}

/** @param {Page} page */
export async function createView(page) {
  await Promise.all(
    ['./search.css', './tree.css', './attempts.css'].map((file) => loadStyles(new URL(file, import.meta.url))),
  );
  return new SearchView(page);
}
