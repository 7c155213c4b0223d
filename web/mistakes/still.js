// Small pictures of a board, which follow the page's theme.

import { freshPen } from '../board/canvas.js';
import { Painter } from '../board/painter.js';
import { onAppearanceChange } from '../board/palette.js';

/** @import { Picture } from '../board/painter.js' */

/** Weak, since a canvas in a closed pane is detached but must be repainted. @type {Set<WeakRef<HTMLCanvasElement>>} */
const canvases = new Set();
/** @type {WeakMap<HTMLCanvasElement, () => void>} */
const painters = new WeakMap();

onAppearanceChange(() => {
  for (const reference of canvases) {
    const canvas = reference.deref();
    if (canvas) painters.get(canvas)?.();
    else canvases.delete(reference);
  }
});

/**
 * @param {HTMLCanvasElement} canvas Painted at double resolution or more, so that CSS can scale it.
 * @param {Picture} picture
 * @param {number} width
 * @param {number} height
 */
export function paintStill(canvas, picture, width, height) {
  const ratio = Math.max(2, devicePixelRatio);
  const paint = () => new Painter(width, height, ratio).paint(freshPen(canvas, width, height, ratio), picture);
  canvases.add(new WeakRef(canvas));
  painters.set(canvas, paint);
  paint();
}
