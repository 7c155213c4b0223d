// Opening files, by the button or by dropping them anywhere on the page.

import { byId, messageOf } from '../lib/dom.js';
import { language, say } from '../lib/language.js';

/** @import { Client } from '../client/client.js' */

/** @param {(files: File[]) => void} open */
export function attachFiles(open) {
  const picker = byId('file', HTMLInputElement);
  const overlay = byId('drop', HTMLElement);
  byId('open', HTMLButtonElement).addEventListener('click', () => picker.click());
  picker.addEventListener('change', () => {
    if (picker.files?.length) open([...picker.files]);
    picker.value = '';
  });

  window.addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    overlay.hidden = false;
  });
  overlay.addEventListener('dragleave', () => {
    overlay.hidden = true;
  });
  window.addEventListener('drop', (event) => {
    overlay.hidden = true;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    open([...event.dataTransfer.files]);
  });
}

/**
 * Has the engine decode the files and pair them up into one text.
 * @param {Client} client
 * @param {File[]} files
 * @param {number} maxBytes Of the text.
 */
export async function textOfFiles(client, files, maxBytes) {
  // UTF-16 may take twice the bytes. The engine rejects anything longer, so the rest need not be read.
  let budget = 2 * (maxBytes + files.length) + 4;
  // Smallest first, so that a huge stray file leaves room for the others.
  const bySize = [...files].sort((a, b) => a.size - b.size);
  const parts = bySize.map((file) => {
    const part = file.slice(0, budget);
    budget -= part.size;
    return part;
  });
  const bytes = await new Blob(parts).arrayBuffer().catch((error) => {
    throw new Error(say('unreadableFile', { cause: messageOf(error) }));
  });
  const sizes = bySize.map(({ name, size }, i) => ({ name, size: parts[i]?.size, cut: parts[i]?.size !== size }));
  return (await client.ask('join', { files: sizes, lang: language() }, new Uint8Array(bytes))).text;
}
