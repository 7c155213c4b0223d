// The list of problems: the menu, and the current problem's goal, legend and rules.

import { onAppearanceChange } from '../board/palette.js';
import { swatchOf } from '../board/swatch.js';
import { showDialog } from '../lib/dialog.js';
import { byId, element } from '../lib/dom.js';
import { language, say } from '../lib/language.js';

/** @import { Client } from '../client/client.js' */
/** @import { Family, Problem } from '../client/protocol.js' */

const SWATCH = 20;

/**
 * @param {Family} family
 * @param {Problem} problem
 */
function showRules(family, problem) {
  showDialog(
    `${problem.id} ${problem.title}`,
    ...family.rules.map((paragraph) => element('p', '', paragraph)),
    element('p', 'own-rule', problem.rule),
    element('h3', '', say('format')),
    element('p', '', family.format),
  );
}

export class Catalog {
  /** @type {Family[]} */
  families = [];
  maxBytes = Number.POSITIVE_INFINITY;
  /** @type {{ family: Family, problem: Problem } | undefined} */
  shown;
  #menu = byId('problem', HTMLSelectElement);

  /** @param {(problem: string) => void} choose */
  constructor(choose) {
    this.#menu.addEventListener('change', () => choose(this.#menu.value));
    byId('rules', HTMLButtonElement).addEventListener('click', () => {
      if (this.shown) showRules(this.shown.family, this.shown.problem);
    });
    onAppearanceChange(() => this.#drawLegend());
  }

  /** @param {Client} client */
  async load(client) {
    ({ families: this.families, maxBytes: this.maxBytes } = await client.ask('catalog', { lang: language() }));
    const groups = this.families.map(({ name, problems }) => {
      const options = problems.map(({ id, title }) => new Option(`${id} ${title}`, id));
      return Object.assign(element('optgroup', '', ...options), { label: name });
    });
    this.#menu.replaceChildren(...groups);
    this.show(this.shown?.problem.id ?? this.families[0]?.usual);
  }

  get problemIds() {
    return this.families.flatMap(({ problems }) => problems.map(({ id }) => id));
  }

  /** @param {string | undefined} problem */
  familyOf(problem) {
    return this.families.find(({ problems }) => problems.some(({ id }) => id === problem));
  }

  /** @param {string | undefined} id */
  problem(id) {
    return this.familyOf(id)?.problems.find((sibling) => sibling.id === id);
  }

  /** @param {string | undefined} id */
  show(id) {
    const [family, problem] = [this.familyOf(id), this.problem(id)];
    if (!family || !problem) return;
    this.#menu.value = problem.id;
    if (problem === this.shown?.problem) return;
    this.shown = { family, problem };
    byId('goal', HTMLElement).textContent = problem.goal;
    this.#drawLegend();
  }

  #drawLegend() {
    const { legend = [] } = this.shown?.family ?? {};
    const items = legend.map((entry) => element('li', '', swatchOf(entry, SWATCH) ?? '', entry.meaning));
    byId('legend', HTMLElement).replaceChildren(...items);
  }
}
