// The picture to share: a heading, the board and a caption.

import { at } from '../board/canvas.js';
import { Painter } from '../board/painter.js';
import { palette } from '../board/palette.js';
import { hasPanel } from '../board/panel.js';
import { pictureOf } from '../player/pictures.js';
import { say } from './phrases.js';
import { HEADING_HEIGHT, MARGIN, startSheet, wrapEvenly } from './sheet.js';

/** @import { Pen } from '../board/canvas.js' */
/** @import { Problem } from '../client/protocol.js' */
/** @import { Replay, Frame } from '../player/replay.js' */

/** @typedef {{ replay: Replay, problem: Problem }} PosterSource */

// In CSS pixels.
const WIDTH = { single: 640, paired: 960 };
const TALLEST_BOARD = 600;
const PANEL_HEIGHT = 320;
const BOARD_MARGIN = 60;
const LINE_HEIGHT = 25;

export class Poster {
  canvas = document.createElement('canvas');
  #pen = /** @type {Pen} */ (this.canvas.getContext('2d', { willReadFrequently: true }));
  #source;
  #ratio;
  #width;
  #height;
  #boardHeight;
  #painter;

  /**
   * @param {PosterSource} source
   * @param {[Frame, ...Frame[]]} frames Every frame to be painted, so that one size fits them all.
   * @param {number} ratio Image pixels per CSS pixel.
   */
  constructor(source, frames, ratio) {
    this.#source = source;
    this.#ratio = ratio;
    const [{ scene, beside }] = frames;
    this.#width = beside ? WIDTH.paired : WIDTH.single;
    const room = this.#width / (beside ? 2 : 1) - BOARD_MARGIN;
    const tall = (room * scene.ground.rows) / scene.ground.cols + BOARD_MARGIN;
    this.#boardHeight = Math.round(Math.min(TALLEST_BOARD, Math.max(tall, hasPanel(scene) ? PANEL_HEIGHT : 0)));
    const lines = Math.max(...frames.map((frame) => this.#captionOf(frame).length));
    this.#height = HEADING_HEIGHT + this.#boardHeight + lines * LINE_HEIGHT + MARGIN;
    this.#painter = new Painter(this.#width, this.#boardHeight, ratio);
  }

  /**
   * @param {Frame} frame
   * @param {number} position
   * @param {number} [elapsed] Default: the end of the animation.
   */
  paint(frame, position, elapsed) {
    const { replay, problem } = this.#source;
    const counter = replay.total > 0 ? say('stepCount', { position, total: replay.total }) : '';
    const pen = startSheet(
      this.canvas,
      { width: this.#width, height: this.#height, ratio: this.#ratio },
      problem,
      counter,
    );
    at(pen, 0, HEADING_HEIGHT, () => this.#painter.paint(pen, pictureOf(frame, replay.titles, elapsed)));

    pen.fillStyle = palette().ink;
    for (const [i, line] of this.#captionOf(frame).entries()) {
      pen.fillText(line, this.#width / 2, HEADING_HEIGHT + this.#boardHeight + (i + 0.8) * LINE_HEIGHT);
    }
    return this;
  }

  get pixels() {
    return this.#pen.getImageData(0, 0, this.canvas.width, this.canvas.height).data;
  }

  /** @param {Frame} frame Also sets the pen's font to the caption's. */
  #captionOf(frame) {
    this.#pen.font = `17px ${palette().font}`;
    return wrapEvenly(this.#pen, frame.text || this.#source.problem.goal, this.#width - 2 * MARGIN);
  }
}
