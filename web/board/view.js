// The board's canvas. It redraws only when its picture, size or theme changes.

import { Camera, CLOSEST } from './camera.js';
import { freshPen } from './canvas.js';
import { isOnBoard } from './draw-ground.js';
import { CONTROLS, Painter, SMALL_CELL } from './painter.js';
import { onAppearanceChange } from './palette.js';
import { hasPanel, panelBelow } from './panel.js';

/** @import { Cell } from '../client/protocol.js' */
/** @import { Picture } from './painter.js' */

/**
 * @param {Picture | undefined} a
 * @param {Picture | undefined} b
 * @returns {boolean}
 */
const lookAlike = (a, b) =>
  a === b || (a?.scene === b?.scene && !a?.moving && !b?.moving && lookAlike(a?.beside, b?.beside));

const PHONE_WIDTH = 360;

/** @param {Picture} picture Gives the shape that the canvas takes on a narrow page. */
function aspectOf({ scene, beside }) {
  const { margin = 0 } = scene.ground;
  const [rows, cols] = [scene.ground.rows + 2 * margin, scene.ground.cols + 2 * margin];
  const [across, high] = beside ? [2 * cols + 1.6, rows + 2] : [cols + 0.6, rows + 0.6];
  const cell = PHONE_WIDTH / across;
  const panel = hasPanel(scene) ? panelBelow(scene, PHONE_WIDTH / (beside ? 2 : 1) - 24, PHONE_WIDTH).height + 16 : 0;
  const controls = cell < SMALL_CELL ? CONTROLS.height + (beside ? 44 : 16) : 0;
  return `${across} / ${high + (panel + controls) / cell}`;
}

/** Fires "scene" when the scene changes, and "fit" when its size or the part in view changes. */
export class BoardView extends EventTarget {
  canvas;
  camera = new Camera();
  /** Set once zoom buttons lie over the canvas. */
  hasControls = false;
  #size = { width: 0, height: 0 };
  #painter = new Painter(0, 0);
  /** @type {Picture | undefined} */
  #picture;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    super();
    this.canvas = canvas;
    const redraw = () => {
      this.#size = canvas.getBoundingClientRect();
      this.#painter = new Painter(this.#size.width, this.#size.height, devicePixelRatio, this.camera, this.hasControls);
      this.#refit();
    };
    new ResizeObserver(redraw).observe(canvas);
    onAppearanceChange(redraw);
  }

  get boards() {
    return this.#picture ? this.#painter.boardsOf(this.#picture) : [];
  }

  /** @param {Picture} picture */
  show(picture) {
    const before = this.#picture;
    if (lookAlike(before, picture)) return;
    const aspect = aspectOf(picture);
    if (aspect !== this.canvas.style.getPropertyValue('--aspect')) this.canvas.style.setProperty('--aspect', aspect);
    this.#picture = picture;
    this.#draw();
    if (before?.scene !== picture.scene || before.beside?.scene !== picture.beside?.scene)
      this.dispatchEvent(new Event('scene'));
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} [side] 0 for the first board, 1 for the second.
   * @returns {Cell | undefined}
   */
  cellAt(x, y, side = 0) {
    const board = this.boards[side];
    if (!board) return undefined;
    const { cell, left, top, frame, scene } = board;
    const place = { row: Math.floor((y - top) / cell), col: Math.floor((x - left) / cell) };
    const inView = x >= frame.x && x < frame.x + frame.width && y >= frame.y && y < frame.y + frame.height;
    return inView && isOnBoard(scene.ground, place) ? place : undefined;
  }

  get zoomable() {
    const [board] = this.boards;
    return board !== undefined && (board.cropped || board.fitting < SMALL_CELL);
  }

  /**
   * @param {number} factor 0 shows the whole board.
   * @param {{ x: number, y: number }} [point] Stays where it is. Without it, the view goes on following.
   */
  zoom(factor, point) {
    const { boards, camera } = this;
    const side = point && this.cellAt(point.x, point.y, 1) ? 1 : 0;
    const before = boards[side];
    if (!before || !this.zoomable) return;
    camera.cell = Math.min(CLOSEST, Math.max(before.fitting, camera.cell ?? before.cell) * factor);
    if (camera.cell <= before.fitting * 1.01) [camera.cell, camera.following] = [0, true];
    const after = this.boards[side];
    if (!point || !after?.cropped) return this.#refit();
    const growth = after.cell / before.cell;
    this.pan(
      point.x - (point.x - before.left) * growth - after.left,
      point.y - (point.y - before.top) * growth - after.top,
    );
  }

  /**
   * Moves the board by CSS pixels, and stops following.
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    const [board] = this.boards;
    const { camera } = this;
    if (!board?.cropped || !camera.centre) return;
    camera.centre = { x: camera.centre.x - right / board.cell, y: camera.centre.y - down / board.cell };
    this.follow(false);
  }

  /** @param {boolean} following */
  follow(following) {
    this.camera.following = following;
    this.#refit();
  }

  /** @param {Cell} place Pans just enough to show it. */
  reveal({ row, col }) {
    const [board] = this.boards;
    if (!board?.cropped) return;
    const { cell, left, top, frame } = board;
    /** @type {(start: number, room: number) => number} */
    const shift = (start, room) => Math.max(0, -start) - Math.max(0, start + cell - room);
    this.pan(shift(left + col * cell - frame.x, frame.width), shift(top + row * cell - frame.y, frame.height));
  }

  #refit() {
    this.#draw();
    this.dispatchEvent(new Event('fit'));
  }

  #draw() {
    const { width, height } = this.#size;
    if (this.#picture && width > 0 && height > 0)
      this.#painter.paint(freshPen(this.canvas, width, height), this.#picture);
  }
}
