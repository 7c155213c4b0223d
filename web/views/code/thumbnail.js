// A case, drawn small.

import { sceneOf } from '../../client/changes.js';
import { element } from '../../lib/dom.js';
import { paintStill } from '../../mistakes/still.js';

/** @import { Client } from '../../client/client.js' */

/** What the painter leaves around a small board, for the numbers of its rows and columns. */
const MARGINS = 23;

/**
 * @param {Client} client
 * @param {{ problem: string, input: string }} of
 * @param {number} size
 */
export function thumbnail(client, { problem, input }, size) {
  const canvas = element('canvas', 'thumbnail');
  canvas.style.width = `${size}px`;
  client.ask('frames', { problem, count: 0 }, input).then(
    ({ start }) => {
      const scene = sceneOf(start);
      const { rows, cols } = scene.ground;
      const height = Math.round(Math.min(size, MARGINS + ((size - MARGINS) * rows) / cols));
      paintStill(canvas, { scene }, size, height);
    },
    () => canvas.remove(),
  );
  return canvas;
}
