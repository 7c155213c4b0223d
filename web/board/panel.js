// What stands beside a board or below it: the inset, the counters and the colour scale.

import { at, label, snap, stroke } from './canvas.js';
import { heatColour, SHADES } from './colours.js';
import { clamp, lerp } from './easing.js';
import { changeOf } from './motions.js';
import { palette } from './palette.js';

/** @import { Scene } from '../client/protocol.js' */
/** @import { Box, Pen } from './canvas.js' */
/** @import { Moving } from './motions.js' */
/** @import { ScenePainter } from './scene-painter.js' */

/** @typedef {{ width: number, height: number, inset?: Box, cards: Box[] }} Panel Its boxes start from its own corner. */

// In CSS pixels.
const GAP = 8;
const TITLE = 24;
const CARD = { tall: 62, short: 46, narrowest: 96, widest: 170 };
const INSET_CELL = { beside: 50, below: 32 };
/** Single digits need no key to their colours. */
const LEAST_SCALE = 10;

/** @param {Scene['ground']} ground */
const scaleOf = ({ heat }) => (heat && heat.most >= LEAST_SCALE ? heat : undefined);

/** @param {Scene} scene */
const cardCount = ({ counters, ground }) => (counters?.length ?? 0) + (scaleOf(ground) ? 1 : 0);

/** @param {Scene} scene */
export const hasPanel = (scene) => Boolean(scene.inset) || cardCount(scene) > 0;

/** @type {(scene: Scene, cell: number, width: number, height: number) => Box | undefined} */
function insetBox({ inset }, largest, width, height) {
  if (!inset) return undefined;
  const { rows, cols } = inset.scene.ground;
  const cell = Math.max(4, Math.min(largest, width / cols, (height - TITLE) / rows));
  return { x: 0, y: 0, width: Math.max(Math.min(CARD.narrowest, width), cols * cell), height: TITLE + rows * cell };
}

/** One column, for the side of a board. @type {(scene: Scene, width: number, height: number) => Panel} */
export function panelBeside(scene, room, height) {
  const count = cardCount(scene);
  const tall = height > 380 ? CARD.tall : CARD.short;
  const inset = insetBox(scene, INSET_CELL.beside, Math.min(200, room * 0.32), height - count * (tall + GAP));
  const width = Math.max(inset?.width ?? 0, room < 560 ? 112 : 140);
  const top = inset ? inset.height + 1.5 * GAP : 0;
  const cards = Array.from({ length: count }, (_, i) => ({ x: 0, y: top + i * (tall + GAP), width, height: tall }));
  return { width, height: top + count * (tall + GAP) - GAP, inset: inset && { ...inset, width }, cards };
}

/** Rows of cards, next to the inset, for the space below a board. @type {(scene: Scene, width: number, height: number) => Panel} */
export function panelBelow(scene, room, height) {
  const count = cardCount(scene);
  const inset = insetBox(scene, INSET_CELL.below, count ? room / 2 : room, height * 0.42);
  const left = inset ? inset.width + 2 * GAP : 0;
  const across = Math.max(1, Math.min(inset ? 1 : count, Math.floor((room - left + GAP) / (CARD.narrowest + GAP))));
  const width = Math.min(CARD.widest, (room - left + GAP) / across - GAP);
  const high = Math.ceil(count / across) * (CARD.short + GAP) - GAP;
  const top = inset ? Math.max(0, (inset.height - high) / 2) : 0;
  const cards = Array.from({ length: count }, (_, i) => ({
    x: left + (i % across) * (width + GAP),
    y: top + Math.floor(i / across) * (CARD.short + GAP),
    width,
    height: CARD.short,
  }));
  const right = count ? left + across * (width + GAP) - GAP : (inset?.width ?? 0);
  return { width: right, height: Math.max(inset?.height ?? 0, high), inset, cards };
}

