// A small picture of each family: the start of its first example.

import { freshPen } from '../board/canvas.js';
import { Painter } from '../board/painter.js';
import { onAppearanceChange } from '../board/palette.js';
import { language } from '../lib/language.js';
import { EngineReplay } from '../player/replay.js';

/** @import { Scene } from '../client/protocol.js' */
/** @import { Page } from '../views/page.js' */

/** A board is painted at this size and scaled down, as its details would be left out at a small one. */
const PAINTED = 240;

/** By the family's default problem. @type {Map<string, Scene>} */
const scenes = new Map();

/**
 * @param {HTMLCanvasElement} canvas Gets the board without what stands around it.
 * @param {Scene} scene
 */
function paint(canvas, scene) {
  const painter = new Painter(PAINTED, PAINTED, 1);
  const [board] = painter.boardsOf({ scene });
  if (!board) return;
  const { x, y, width, height } = board.frame;
  const pen = freshPen(canvas, width, height, 1);
  pen.translate(-x, -y);
  painter.paint(pen, { scene });
}

/** @type {Map<HTMLCanvasElement, Scene>} */
const painted = new Map();

onAppearanceChange(() => {
  for (const [canvas, scene] of painted) paint(canvas, scene);
});

/**
 * Asks for one picture at a time, so that a problem that is picked meanwhile need not wait for them all.
 * @param {Page} page
 * @param {Map<string, HTMLCanvasElement>} canvases By problem.
 * @param {AbortSignal} signal
 */
export async function paintPictures({ client, catalog }, canvases, signal) {
  painted.clear();
  for (const [id, canvas] of canvases) {
    const problem = catalog.familyOf(id)?.usual ?? id;
    if (!scenes.has(problem)) {
      const [example] = (await catalog.describe(problem)).examples;
      const replay = new EngineReplay(client, { problem, input: example?.input ?? '' }, language());
      await replay.load(0);
      const frame = replay.frameAt(0);
      if (frame) scenes.set(problem, frame.scene);
    }
    if (signal.aborted) return;
    const scene = scenes.get(problem);
    if (!scene) continue;
    painted.set(canvas, scene);
    paint(canvas, scene);
  }
}
