// The dialog that offers what is on the board as a picture, an animation or a link.

import { showDialog } from '../lib/dialog.js';
import { button, download, element, icon, loadStyles } from '../lib/dom.js';
import { holdsCase } from '../lib/link.js';
import { toast } from '../lib/toast.js';
import { gifForm } from './gif-form.js';
import { say } from './phrases.js';
import { Poster } from './poster.js';

/** @import { Problem } from '../client/protocol.js' */
/** @import { Player } from '../player/player.js' */
/** @import { Replay } from '../player/replay.js' */

const PIXEL_RATIO = 2;
const styled = loadStyles(new URL('./share.css', import.meta.url));

/** @param {string} hostname */
const isLoopback = (hostname) => /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(hostname);

/** A toast would be hidden behind the dialog. */
const statusLine = () => Object.assign(element('p', 'aside'), { role: 'status' });

/**
 * @param {Blob} file
 * @param {string} name
 */
function stillPart(file, name) {
  const status = statusLine();
  async function copy() {
    try {
      await navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]);
      status.textContent = say('copied');
    } catch {
      status.textContent = say('pictureNotCopied');
    }
  }
  const save = button('action primary', () => download(file, name), icon('download'), say('savePicture'));
  save.id = 'save-png';
  const choices = element('div', 'choices', save, button('action', copy, icon('copy'), say('copyPicture')));
  return element('section', '', element('h3', '', say('still')), choices, status);
}

/**
 * @param {string} url
 * @param {boolean} isLocal
 */
function linkPart(url, isLocal) {
  const heading = element('h3', '', say('link'));
  if (!holdsCase(url)) return element('section', '', heading, element('p', 'aside', say('tooLargeToLink')));
  const status = statusLine();
  const field = Object.assign(element('input', 'field'), { id: 'share-link', value: url, readOnly: true });
  Object.assign(field, { ariaLabel: say('link'), onfocus: () => field.select() });
  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      status.textContent = say('copied');
    } catch {
      field.focus();
      status.textContent = say('linkNotCopied');
    }
  }
  const choices = element('div', 'choices', field, button('action', copy, icon('copy'), say('copyLink')));
  const warning = isLocal ? [element('p', 'aside', say('loopback'))] : [];
  return element('section', '', heading, choices, ...warning, status);
}

/**
 * @param {{ player: Player, problem?: Problem, solution?: Replay }} shown An empty player shares the solution.
 * @param {() => string} url The link to share.
 */
export async function showShare({ player, problem, solution }, url) {
  player.seek(player.position);
  const { replay = solution, position } = player;
  const link = url();
  await Promise.all([styled, replay?.load(position)]);
  const frame = replay?.frameAt(position);
  if (!replay || !frame || !problem) return toast(say('nothing'), { transient: true });

  const source = { replay, problem };
  const { canvas } = new Poster(source, [frame], PIXEL_RATIO).paint(frame, position);
  const still = await /** @type {Promise<Blob>} */ (
    new Promise((resolve) => canvas.toBlob((made) => made && resolve(made)))
  );
  const preview = Object.assign(new Image(canvas.width, canvas.height), { alt: say('preview') });
  const setPreview = (/** @type {Blob | undefined} */ file) => {
    URL.revokeObjectURL(preview.src);
    if (file) preview.src = URL.createObjectURL(file);
  };
  setPreview(still);

  const closing = new AbortController();
  const pictures = [
    stillPart(still, `noripan-${problem.id}-${position}.png`),
    ...(replay.total > 0 ? [gifForm(source, position, { closed: closing.signal, onMade: setPreview })] : []),
  ];
  const isLocal = isLoopback(location.hostname);
  const parts = isLocal ? [...pictures, linkPart(link, true)] : [linkPart(link, false), ...pictures];
  const dialog = showDialog(say('share'), element('div', 'sharing', preview, element('div', 'ways', ...parts)));
  const close = () => {
    closing.abort();
    setPreview(undefined);
  };
  dialog.addEventListener('close', close, { once: true });
}
