// The slider over all steps, with the family's series plotted along it.

import { freshPen } from '../board/canvas.js';
import { onAppearanceChange, palette } from '../board/palette.js';
import { byId } from '../lib/dom.js';
import { say } from '../lib/language.js';

/** @import { Player } from './player.js' */

const NO_SERIES = new Float64Array();

/**
 * A column of several positions has their mean and their extremes.
 * @param {Float64Array} series
 * @param {number} count
 */
function columnsOf(series, count) {
  return Array.from({ length: count }, (_, column) => {
    const [from = 0, to = 0] = [column, column + 1].map((edge) => Math.floor((edge * series.length) / count));
    let [sum, peak, trough] = [0, 0, 0];
    for (let i = from; i < to; i++) {
      const value = series[i] ?? 0;
      sum += value;
      if (value > peak) peak = value;
      if (value < trough) trough = value;
    }
    return { mean: sum / (to - from), peak, trough };
  });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {{ width: number, height: number }} size
 * @param {Float64Array} series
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

  const columns = columnsOf(series, Math.min(series.length, Math.floor(width / 3)));
  const highest = Math.max(0, ...columns.map(({ peak }) => peak));
  const lowest = Math.min(0, ...columns.map(({ trough }) => trough));
  const scale = height / (highest - lowest || 1);
  const [zero, pitch] = [height + lowest * scale, width / (columns.length - 1)];
  // Without it, a long stretch of zeros would leave no track.
  pen.fillRect(0, Math.min(zero, height - 2), width, 2);
  for (const [column, { mean, peak, trough }] of columns.entries()) {
    const [left, right] = [Math.round((column - 0.5) * pitch), Math.round((column + 0.5) * pitch)];
    const thickness = right - left - (pitch > 6 ? 1 : 0);
    pen.fillStyle = peak === highest && column === columns.length - 1 ? palette().gold : palette().plot;
    // The extremes are faint, as alone they would look flat.
    pen.globalAlpha = 0.45;
    pen.fillRect(left, zero - peak * scale, thickness, (peak - trough) * scale);
    pen.globalAlpha = 1;
    pen.fillRect(left, zero, thickness, -mean * scale);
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
  const name = () => player.replay?.seriesName ?? seriesName();
  const series = () => (name() && player.replay?.outline?.series) || NO_SERIES;
  // Cached, as measuring after each change would force a layout.
  let size = { width: 0, height: 0 };
  const redraw = () => plot(canvas, size, series(), player.total);
  /** @type {{ series?: Float64Array, total: number }} */
  let plotted = { total: -1 };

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
    caption.textContent = position < series().length ? `${name()} ${series()[position]}` : '';
    if (plotted.series !== series() || plotted.total !== total) {
      plotted = { series: series(), total };
      redraw();
    }
  });
}
