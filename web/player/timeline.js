// The slider over all steps, with the family's series plotted along it.

import { freshPen } from '../board/canvas.js';
import { onAppearanceChange, palette } from '../board/palette.js';
import { byId } from '../lib/dom.js';
import { say } from '../lib/language.js';

/** @import { Player } from './player.js' */

/**
 * A series has one character for each position, and "0" means zero.
 * @param {string} series
 * @param {number} position
 */
const valueAt = (series, position) => series.charCodeAt(position) - '0'.charCodeAt(0);

/**
 * @param {HTMLCanvasElement} canvas
 * @param {{ width: number, height: number }} size
 * @param {string} series
 * @param {number} total
 */
function plot(canvas, { width, height }, series, total) {
  const pen = freshPen(canvas, width, height);
  pen.fillStyle = palette().plot;
  if (series.length < 2) {
    pen.fillRect(0, height / 2 - 2, width, 4);
    const ticks = total > 0 && total < width / 5 ? total : -1;
    for (let i = 0; i <= ticks; i++) pen.fillRect(Math.round((i / total) * (width - 2)), height / 2 - 7, 2, 14);
    return;
  }

  // A column of several positions shows their mean, and their peak faintly. Peaks alone would look flat.
  const values = Array.from(series, (_, position) => valueAt(series, position));
  const highest = values.reduce((a, b) => Math.max(a, b), 1);
  const columns = Math.min(values.length, Math.floor(width / 3));
  for (let column = 0; column < columns; column++) {
    const [from, to] = [column, column + 1].map((edge) => Math.floor((edge * values.length) / columns));
    const shared = values.slice(from, to);
    const mean = shared.reduce((a, b) => a + b) / shared.length;
    const pitch = width / (columns - 1);
    const [left, right] = [Math.round((column - 0.5) * pitch), Math.round((column + 0.5) * pitch)];
    const peak = Math.max(...shared);
    pen.fillStyle = peak === highest && column === columns - 1 ? palette().gold : palette().plot;
    for (const [value, alpha] of /** @type {const} */ ([
      [peak, 0.45],
      [mean, 1],
    ])) {
      pen.globalAlpha = alpha;
      pen.fillRect(left, height, right - left - (pitch > 6 ? 1 : 0), (-height * value) / highest);
    }
  }
}

/**
 * @param {Player} player
 * @param {() => string} seriesName
 */
export function attachTimeline(player, seriesName) {
  const slider = byId('timeline', HTMLInputElement);
  const canvas = byId('plot', HTMLCanvasElement);
  const caption = byId('series', HTMLElement);
  const repeat = byId('repeat', HTMLElement);
  const series = () => player.replay?.outline?.series ?? '';
  // Cached, as measuring after each change would force a layout.
  let size = { width: 0, height: 0 };
  const redraw = () => plot(canvas, size, series(), player.total);
  let plotted = { series: '', total: -1 };

  slider.addEventListener('input', () => player.seek(slider.valueAsNumber));
  new ResizeObserver(() => {
    size = canvas.getBoundingClientRect();
    redraw();
  }).observe(canvas);
  onAppearanceChange(redraw);

  player.addEventListener('change', () => {
    const { position, total } = player;
    slider.max = String(total);
    slider.value = String(position);
    slider.disabled = total === 0;
    const stretch = player.replay?.outline?.repeat;
    const inRepeat = stretch && position >= stretch.from;
    slider.ariaValueText = say(inRepeat ? 'positionInRepeat' : 'position', { position, total });
    slider.title = stretch ? say('repeatedSteps', { first: stretch.from + 1, last: stretch.to }) : '';
    repeat.hidden = !stretch;
    if (stretch) repeat.style.setProperty('--from', String(stretch.from / total));
    if (stretch) repeat.style.setProperty('--to', String(stretch.to / total));
    canvas.parentElement?.style.setProperty('--progress', String(total && position / total));
    caption.textContent = series() && `${player.replay?.seriesName ?? seriesName()} ${valueAt(series(), position)}`;
    if (plotted.series !== series() || plotted.total !== total) {
      plotted = { series: series(), total };
      redraw();
    }
  });
}
