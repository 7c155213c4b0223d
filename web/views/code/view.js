// Test my code: an editor, the judge, and what it finds played on the board.

import { button, element, loadStyles, scrollBehavior, withId } from '../../lib/dom.js';
import { keepTranslated } from '../../lib/language.js';
import { toast } from '../../lib/toast.js';
import { createGallery, createPrintedPanel, createTracePanel } from '../../mistakes/index.js';
import { createBanner } from './banner.js';
import { findingOfRun } from './cards.js';
import { CodeDrafts } from './code-drafts.js';
import { CodePanel } from './code-panel.js';
import { Explaining } from './explaining.js';
import { FindingBoard } from './finding-board.js';
import { say } from './phrases.js';
import { markShownCase, resultParts } from './result.js';
import { SidePanel } from './side-panel.js';
import { causeOf } from './tester.js';
import { Work, whyNotRun } from './work.js';

/** @import { Page, View } from '../page.js' */
/** @import { Finding } from './finding-board.js' */
/** @import { Outcome } from './work.js' */

const MODIFIER = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl';

/**
 * What is most worth watching: a named mistake, the program's own moves, its first counterexample, or else
 * the input that it was stopped on.
 * @param {Outcome} outcome
 * @returns {Omit<Finding, 'problem'> | undefined}
 */
function findingOf({ report, trace, stall }) {
  const [first] = report?.counterexamples ?? [];
  const isNamed = report?.mistake && first?.variant;
  const isOwnInput = !first || first.input === report?.trace?.input;
  if (report?.trace && trace && !isNamed && isOwnInput) return { input: report.trace.input, trace };
  return first ? findingOfRun(first) : stall && { input: stall.input };
}

/**
 * @param {Page} page
 * @returns {Promise<View>}
 */
export async function createView(page) {
  await Promise.all(['layout', 'code', 'result'].map((name) => loadStyles(new URL(`./${name}.css`, import.meta.url))));
  const { workspace, views, catalog } = page;
  const codeDrafts = new CodeDrafts();
  codeDrafts.setProblem(catalog.shown?.problem.id ?? '');
  const work = new Work(codeDrafts, page.client);
  const findingBoard = new FindingBoard(page);
  const watch = (/** @type {Finding} */ finding) => findingBoard.present(finding);

  const result = withId('code-result', element('div', 'result'));
  const tracePanel = createTracePanel(page, { watch, run: runForTrace });
  const side = new SidePanel({
    result: { element: result },
    trace: tracePanel,
    printed: createPrintedPanel(page, { watch }),
    gallery: createGallery(page, { watch }),
  });
  const panel = new CodePanel(page, codeDrafts, work, { run, find });
  const explaining = new Explaining(page, codeDrafts, work, (lines) => panel.editor?.highlight(lines));
  const banner = createBanner(codeDrafts, work, (action) => panel.retry(action));
  const card = Object.assign(element('div', 'panel code-card', findingBoard.comparer.element), { tabIndex: 0 });
  const backToInput = button(
    'link back-to-input',
    () => findingBoard.ownCases && workspace.open(findingBoard.ownCases),
  );

  /** @param {string} input */
  async function runForTrace(input) {
    const outcome = await work.run(input);
    if (!outcome?.whole)
      throw new Error(outcome?.refusal?.kind === 'compile-error' ? say('fixFirst') : whyNotRun(outcome));
    return { ...outcome.whole, cause: causeOf(outcome.run) };
  }

  async function run() {
    const solved = views.shownCase?.solved;
    if (!solved) return toast(say('noInput'), { transient: true });
    revealBanner();
    if (await work.run(solved.input)) side.open('result');
  }

  async function find() {
    const { text } = workspace.draft;
    revealBanner();
    const outcome = await work.check(findingBoard.ownCases?.text ?? text);
    if (!outcome) return;
    side.open('result');
    // The board is left alone if the user has gone on to something else meanwhile.
    if (views.name === 'code' && workspace.draft.text === text) await present(outcome);
    if (work.outcomes?.latest === outcome && !work.activity)
      await explaining.start(outcome, hostFor(codeDrafts.problem));
  }

  /** @param {Outcome} outcome */
  async function present(outcome) {
    const finding = findingOf(outcome);
    if (finding) await findingBoard.present({ ...finding, problem: codeDrafts.problem });
    else if (outcome.report?.verdict === 'AC') await findingBoard.forget();
  }

  function revealBanner() {
    banner.scrollIntoView({ block: 'nearest', behavior: scrollBehavior() });
  }

  let offeredFor = '';
  async function offerTabs() {
    const { problem } = codeDrafts;
    if (!problem || problem === offeredFor) return;
    offeredFor = problem;
    const { format, followable } = await page.client.ask('mistake.format', { problem });
    if (problem === codeDrafts.problem) side.offer('trace', Boolean(format) || followable);
  }

  /**
   * @param {string} problem
   * @returns {import('./cards.js').Host}
   */
  const hostFor = (problem) => ({
    problem,
    client: page.client,
    watch: (finding) => watch({ ...finding, problem }),
    goTo: (place) => panel.editor?.goTo(place),
  });

  let shownKey = '';
  function showResult() {
    shownKey = codeDrafts.key;
    offerTabs().catch(() => side.offer('trace', true));
    result.ariaBusy = String(Boolean(work.activity));
    if (work.activity && result.hasChildNodes()) return;
    const parts = resultParts(page, codeDrafts, work, {
      ...hostFor(codeDrafts.problem),
      openTrace: () => side.open('trace'),
      explanationsOf: (check) => explaining.partsOf(check),
    });
    result.replaceChildren(...parts);
    markShownCase(result, views.shownCase?.solved.input);
    tracePanel.setLanguage(codeDrafts.language, codeDrafts.language !== 'java');
  }
  work.addEventListener('change', showResult);
  codeDrafts.addEventListener('change', () => codeDrafts.key !== shownKey && showResult());
  keepTranslated(() => {
    backToInput.textContent = say('backToInput');
    showResult();
  });

  const followProblem = () => codeDrafts.setProblem(catalog.shown?.problem.id ?? codeDrafts.problem);
  // At once, as the problem's case may wait for a busy engine, and a paste must not go to the last problem.
  catalog.addEventListener('select', () => views.name === 'code' && followProblem());

  const board = page.board.canvas.closest('section');
  board?.before(panel.element, banner);
  board?.after(card, side.element);
  document.getElementById('input-title')?.after(backToInput);

  return {
    show(shownCase, options) {
      followProblem();
      backToInput.hidden = !findingBoard.ownCases?.id;
      side.show(shownCase?.solved);
      markShownCase(result, shownCase?.solved.input);
      const lines = shownCase?.solved.input.trim().split('\n').length;
      if (lines) document.body.style.setProperty('--case-lines', String(lines));
      return findingBoard.show(shownCase, options);
    },
    link: () => findingBoard.comparer.link() ?? {},
    shortcuts: () => [
      [[`${MODIFIER}+Enter`], say('keyRun')],
      [[`${MODIFIER}+Shift+Enter`], say('keyFind')],
      [[`${MODIFIER}+F`], say('keySearch')],
      [['Esc', 'Tab'], say('keyLeave')],
    ],
  };
}
