// The form that generates a random case from a seed, by profile or with an exact answer.

import { Client } from '../../client/client.js';
import { capitalise, element, sentenceOf, setText } from '../../lib/dom.js';
import { keepTranslated, language } from '../../lib/language.js';
import { say } from './phrases.js';

/** @import { Page } from '../page.js' */
/** @import { EditQueue } from './edit-queue.js' */
/** @import { Toolset } from '../../client/protocol-edit.js' */

/** Cannot clash with a profile's id, which never has a slash. */
const EXACT = '/exact';
const SEEDS = 1_000_000;

const field = () => Object.assign(element('input', 'field'), { autocomplete: 'off', spellcheck: false });

/** @param {HTMLElement} control */
const labelled = (control) => element('label', 'edit-label', element('span', ''), control);

export class Generator {
  root;
  #kind = element('select', '');
  #answer = field();
  #seed = Object.assign(field(), { inputMode: 'numeric' });
  #labels = { kind: labelled(this.#kind), answer: labelled(this.#answer), seed: labelled(this.#seed) };
  #button = element('button', 'action primary');
  #status = Object.assign(element('p', 'aside'), { id: 'generate-status', role: 'status' });
  /** A seed that the user gave is used once; the next press draws another. */
  #seedGiven = false;
  /** @type {Toolset | undefined} */
  #toolset;
  /** A search may take seconds, so it has an engine of its own, which can be stopped. @type {Client | undefined} */
  #searcher;
  #searching = false;
  #page;
  #edits;

  /**
   * @param {Page} page
   * @param {EditQueue} edits
   */
  constructor(page, edits) {
    this.#page = page;
    this.#edits = edits;
    const title = element('h2', '');
    const { kind, answer, seed } = this.#labels;
    const rows = [element('div', 'edit-row', kind, answer), element('div', 'edit-row', seed, this.#button)];
    this.root = element('form', 'edit-group', title, ...rows, this.#status);

    this.#kind.addEventListener('change', () => this.#reset());
    this.#seed.addEventListener('input', () => (this.#seedGiven = true));
    this.#seed.addEventListener('keydown', ({ key }) => {
      this.#seedGiven ||= key === 'Enter';
    });
    // The second click of a double click would land on Stop, or replace the board of a typed seed.
    this.#button.addEventListener('click', (event) => event.detail === 2 && event.preventDefault());
    this.root.addEventListener('submit', (event) => {
      event.preventDefault();
      // Enter in a field starts over; only the button just stops.
      const starts = !this.#searching || document.activeElement instanceof HTMLInputElement;
      this.stop();
      if (starts) this.#generate();
    });
    keepTranslated(() => {
      title.textContent = say('generator');
      for (const name of /** @type {const} */ (['kind', 'answer', 'seed'])) {
        this.#labels[name].firstElementChild?.replaceChildren(say(name));
      }
      this.#seed.placeholder = say('newSeed');
      this.#reset();
    });
  }

  /** @param {Toolset} toolset */
  offer(toolset) {
    if (toolset === this.#toolset) return;
    this.#toolset = toolset;
    const options = [
      ...(toolset.profiles.length > 0 ? [new Option(say('anyKind'), '')] : []),
      ...(toolset.toOrder ? [new Option(say('exact'), EXACT)] : []),
      ...toolset.profiles.map(({ id, name }) => new Option(capitalise(name), id)),
    ];
    for (const option of options) option.selected = option.value === this.#kind.value;
    this.#kind.replaceChildren(...options);
    this.root.hidden = options.length === 0;
    this.#reset();
  }

  stop() {
    if (this.#searching) this.#reset();
  }

  #reset() {
    if (this.#searching) {
      this.#searcher?.close();
      this.#searcher = undefined;
    }
    this.#labels.answer.hidden = this.#kind.value !== EXACT;
    this.#setStatus(say('seedHint'));
  }

  /**
   * @param {string} sentence
   * @param {'searching' | 'refused'} [state]
   */
  #setStatus(sentence, state) {
    this.#searching = state === 'searching';
    setText(this.#button, say(this.#searching ? 'stop' : 'generate'));
    setText(this.#status, sentence);
    this.#status.classList.toggle('refused', state === 'refused');
  }

  /** @returns {{ seed: number, answer?: string, profile?: string } | undefined} Undefined if one is invalid. */
  #readFields() {
    const [given, answer] = [this.#seed, this.#answer].map(({ value }) => value.normalize('NFKC').trim());
    const isExact = this.#kind.value === EXACT;
    const seed = (this.#seedGiven && given) || String(Math.floor(Math.random() * SEEDS));
    const invalid = isExact && !answer ? this.#answer : /^\d{1,15}$/.test(seed) ? undefined : this.#seed;
    if (invalid) {
      this.#setStatus(say(invalid === this.#seed ? 'badSeed' : 'noAnswer'), 'refused');
      invalid.focus();
      return undefined;
    }
    return { seed: Number(seed), ...(isExact ? { answer } : { profile: this.#kind.value }) };
  }

  async #generate() {
    const { catalog, workspace } = this.#page;
    const [problem, fields] = [catalog.shown?.problem.id, this.#readFields()];
    if (!problem || !fields) return;
    let { client } = this.#page;
    if (fields.answer) {
      client = this.#searcher ??= new Client();
      this.#setStatus(say('searching', { answer: fields.answer }), 'searching');
    }
    try {
      const { input } = await client.ask('edit.generate', { ...fields, problem, lang: language() });
      [this.#seed.value, this.#seedGiven] = [String(fields.seed), false];
      this.#setStatus(say(workspace.draft.id && workspace.draft.text.trim() ? 'textKept' : 'seedHint'));
      this.#edits.open(input, problem);
    } catch (error) {
      const wasStopped = fields.answer && client !== this.#searcher;
      if (!wasStopped) this.#setStatus(sentenceOf(error), 'refused');
    }
  }
}
