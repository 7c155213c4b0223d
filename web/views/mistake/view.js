// The view for a link that names a mistake, a program's output or its first wrong state.

import { element, sentenceOf, setText } from '../../lib/dom.js';
import { keepTranslated } from '../../lib/language.js';
import { Comparer, createGallery, createPrintedPanel } from '../../mistakes/index.js';
import { compare } from '../../mistakes/paired-replay.js';
import { say } from '../../mistakes/phrases.js';
import { notice, oneLine } from '../../mistakes/widgets.js';

/** @import { Extras } from '../../lib/link.js' */
/** @import { Page, ShownCase, View } from '../page.js' */
/** @import { Panel, Target } from '../../mistakes/index.js' */

/**
 * Wraps a panel in <details>, and updates it only while that is open.
 * @param {Panel} panel
 * @param {'printedTitle' | 'galleryTitle'} title
 * @param {() => ShownCase | undefined} shownCase
 */
function collapsible(panel, title, shownCase) {
  const summary = element('summary', '');
  const details = element('details', '', summary, panel.element);
  const update = () => details.open && panel.show(shownCase()?.solved);
  details.addEventListener('toggle', update);
  keepTranslated(() => setText(summary, say(title)));
  return { details, update };
}

/**
 * @param {Page} page
 * @returns {View}
 */
export function createView(page) {
  const { player, workspace, views, client } = page;
  const comparer = new Comparer(page);
  const status = notice();
  const root = element('section', 'panel mistake-view', status, comparer.element);
  /** What the link asks for. The position applies only while loading. @type {{ extras: Extras, position?: number }} */
  let asked = { extras: {} };
  /** The user's pick, while its case is being opened. @type {Target | undefined} */
  let chosen;
  let isLoading = false;

  const host = {
    /** @param {Target} target */
    watch(target) {
      const { problem, input, variant, got } = target;
      chosen = target;
      const request = { view: /** @type {const} */ ('mistake'), restart: true, extras: { x: variant, got } };
      if (input === views.shownCase?.solved.input) views.open('mistake', request);
      else workspace.open({ text: input, problem, pinned: true }, request);
      root.scrollTop = 0;
      if (page.board.canvas.getBoundingClientRect().top < 0) window.scrollTo({ top: 0 });
    },
  };
  const printed = createPrintedPanel(page, host);
  const candidates = collapsible(printed, 'printedTitle', () => views.shownCase);
  const gallery = collapsible(createGallery(page, host), 'galleryTitle', () => views.shownCase);
  root.append(candidates.details, gallery.details);
  keepTranslated(() => root.setAttribute('aria-label', say('viewTitle')));

  /** @param {Target} target */
  async function whyUnplayable(target) {
    const { mistakes } = await compare(client, target);
    const [mistake] = mistakes;
    if (!target.variant) return say('badDifference');
    if (!mistake) return say('unknownMistake', { id: oneLine(target.variant ?? '') });
    return `${say('harmless', { name: mistakes.map(({ name }) => name).join(' + ') })} ${mistake.explanation}`;
  }

  /**
   * @param {ShownCase} shownCase
   * @param {Target | undefined} target
   * @param {AbortSignal} signal
   * @returns {Promise<string>} A message for the status line, or ''.
   */
  async function present(shownCase, target, signal) {
    if (target && (await comparer.show(target, { ...asked, signal }))) return '';
    const reason = target ? await whyUnplayable(target) : '';
    if (signal.aborted) return '';
    player.mount(shownCase.solution, asked.position ?? 0);
    (asked.extras.got ? candidates : gallery).details.open = true;
    return reason;
  }

  return {
    async show(shownCase, { extras = {}, position, languageChanged, entering, signal }) {
      if (entering) document.querySelector('.verdict')?.after(root);
      if (languageChanged && comparer.active) return comparer.translate(signal);
      if (!shownCase) return player.mount(undefined);
      asked = languageChanged ? { ...asked, position: player.position } : { extras, position };
      const { x, got, d } = asked.extras;
      const { problem, input } = shownCase.solved;
      if (chosen?.input !== input || chosen.variant !== x) chosen = undefined;
      const target = chosen ?? (x || d ? { problem, input, variant: x, got, difference: d } : undefined);
      if (!chosen && !languageChanged) printed.followLink(shownCase.solved, got, !target);
      chosen = undefined;

      isLoading = true;
      if (target) {
        status.textContent = say('wait');
        player.mount(shownCase.solution);
      }
      const message = await present(shownCase, target, signal).catch(sentenceOf);
      if (signal.aborted) return;
      isLoading = false;
      status.textContent = message;
      gallery.update();
    },
    leave: () => root.remove(),
    link: () => comparer.link() ?? (isLoading ? asked : { extras: asked.extras }),
  };
}
