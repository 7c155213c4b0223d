// The dialog that offers what is on the board as a picture, a figure, an animation, a link or a player.

import { showDialog } from '../lib/dialog.js';
import { button, download, element, icon, loadStyles } from '../lib/dom.js';
import { embedUrlOf, holdsCase } from '../lib/link.js';
import { toast } from '../lib/toast.js';
import { figureForm } from './figure-form.js';
import { gifForm } from './gif-form.js';
import { say } from './phrases.js';
import { Poster } from './poster.js';
import { PIXEL_RATIO, pngOf } from './sheet.js';

/** @import { Problem } from '../client/protocol.js' */
/** @import { Player } from '../player/player.js' */
/** @import { Replay } from '../player/replay.js' */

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
 * @param {string} id
 * @param {'link' | 'embed'} title
 * @param {'copyLink' | 'copyEmbed'} action
 * @param {string} text
 * @param {...HTMLElement} remarks
 */
function textPart(id, title, action, text, ...remarks) {
  const status = statusLine();
  const field = Object.assign(element('input', 'field to-copy'), { id, value: text, readOnly: true });
  Object.assign(field, { ariaLabel: say(title), onfocus: () => field.select() });
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      status.textContent = say('copied');
    } catch {
      field.focus();
      status.textContent = say('linkNotCopied');
    }
  }
  const choices = element('div', 'choices', field, button('action', copy, icon('copy'), say(action)));
  return element('section', '', element('h3', '', say(title)), choices, ...remarks, status);
}

/**
 * @param {string} url
 * @param {Problem} problem
 * @param {boolean} isLocal
 */
function linkParts(url, problem, isLocal) {
  if (!holdsCase(url))
    return [element('section', '', element('h3', '', say('link')), element('p', 'aside', say('tooLargeToLink')))];
  if (isLocal) return [textPart('share-link', 'link', 'copyLink', url, element('p', 'aside', say('loopback')))];
  // In a document with no window, the frame loads nothing.
  const frame = document.implementation.createHTMLDocument().createElement('iframe');
  const attributes = { src: embedUrlOf(url), title: `${problem.id} ${problem.title}`, width: '100%', height: '420' };
  for (const [name, value] of Object.entries({ ...attributes, frameborder: '0', loading: 'lazy' }))
    frame.setAttribute(name, value);
  return [
    textPart('share-link', 'link', 'copyLink', url),
    textPart('share-embed', 'embed', 'copyEmbed', frame.outerHTML),
  ];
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
  const still = await pngOf(canvas);
  const preview = Object.assign(new Image(canvas.width, canvas.height), { alt: say('preview') });
  const setPreview = (/** @type {Blob | undefined} */ file) => {
    URL.revokeObjectURL(preview.src);
    if (file) preview.src = URL.createObjectURL(file);
  };
  setPreview(still);

  const closing = new AbortController();
  const pictures = [
    stillPart(still, `noripan-${problem.id}-${position}.png`),
    ...(replay.total > 0 ? [figureForm, gifForm] : []).map((form) =>
      form(source, position, { closed: closing.signal, onMade: setPreview }),
    ),
  ];
  const isLocal = isLoopback(location.hostname);
  const links = linkParts(link, problem, isLocal);
  const parts = isLocal ? [...pictures, ...links] : [...links, ...pictures];
  const dialog = showDialog(say('share'), element('div', 'sharing', preview, element('div', 'ways', ...parts)));
  const close = () => {
    closing.abort();
    setPreview(undefined);
  };
  dialog.addEventListener('close', close, { once: true });
}
