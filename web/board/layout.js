// Places a board and its panel in a rectangle. Lengths are in CSS pixels.

import { snap } from './canvas.js';
import { SMALLEST_DRAWN } from './ground-image.js';
import { hasPanel, panelBelow, panelBeside } from './panel.js';

/** @import { Scene } from '../client/protocol.js' */
/** @import { Camera } from './camera.js' */
/** @import { Box } from './canvas.js' */
/** @import { Moving } from './motions.js' */
/** @import { Panel } from './panel.js' */
/** @import { Fit } from './scene-painter.js' */

/**
 * @typedef {object} Plan
 * @property {Box} area
 * @property {number} gutter Room for the numbers of rows and columns.
 * @property {number} width What is left for the board.
 * @property {number} height
 * @property {number} fitting The cell size at which the whole board fits.
 * @property {Panel | undefined} panel
 * @property {boolean} below Whether the panel is below the board.
 *
 * @typedef {Fit & { fitting: number, ruled: boolean, panel?: Panel & { x: number, y: number } }} Layout
 */

const LARGEST_CELL = 124;
const PANEL_GAP = { beside: 18, below: 10 };
/** In a smaller area there is only the board. */
const SMALLEST_RULED = 90;

/** @type {(scene: Scene, area: Box, withPanel: boolean) => Plan} Puts the panel where it leaves the board larger. */
export function planOf(scene, area, withPanel) {
  const { rows, cols, margin = 0 } = scene.ground;
  const [gutter, edge] = area.width < SMALLEST_RULED ? [0, 0] : area.width < 480 ? [rows < 100 ? 17 : 23, 6] : [24, 16];
  const [fullWidth, fullHeight] = [area.width - gutter - edge, area.height - gutter - edge];
  /** @type {(panel: Panel | undefined, below: boolean) => Plan} */
  const plan = (panel, below) => {
    const width = Math.max(1, fullWidth - (panel && !below ? panel.width + PANEL_GAP.beside : 0));
    const height = Math.max(1, fullHeight - (panel && below ? panel.height + PANEL_GAP.below : 0));
    const fitting = Math.min(LARGEST_CELL, width / (cols + 2 * margin), height / (rows + 2 * margin));
    return { area, gutter, width, height, fitting, panel, below };
  };
  if (!withPanel || !hasPanel(scene)) return plan(undefined, false);
  const beside = plan(panelBeside(scene, fullWidth, fullHeight), false);
  const below = plan(panelBelow(scene, fullWidth, fullHeight), true);
  return beside.fitting >= below.fitting && (beside.panel?.height ?? 0) <= fullHeight ? beside : below;
}

/** @type {(plan: Plan, scene: Scene, moving: Moving | undefined, camera: Camera | undefined, ratio: number) => Layout} */
export function layOut(plan, scene, moving, camera, ratio) {
  const { area, gutter, panel, below, fitting } = plan;
  const { rows, cols, margin = 0 } = scene.ground;
  const sharp = (/** @type {number} */ length) => snap(length + 1e-6, ratio);
  const wanted = camera?.cellFor(scene, fitting) ?? fitting;
  const cell = wanted < SMALLEST_DRAWN ? wanted : sharp(wanted);
  const [wholeWidth, wholeHeight] = [(cols + 2 * margin) * cell, (rows + 2 * margin) * cell];
  const cropped = wholeWidth > plan.width + 0.01 || wholeHeight > plan.height + 0.01;
  const [width, height] = [Math.min(wholeWidth, plan.width), Math.min(wholeHeight, plan.height)];

  const groupWidth = width + (panel && !below ? panel.width + PANEL_GAP.beside : 0);
  const groupHeight = height + (panel && below ? panel.height + PANEL_GAP.below : 0);
  const x = sharp(area.x + Math.max(gutter, (area.width - groupWidth) / 2));
  const y = sharp(area.y + Math.max(gutter, (area.height - groupHeight) / 2));
  const centre = camera?.aim(scene, moving, width / cell, height / cell) ?? { x: cols / 2, y: rows / 2 };
  const [left, top] = [sharp(x + width / 2 - centre.x * cell), sharp(y + height / 2 - centre.y * cell)];
  const layout = { cell, left, top, frame: { x, y, width, height }, cropped, fitting, ruled: gutter > 0 };
  if (!panel) return layout;

  const corner = below
    ? { x: Math.max(area.x, x + (width - panel.width) / 2), y: y + height + PANEL_GAP.below }
    : { x: x + width + PANEL_GAP.beside, y: y + Math.min(0, (height - panel.height) / 2) };
  return { ...layout, panel: { ...panel, x: sharp(corner.x), y: sharp(corner.y) } };
}
