// The panel with the editor: its language, its files and its buttons.

import { copyText } from '../../lib/dialog.js';
import { button, element, messageOf, setText, withId } from '../../lib/dom.js';
import { keepTranslated, language } from '../../lib/language.js';
import { packagesReady } from '../../lib/packages.js';
import { LANGUAGE_NAMES } from '../../lib/phrases.js';
import { toast } from '../../lib/toast.js';
import { word } from '../../runner/wording.js';
import { MAX_SOURCE } from './code-drafts.js';
import { LANGUAGE_IDS } from './languages.js';
import { SEARCH_PHRASES, say } from './phrases.js';
import { attachSourceFiles } from './source-files.js';
import { errorsOf } from './work.js';

/** @import { CodeEditor } from '../../packages/editor.js' */
/** @import { Page } from '../page.js' */
/** @import { CodeDrafts } from './code-drafts.js' */
/** @import { Outcome, Work } from './work.js' */

/** @param {number} length */
function accepts(length) {
  if (length > MAX_SOURCE) toast(say('tooLong', { most: MAX_SOURCE.toLocaleString('en') }));
  return length <= MAX_SOURCE;
}

let failedImports = 0;

/** @returns {Promise<typeof import('../../packages/editor.js')>} */
function importEditor() {
  // A browser remembers that an import failed, so each new attempt needs a new address.
  const url = new URL(`../../packages/editor.js${failedImports ? `?attempt=${failedImports}` : ''}`, import.meta.url);
  return import(url.href).catch((cause) => {
    failedImports++;
    throw new Error(word(['downloadFailed']), { cause });
  });
}

export class CodePanel {
  element = element('section', 'panel code-panel');
  /** @type {CodeEditor | undefined} */
  editor;
  #page;
  #codeDrafts;
  #work;
  #actions;
  #title = withId('code-title', element('h2', ''));
  #menu = withId('code-language', element('select', ''));
  #picker = Object.assign(element('input', ''), { id: 'code-file', type: 'file', hidden: true });
  #host = withId('code-editor', element('div', 'code-editor'));
  #notice = element('p', 'code-notice');
  #noticeShows = '';
  #open = button('link', () => this.#picker.click());
  #solution = withId(
    'code-solution',
    button('link', () => this.#toggleSolution()),
  );
  #run = withId(
    'code-run',
    button('action', () => this.#actions.run()),
  );
  #find = withId(
    'find',
    button('action primary', () => this.#actions.find()),
  );
  #stop = withId(
    'code-stop',
    button('action', () => this.#work.stop()),
  );
  /** The outcome whose faults the editor has been given. @type {Outcome | undefined} */
  #marked;

