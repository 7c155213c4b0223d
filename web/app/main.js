// Wires the page together: the workspace says which case to show, the open view shows it, the address follows.

import { attachInspector } from '../board/inspector.js';
import { BoardView } from '../board/view.js';
import { Client } from '../client/client.js';
import { Catalog } from '../input/catalog.js';
import { showFailure } from '../input/remarks.js';
import { Workspace } from '../input/workspace.js';
import { copyText } from '../lib/dialog.js';
import { byId, messageOf, sentenceOf } from '../lib/dom.js';
import { language, say } from '../lib/language.js';
import { isSameCase } from '../lib/link.js';
import { toast } from '../lib/toast.js';
import { attachKeys } from '../player/keys.js';
import { Player, reducedMotion } from '../player/player.js';
import { EngineReplay } from '../player/replay.js';
import { attachStepList } from '../player/step-list.js';
import { attachTimeline } from '../player/timeline.js';
import { attachTransport } from '../player/transport.js';
import { Address } from './address.js';
import { showAnswer } from './answer.js';
import replies from './first-replies.js';
import { showHelp } from './help.js';
import { attachSettings } from './settings.js';
import { Views } from './views.js';

/** @import { Cue } from '../input/workspace.js' */
/** @import { Case } from '../noripan.js' */
/** @import { Page } from '../views/page.js' */

/** @param {unknown} error */
const report = (error) => toast(sentenceOf(error));

const client = new Client(replies);
const canvas = byId('board', HTMLCanvasElement);
const board = new BoardView(canvas);
const player = new Player(board, report);
const catalog = new Catalog((problem) => workspace.choose(problem));
const views = new Views(() => page);
const address = new Address(() => ({ ...page, views }));
const updateAddress = () => address.update();

attachInspector(board, canvas);
attachTransport(player);
attachTimeline(player, () => catalog.shown?.family.series ?? '');
attachStepList(player, report);
attachKeys(player, () => showHelp(views.current));
attachSettings(player, () => catalog.load(client).then(() => workspace.read(), report));
const workspace = new Workspace(client, catalog, showCase);
/** @type {Page} */
const page = { client, catalog, workspace, player, board, views, updateAddress, share, report };

/** @param {Cue} cue */
const isTyped = ({ change }) => Boolean(change && !change.pasted);

let shownIn = language();

/**
 * @param {Case | undefined} solved
 * @param {Cue} cue
 * @param {AbortSignal} signal
 */
async function showCase(solved, cue, signal) {
  if (!solved) {
    const isEmpty = !workspace.sheet.text.trim();
    address.follow(isEmpty ? undefined : address.shown, cue);
    if (cue.fromLink) toast(say('linkBroken'));
    showAnswer('', say(isEmpty ? 'noInput' : 'mendInput'));
    // While one types, the last board stays faintly; after a paste it would be another text's.
    canvas.classList.toggle('outdated', !isTyped(cue) || canvas.classList.contains('outdated'));
    return views.show(undefined, cue);
  }

  const isSame = views.subject && isSameCase(address.shown, solved);
  const carriesOn = isSame && !cue.restart && !cue.view && cue.position === undefined;
  const lang = language();
  if (carriesOn && shownIn === lang) {
    address.follow(solved, cue);
    updateAddress();
    if (cue.change?.whole) revealBoard(cue);
    return;
  }

  const solution = new EngineReplay(client, solved, lang);
  await Promise.all([solution.load(0), solution.load(cue.position ?? (carriesOn ? player.position : 0))]);
  if (signal.aborted) return;
  address.follow(solved, cue);
  shownIn = lang;
  canvas.classList.remove('outdated');
  showAnswer(solved.output, solution.reason);
  await views.show({ solved, solution }, { ...cue, languageChanged: carriesOn });
  revealBoard(cue);
}

/** @param {Cue} cue In one column, the input, the examples and the cases lie far below the board. */
function revealBoard({ restart, change }) {
  const isNewCase = restart || change?.pasted;
  if (!isNewCase || canvas.getBoundingClientRect().top >= 0) return;
  // A phone would keep its keyboard open, and scroll back to the caret.
  if (change) byId('input', HTMLElement).blur();
  window.scrollTo({ top: 0, behavior: reducedMotion.matches ? 'instant' : 'smooth' });
}

async function share() {
  const loaded = await import('../share/share.js').catch(() => toast(say('viewUnavailable')));
  const shown = { player, problem: catalog.shown?.problem, solution: views.subject?.solution };
  loaded?.showShare(shown, () => address.url).catch(report);
}

/** The first board needs no engine, so this starts it ahead of the first paste. */
function startEngine() {
  const retry = () => workspace.read().then(startEngine);
  client.ask('problems').catch((error) => showFailure(messageOf(error), retry));
}

player.addEventListener('change', updateAddress);
workspace.addEventListener('text', (event) => address.followText(/** @type {CustomEvent<Cue>} */ (event).detail));
byId('share', HTMLButtonElement).addEventListener('click', share);
byId('help', HTMLButtonElement).addEventListener('click', () => showHelp(views.current));
byId('copy-state', HTMLButtonElement).addEventListener('click', () => {
  player.replay?.stateText(player.position).then(copyText, report);
});
startEngine();
catalog.load(client).then(() => workspace.takeEarlyText() || address.open());
