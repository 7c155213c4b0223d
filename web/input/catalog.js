// The list of problems: the menu, and the current problem's goal, legend and rules.

import { onAppearanceChange } from '../board/palette.js';
import { swatchOf } from '../board/swatch.js';
import { showDialog } from '../lib/dialog.js';
import { byId, element, setText } from '../lib/dom.js';
import { language, say } from '../lib/language.js';

/** @import { Client } from '../client/client.js' */
/** @import { Description, Family } from '../client/protocol.js' */

const SWATCH = 20;

/** Fires "select" when the menu is set to a problem. */
export class Catalog extends EventTarget {
  /** @type {Family[]} */
  families = [];
  maxBytes = Number.POSITIVE_INFINITY;
  /** @type {{ family: Family, problem: Family['problems'][number] } | undefined} */
  shown;
  /** Of the family whose goal and legend are on show. @type {Description | undefined} */
  #description;
  /** @type {Map<Family, Description>} */
  #descriptions = new Map();
  #menu = byId('problem', HTMLSelectElement);
  #client;

  /**
   * @param {Client} client
   * @param {(problem: string) => void} choose
   */
  constructor(client, choose) {
    super();
    this.#client = client;
    this.#menu.addEventListener('change', () => choose(this.#menu.value));
    byId('rules', HTMLButtonElement).addEventListener('click', () => this.#showRules());
    onAppearanceChange(() => this.#drawLegend());
  }

  async load() {
    ({ families: this.families, maxBytes: this.maxBytes } = await this.#client.ask('catalog', { lang: language() }));
    this.#descriptions.clear();
    const groups = this.groups.map(({ name, problems }) => {
      const options = problems.map(({ id, title }) => new Option(`${id} ${title}`, id));
      return Object.assign(element('optgroup', '', ...options), { label: name });
    });
    this.#menu.replaceChildren(...groups);
    this.select(this.shown?.problem.id ?? this.families[0]?.usual);
  }

  get groups() {
    return [...new Set(this.families.map(({ group }) => group))].map((name) => ({
      name,
      problems: this.families.flatMap(({ group, problems }) => (group === name ? problems : [])),
    }));
  }

  get problemIds() {
    return this.families.flatMap(({ problems }) => problems.map(({ id }) => id));
  }

  /** The problem on show with its sentences, once they have arrived. */
  get described() {
    return this.#description?.problems.find(({ id }) => id === this.shown?.problem.id);
  }

  /** @param {string | undefined} problem */
  familyOf(problem) {
    return this.families.find(({ problems }) => problems.some(({ id }) => id === problem));
  }

  /** @param {string | undefined} id */
  problem(id) {
    return this.familyOf(id)?.problems.find((sibling) => sibling.id === id);
  }

  /** @param {string | undefined} problem Default: the first. */
  async describe(problem) {
    const family = /** @type {Family} */ (this.familyOf(problem) ?? this.families[0]);
    const description =
      this.#descriptions.get(family) ?? (await this.#client.ask('family', { problem: family.usual, lang: language() }));
    this.#descriptions.set(family, description);
    return description;
  }

  /** @param {string | undefined} id Put in the menu at once. */
  select(id) {
    const [family, problem] = [this.familyOf(id), this.problem(id)];
    if (!family || !problem) return;
    this.#menu.value = problem.id;
    this.shown = { family, problem };
    this.dispatchEvent(new Event('select'));
  }

  /** @returns {Promise<Description | undefined>} Nothing if another problem was selected meanwhile. */
  async showSelected() {
    const { problem } = this.shown ?? {};
    const description = await this.describe(problem?.id);
    if (problem !== this.shown?.problem) return undefined;
    if (description !== this.#description) {
      this.#description = description;
      this.#drawLegend();
    }
    setText(byId('goal', HTMLElement), this.described?.goal ?? '');
    return description;
  }

  #showRules() {
    const [family, problem] = [this.#description, this.described];
    if (!family || !problem) return;
    showDialog(
      `${problem.id} ${problem.title}`,
      ...family.rules.map((paragraph) => element('p', '', paragraph)),
      element('p', 'own-rule', problem.rule || problem.goal),
      element('h3', '', say('format')),
      element('p', '', family.format),
    );
  }

  #drawLegend() {
    const { legend = [] } = this.#description ?? {};
    const items = legend.map((entry) => element('li', '', swatchOf(entry, SWATCH) ?? '', entry.meaning));
    byId('legend', HTMLElement).replaceChildren(...items);
  }
}