  /**
   * @param {Page} page
   * @param {CodeDrafts} codeDrafts
   * @param {Work} work
   * @param {{ run: () => void, find: () => void }} actions
   */
  constructor(page, codeDrafts, work, actions) {
    this.#page = page;
    this.#codeDrafts = codeDrafts;
    this.#work = work;
    this.#actions = actions;
    this.#menu.append(...LANGUAGE_IDS.map((id) => new Option(LANGUAGE_NAMES[id], id)));
    this.#menu.addEventListener('change', () => {
      const showedSolution = codeDrafts.solution !== undefined;
      codeDrafts.pickLanguage(LANGUAGE_IDS[this.#menu.selectedIndex] ?? codeDrafts.language);
      if (showedSolution) this.#toggleSolution([codeDrafts.language]);
    });
    this.element.setAttribute('aria-labelledby', this.#title.id);
    this.element.append(
      element('div', 'heading', this.#title, this.#menu, this.#solution, this.#open, this.#picker),
      this.#notice,
      this.#host,
      element('div', 'code-actions', this.#run, this.#find, this.#stop),
    );
    attachSourceFiles(page, codeDrafts, this.#picker, this.element);
    for (const source of [codeDrafts, work]) source.addEventListener('change', () => this.#update());
    keepTranslated(() => this.#translate());
    this.#loadEditor();
  }

  /** @param {'run' | 'find'} action Its button takes the focus, as the retry button is about to be hidden. */
  retry(action) {
    (action === 'run' ? this.#run : this.#find).focus({ preventScroll: true });
    this.#actions[action]();
  }

  async #loadEditor() {
    this.#host.replaceChildren(element('p', 'aside', say('loadingEditor')));
    try {
      await packagesReady(() => this.#host.replaceChildren(element('p', 'aside', say('installing'))));
      const { CodeEditor } = await importEditor();
      this.#host.replaceChildren();
      this.editor = new CodeEditor(this.#host, {
        edited: (text, replaced) => (replaced ? this.#codeDrafts.replace(text) : this.#codeDrafts.type(text)),
        accepts,
        refused: () => toast(say('readOnly'), { transient: true }),
        keys: { 'Mod-Enter': this.#actions.run, 'Shift-Mod-Enter': this.#actions.find },
      });
      this.#translate();
    } catch (error) {
      const retry = button('link', () => this.#loadEditor(), say('retry'));
      this.#host.replaceChildren(element('p', 'aside', messageOf(error)), retry);
    }
  }

  /** The first of the languages that has a solution is shown. Every problem has one in Python. */
  async #toggleSolution(languages = [this.#codeDrafts.language, /** @type {const} */ ('python')]) {
    const codeDrafts = this.#codeDrafts;
    if (codeDrafts.solution !== undefined) return codeDrafts.showSolution(undefined);
    const { key, problem } = codeDrafts;
    try {
      for (const written of languages) {
        const { source } = await this.#page.client.ask('check.solution', {
          problem,
          language: written,
          lang: language(),
        });
        if (key !== codeDrafts.key) return;
        if (source) return codeDrafts.showSolution(source, written);
      }
      toast(say('noSolution'), { transient: true });
    } catch (error) {
      this.#page.report(error);
    }
  }

  #translate() {
    this.#title.textContent = say('code');
    this.#menu.ariaLabel = say('language');
    this.#open.textContent = say('open');
    this.#run.textContent = say('run');
    this.#find.textContent = say('find');
    this.#stop.textContent = say('stop');
    const phrases = language() === 'ko' ? SEARCH_PHRASES : {};
    this.editor?.translate({ label: say('editor'), hint: say('editorHint'), phrases });
    [this.#noticeShows, this.#marked] = ['', undefined];
    this.#update();
  }

  #update() {
    const { key, source, language, solution } = this.#codeDrafts;
    this.#menu.value = language;
    this.#find.classList.toggle('primary', language !== 'java');
    setText(this.#solution, say(solution === undefined ? 'showSolution' : 'backToMine'));
    this.#updateButtons();
    this.#updateNotice();

    this.editor?.show({ key, text: source, language, readOnly: solution !== undefined });
    const latest = this.#work.outcomes?.latest;
    if (!this.editor || latest === this.#marked) return;
    this.#marked = latest;
    this.editor.mark(latest?.source === source ? errorsOf(latest) : []);
  }

  #updateButtons() {
    const isBusy = Boolean(this.#work.activity);
    const stopHadFocus = document.activeElement === this.#stop;
    this.#run.ariaDisabled = this.#find.ariaDisabled = String(isBusy);
    this.#stop.hidden = !isBusy;
    if (stopHadFocus && !isBusy) this.#find.focus();
  }

  #updateNotice() {
    const codeDrafts = this.#codeDrafts;
    const { solution, draft, lastProblem } = codeDrafts;
    const isEmpty = !draft.text.trim();
    const link = (/** @type {string} */ label, /** @type {() => void} */ act) => ({ label, act });
    /** @type {(string | ReturnType<typeof link>)[]} */
    let parts = [];
    if (solution !== undefined) {
      const take = link(say('startFromIt'), () => codeDrafts.replace(codeDrafts.source, codeDrafts.language));
      parts = [say('solutionShown'), isEmpty ? take : link(say('copy'), () => copyText(codeDrafts.source))];
    } else if (isEmpty && codeDrafts.lastProblemsText.trim()) {
      const bringOver = () => codeDrafts.replace(codeDrafts.lastProblemsText, codeDrafts.language);
      parts = [link(say('bringOver', { problem: lastProblem }), bringOver)];
    } else if (draft.earlier) {
      parts = [link(say('bringBack'), () => codeDrafts.bringBackEarlier())];
    }
    // Rebuilding the buttons would lose the focus.
    if (JSON.stringify(parts) === this.#noticeShows) return;
    this.#noticeShows = JSON.stringify(parts);
    this.#notice.replaceChildren(
      ...parts.map((part) =>
        typeof part === 'string' ? element('span', '', part) : button('link', part.act, part.label),
      ),
    );
  }
}
