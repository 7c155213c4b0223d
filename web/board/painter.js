// Paints a picture of one board, or of two side by side, into a rectangle.

import { Camera } from './camera.js';
import { at, label, stroke } from './canvas.js';
import { drawRulers } from './draw-rulers.js';
import { GroundImage } from './ground-image.js';
import { layOut, planOf } from './layout.js';
import { palette } from './palette.js';
import { drawPanel } from './panel.js';
import { ScenePainter } from './scene-painter.js';

/** @import { Scene } from '../client/protocol.js' */
/** @import { Box, Pen } from './canvas.js' */
/** @import { Layout } from './layout.js' */
/** @import { Moving } from './motions.js' */

/**
 * @typedef {object} Picture A still scene, or one frame of an animation.
 * @property {Scene} scene
 * @property {Moving} [moving]
 * @property {Picture} [beside] A second board of the same size.
 * @property {[string, string]} [titles] Of the two boards.
 */

// In CSS pixels.
const TITLE_HEIGHT = 26;
/** A picture smaller both ways is a thumbnail, which shows the whole board and no panel. */
export const SMALLEST_FULL = { width: 480, height: 260 };
const MAP_SIZE = 84;
/** Smaller cells can be zoomed. */
export const SMALL_CELL = 28;
export const CONTROLS = { width: 160, height: 38 };

/** Make a new one when the size or the theme changes. */
export class Painter {
  #width;
  #height;
  #ratio;
  #camera;
  #hasControls;
  /** @type {{ board: ScenePainter, inset: ScenePainter, map: GroundImage }[]} */
  #sides = [];

  /**
   * @param {number} width
   * @param {number} height
   * @param {number} [ratio] Device pixels per CSS pixel.
   * @param {Camera} [camera] One that outlives this painter.
   * @param {boolean} [hasControls] Whether to leave room for the zoom buttons.
   */
  constructor(width, height, ratio = devicePixelRatio, camera = undefined, hasControls = false) {
    this.#width = width;
    this.#height = height;
    this.#ratio = ratio;
    this.#hasControls = hasControls;
    const isThumbnail = width < SMALLEST_FULL.width && height < SMALLEST_FULL.height;
    this.#camera = camera ?? (isThumbnail ? undefined : new Camera());
  }

  /** @param {Picture} picture Its one or two boards, each with its place on the canvas. */
  boardsOf(picture) {
    const { scene, moving, beside, titles } = picture;
    let areas = this.#areas(picture, this.#height);
    const { fitting, panel, below } = this.#plan(scene, areas[0]);
    const cornerIsFree = !beside && panel && !below && panel.height < this.#height - 3 * CONTROLS.height;
    if (this.#hasControls && fitting < SMALL_CELL && !cornerIsFree) {
      areas = this.#areas(picture, this.#height - CONTROLS.height);
    }
    // Both boards take the first one's view, so that they can be compared.
    return areas.map((area, side) => {
      const shown = (side > 0 && beside) || picture;
      const layout = layOut(this.#plan(scene, area), scene, moving, this.#camera, this.#ratio);
      return { ...layout, scene: shown.scene, moving: shown.moving, title: titles?.[side] };
    });
  }

  /**
   * @param {Scene} scene
   * @param {Box} area
   */
  #plan(scene, area) {
    return planOf(scene, area, Boolean(this.#camera));
  }

  /**
   * Two boards go in a row or in a column, whichever leaves them larger.
   * @param {Picture} picture
   * @param {number} height
   * @returns {[Box, ...Box[]]}
   */
  #areas({ scene, beside }, height) {
    const width = this.#width;
    if (!beside) return [{ x: 0, y: 0, width, height }];
    const inRow = { x: 0, y: TITLE_HEIGHT, width: width / 2, height: height - TITLE_HEIGHT };
    const inColumn = { x: 0, y: TITLE_HEIGHT, width, height: height / 2 - TITLE_HEIGHT };
    return this.#plan(scene, inRow).fitting >= this.#plan(scene, inColumn).fitting
      ? [inRow, { ...inRow, x: width / 2 }]
      : [inColumn, { ...inColumn, y: TITLE_HEIGHT + height / 2 }];
  }

  /**
   * @param {Pen} pen
   * @param {Picture} picture
   */
  paint(pen, picture) {
    const ratio = this.#ratio;
    const boards = this.boardsOf(picture);
    for (const [side, board] of boards.entries()) {
      const { scene, moving, title, frame, panel } = board;
      this.#sides[side] ??= {
        board: new ScenePainter(ratio),
        inset: new ScenePainter(ratio),
        map: new GroundImage(ratio),
      };
      const painters = this.#sides[side];
      if (board.ruled) drawRulers(pen, scene.ground, board);
      pen.fillStyle = palette()[side > 0 ? 'danger' : 'accent'];
      if (title) label(pen, title, frame.x + frame.width / 2, frame.y - 32, { size: 14, font: palette().font });
      painters.board.paint(pen, scene, moving, board);
      if (board.cropped) drawMap(pen, scene, board, painters.map);
      if (panel) at(pen, panel.x, panel.y, () => drawPanel(pen, panel, scene, moving, painters.inset));
    }
  }
}

/** The whole board in a corner, with the part in view. @type {(pen: Pen, scene: Scene, layout: Layout, image: GroundImage) => void} */
function drawMap(pen, scene, { frame, cell, left, top }, image) {
  const { rows, cols } = scene.ground;
  const scale = Math.min(5, Math.min(MAP_SIZE, frame.width / 5, frame.height / 4) / Math.max(rows, cols));
  at(pen, frame.x + frame.width - cols * scale - 8, frame.y + frame.height - rows * scale - 8, () => {
    pen.beginPath();
    pen.rect(0, 0, cols * scale, rows * scale);
    stroke(pen, palette().shadow, 7);
    stroke(pen, palette().floor, 4);
    image.draw(pen, scene, scale);
    pen.clip();
    const shrink = scale / cell;
    pen.beginPath();
    pen.rect((frame.x - left) * shrink, (frame.y - top) * shrink, frame.width * shrink, frame.height * shrink);
    stroke(pen, palette().floor, 4);
    stroke(pen, palette().mark, 2);
  });
}
