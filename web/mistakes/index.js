// The components that this folder offers to views.

import { loadStyles } from '../lib/dom.js';

export { Comparer } from './comparer.js';
export { createGallery } from './gallery.js';
export { createPrintedPanel } from './printed.js';
export { createTracePanel } from './trace.js';

/**
 * @typedef {{ problem: string, input: string }} Board
 *
 * @typedef {object} Context
 * @property {import('../client/client.js').Client} client
 * @property {import('../player/player.js').Player} player
 * @property {{ shownCase?: { solved: Board } }} views
 *
 * @typedef {object} Wrong What is played beside the right rules: a difference, a variant or a trace.
 * @property {string} [difference] A program's first wrong step and its state there, as a link's `d`.
 * @property {string} [variant] As the judge names it, or the ids of mistakes joined by "+".
 * @property {string} [got] The program's output, which picks among a mistake's variants. Empty for a crash.
 * @property {boolean} [fromGallery] Set if it was picked in the gallery, and so is not about the user's program.
 * @property {string} [trace] Any text with trace lines in it.
 * @property {string} [cause] Why the run that printed the trace failed, if it did.
 *
 * @typedef {Board & Wrong} Target
 *
 * @typedef {{ watch: (target: Target) => unknown }} Host The view that contains a panel.
 *
 * @typedef {object} Panel
 * @property {HTMLElement} element
 * @property {(board: Board | undefined) => void} show Called when it becomes visible, and with each new case.
 */

await loadStyles(new URL('./mistakes.css', import.meta.url));
