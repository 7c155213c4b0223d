// Opening a program from a file, by the button or by dropping it.

import { byId, messageOf, withPlainLineEnds } from '../../lib/dom.js';
import { language } from '../../lib/language.js';
import { toast } from '../../lib/toast.js';
import { MAX_SOURCE } from './code-drafts.js';
import { languageOfFile } from './languages.js';
import { say } from './phrases.js';

/** @import { Page } from '../page.js' */
/** @import { CodeDrafts } from './code-drafts.js' */

/** The most bytes per character in any supported encoding. */
const BYTES_A_CHARACTER = 3;

/**
 * @param {Page['client']} client Decodes what is not UTF-8.
 * @param {File} file
 */
async function textOf(client, file) {
  const tooLong = new Error(say('tooLong', { most: MAX_SOURCE.toLocaleString('en') }));
  if (file.size > BYTES_A_CHARACTER * MAX_SOURCE) throw tooLong;
  const bytes = await file.arrayBuffer().catch((error) => {
    throw new Error(say('unreadableFile', { cause: messageOf(error) }));
  });
  const { text } = await client.ask('check.decode', { lang: language() }, new Uint8Array(bytes));
  if (text.length > MAX_SOURCE) throw tooLong;
  if ([...text].some((char) => char < '\t')) throw new Error(say('notSource', { name: file.name }));
  return withPlainLineEnds(text);
}

/**
 * @param {Page} page
 * @param {CodeDrafts} codeDrafts
 * @param {HTMLInputElement} picker
 * @param {HTMLElement} panel Any file that is dropped on it is taken for a program. Elsewhere, its name must say so.
 */
export function attachSourceFiles(page, codeDrafts, picker, panel) {
  /** @param {File} file */
  function open(file) {
    codeDrafts.arriving = textOf(page.client, file).then(
      (text) => codeDrafts.replace(text, languageOfFile(file.name)),
      (error) => toast(messageOf(error)),
    );
  }

  picker.addEventListener('change', () => {
    const [file] = picker.files ?? [];
    if (file) open(file);
    picker.value = '';
  });

  /** @param {DragEvent} event */
  function takeDrop(event) {
    if (page.views.name !== 'code') return;
    const files = [...(event.dataTransfer?.files ?? [])];
    const isOnPanel = document.elementsFromPoint(event.clientX, event.clientY).includes(panel);
    const file = files.find(({ name }) => languageOfFile(name)) ?? (isOnPanel ? files[0] : undefined);
    if (!file) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    byId('drop', HTMLElement).hidden = true;
    open(file);
  }
  // Captured, to run before the input box, which takes every other file.
  window.addEventListener('drop', takeDrop, { capture: true });
}