/** @type {(pen: Pen, y: number, width: number, fill: string | CanvasGradient, height?: number) => void} */
function bar(pen, y, width, fill, height = 4) {
  pen.beginPath();
  pen.roundRect(10, y, width, height, height / 2);
  pen.fillStyle = fill;
  pen.fill();
}

/** @type {(pen: Pen, box: Box, counter: Scene['counters'][number], before: number, change: number) => void} */
function drawCounter(pen, { width, height }, { name, value, most }, before, change) {
  const { font, panel, line, muted, ink, accent } = palette();
  const isTall = height === CARD.tall;
  pen.beginPath();
  pen.roundRect(0.5, 0.5, width - 1, height - 1, 10);
  pen.fillStyle = panel;
  pen.fill();
  stroke(pen, line, 1);
  Object.assign(pen, { textAlign: 'left', fillStyle: muted, font: `500 ${isTall ? 12 : 11}px ${font}` });
  pen.fillText(name, 10, isTall ? 20 : 15, width - 20);

  const text = String(change < 0.5 ? before : value);
  const baseline = height - (isTall ? 14 : 9) - (most ? 1 : 0);
  pen.fillStyle = before !== value && change >= 0.5 ? accent : ink;
  pen.font = `700 ${isTall ? 22 : 17}px ${font}`;
  pen.fillText(text, 10, baseline, width - 20);
  if (!most) return;
  const end = 14 + pen.measureText(text).width;
  Object.assign(pen, { fillStyle: muted, font: `500 11px ${font}` });
  if (end + pen.measureText(`/ ${most}`).width < width - 6) pen.fillText(`/ ${most}`, end, baseline);
  const y = height - (isTall ? 10 : 7);
  bar(pen, y, width - 20, line);
  bar(pen, y, (width - 20) * clamp(lerp(before, value, change) / most), accent);
}

/** @type {(pen: Pen, box: Box, heat: { tone: string, most: number }) => void} */
function drawScale(pen, { width }, { tone, most }) {
  const gradient = pen.createLinearGradient(10, 0, width - 10, 0);
  for (let shade = 0; shade <= SHADES; shade++) gradient.addColorStop((shade / SHADES) ** 2, heatColour(tone, shade));
  bar(pen, 12, width - 20, gradient, 10);
  Object.assign(pen, { textAlign: 'left', fillStyle: palette().muted, font: `500 11px ${palette().font}` });
  pen.fillText('0', 10, 36);
  pen.textAlign = 'right';
  pen.fillText(`${most}+`, width - 10, 36);
}

/**
 * The origin is the panel's top left corner.
 * @param {Pen} pen
 * @param {Panel} panel
 * @param {Scene} scene
 * @param {Moving | undefined} moving
 * @param {ScenePainter} insetPainter
 */
export function drawPanel(pen, { inset: box, cards }, { inset, counters, ground }, moving, insetPainter) {
  const heat = scaleOf(ground);
  for (const [i, card] of cards.entries()) {
    const counter = counters?.[i];
    const before = moving?.from.counters?.find(({ name }) => name === counter?.name);
    at(pen, card.x, card.y, () => {
      if (counter) drawCounter(pen, card, counter, (before ?? counter).value, changeOf(moving));
      // A program's own board has fewer counters than cards.
      else if (heat && card === cards.at(-1)) drawScale(pen, card, heat);
    });
  }
  if (!inset || !box) return;
  const ratio = pen.getTransform().a;
  const { rows, cols } = inset.scene.ground;
  const cell = snap(Math.min(box.width / cols, (box.height - TITLE) / rows), ratio);
  const frame = { x: snap((box.width - cols * cell) / 2, ratio), y: TITLE, width: cols * cell, height: rows * cell };
  pen.fillStyle = palette().muted;
  label(pen, inset.title, box.width / 2, 8, { size: 12, font: palette().font, weight: 500 });
  const from = moving?.from.inset?.scene;
  const fit = { cell, left: frame.x, top: frame.y, frame, cropped: false };
  insetPainter.paint(pen, inset.scene, moving && from && { ...moving, from }, fit);
}
