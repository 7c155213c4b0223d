// Wires the page together: the workspace says which case to show, the open view shows it, the address follows.

import { attachInspector } from '../board/inspector.js';
import { BoardView } from '../board/view.js';
import { attachZoom } from '../board/zoom.js';
import { Client } from '../client/client.js';
import { showAnswer } from '../input/answer.js';
import { Catalog } from '../input/catalog.js';
import { showFailure } from '../input/messages.js';
import { Workspace } from '../input/workspace.js';
import { copyText } from '../lib/dialog.js';
import { byId, messageOf, scrollBehavior, sentenceOf } from '../lib/dom.js';
import { language, say } from '../lib/language.js';
import { isEmbedded, isSameCase } from '../lib/link.js';
import { toast } from '../lib/toast.js';
import { attachKeys } from '../player/keys.js';
import { Player } from '../player/player.js';
import { EngineReplay } from '../player/replay.js';
import { attachStepList } from '../player/step-list.js';
import { attachTimeline } from '../player/timeline.js';
import { attachTransport } from '../player/transport.js';
import { Address } from './address.js';
import { embed } from './embed.js';
import replies from './first-replies.js';
import { showHelp } from './help.js';
import { attachSettings } from './settings.js';
import { Views } from './views.js';

/** @import { ShowRequest } from '../input/workspace.js' */
/** @import { Case } from '../noripan.js' */
/** @import { Page } from '../views/page.js' */

/** @param {unknown} error */
const report = (error) => toast(sentenceOf(error));

document.body.classList.remove('starting');
const client = new Client(replies);
const canvas = byId('board', HTMLCanvasElement);
const board = new BoardView(canvas);
const player = new Player(board, report);
const catalog = new Catalog(client, (problem) => workspace.choose(problem));
const views = new Views(() => page);
const address = new Address(() => ({ ...page, views }));
const updateAddress = () => address.update();
const turnName = () => catalog.shown?.family.turn.toLowerCase() || say('turn');

attachInspector(board, canvas);
if (!isEmbedded) attachZoom(board);
attachTransport(player, turnName);
attachTimeline(player, () => catalog.shown?.family.series ?? '');
attachStepList(player, report);
attachKeys(player, () => showHelp(views.current, turnName()));
attachSettings(player, () => catalog.load().then(() => workspace.read(), report));
const workspace = new Workspace(client, catalog, showCase);
/** @type {Page} */
const page = { client, catalog, workspace, player, board, views, updateAddress, share, report };

/** @param {ShowRequest} request */
const isTyped = ({ change }) => Boolean(change && !change.pasted);

let shownIn = language();

/**
 * @param {Case | undefined} solved
 * @param {ShowRequest} request
 * @param {AbortSignal} signal
 */
async function showCase(solved, request, signal) {
  if (!solved) {
    const isEmpty = !workspace.draft.text.trim();
    address.follow(isEmpty ? undefined : address.shown, request);
    if (request.fromLink) toast(say('linkBroken'));
    showAnswer(undefined, say(isEmpty ? 'noInput' : 'fixInput'));
    // While the user types, the last board stays, dimmed. After a paste it is hidden, as it is from another text.
    canvas.classList.toggle('outdated', !isTyped(request) || canvas.classList.contains('outdated'));
    return views.show(undefined, request);
  }

  const isFirst = !views.current;
  const isSame = views.shownCase && isSameCase(address.shown, solved);
  const continues = isSame && !request.restart && !request.view && request.position === undefined;
  const lang = language();
  if (continues && shownIn === lang) {
    address.follow(solved, request);
    updateAddress();
    if (request.change?.whole) revealBoard(request);
    return;
  }

  const solution = new EngineReplay(client, solved, lang);
  await Promise.all([solution.load(0), solution.load(request.position ?? (continues ? player.position : 0))]);
  if (signal.aborted) return;
  address.follow(solved, request);
  shownIn = lang;
  canvas.classList.remove('outdated');
  showAnswer(solved.output, solution.reason);
  await views.show({ solved, solution }, { ...request, languageChanged: continues });
  if (!isFirst || request.change) revealBoard(request);
}

/** @param {ShowRequest} request On a phone, the input is far below the board. */
function revealBoard({ restart, change }) {
  const isNewCase = restart || change?.pasted;
  if (!isNewCase || canvas.getBoundingClientRect().top >= 0) return;
  // A phone would keep its keyboard open, and scroll back to the caret.
  if (change) byId('input', HTMLElement).blur();
  window.scrollTo({ top: 0, behavior: scrollBehavior() });
}

async function pickProblem() {
  const loaded = await import('./picker.js').catch(() => toast(say('viewUnavailable')));
  loaded?.showPicker(page).catch(report);
}

async function share() {
  const loaded = await import('../share/share.js').catch(() => toast(say('viewUnavailable')));
  const shown = { player, problem: catalog.described, solution: views.shownCase?.solution };
  loaded?.showShare(shown, () => address.url).catch(report);
}

/** The first board needs no engine, so this starts it ahead of the first paste. */
function startEngine() {
  const retry = () => workspace.read().then(startEngine);
  client.ask('problems').catch((error) => showFailure(messageOf(error), retry));
}

if (isEmbedded) embed(page, address);
player.addEventListener('change', updateAddress);
workspace.addEventListener('text', (event) =>
  address.followText(/** @type {CustomEvent<ShowRequest>} */ (event).detail),
);
byId('pick', HTMLButtonElement).addEventListener('click', pickProblem);
byId('share', HTMLButtonElement).addEventListener('click', share);
byId('help', HTMLButtonElement).addEventListener('click', () => showHelp(views.current, turnName()));
byId('copy-state', HTMLButtonElement).addEventListener('click', () => {
  player.replay?.stateText(player.position).then(copyText, report);
});
// After the first frame, with which the worker would compete.
requestAnimationFrame(() => setTimeout(startEngine));
catalog.load().then(() => workspace.takeEarlyText() || address.open());
