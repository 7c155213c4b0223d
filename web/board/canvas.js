// Canvas helpers.

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

/**
 * Clears a canvas, gives it one pixel per device pixel, and returns a pen that draws in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 * @param {number} [ratio]
 * @returns {Pen}
 */
export function freshPen(canvas, width, height, ratio = devicePixelRatio) {
  const pixelsWide = Math.round(width * ratio);
  const pixelsHigh = Math.round(height * ratio);
  if (canvas.width !== pixelsWide || canvas.height !== pixelsHigh) {
    canvas.width = pixelsWide;
    canvas.height = pixelsHigh;
  }
  const pen = /** @type {Pen} */ (canvas.getContext('2d'));
  pen.resetTransform();
  pen.clearRect(0, 0, pixelsWide, pixelsHigh);
  pen.scale(ratio, ratio);
  pen.textAlign = 'center';
  pen.lineCap = pen.lineJoin = 'round';
  return pen;
}

/**
 * Rounds down to a whole device pixel, where edges are sharp.
 * @param {number} length
 * @param {number} [ratio]
 */
export function snap(length, ratio = devicePixelRatio) {
  return Math.floor(length * ratio) / ratio;
}

/**
 * Runs `draw` with the origin at a point, and leaves the pen as it was.
 * @param {Pen} pen
 * @param {number} x
 * @param {number} y
 * @param {() => void} draw
 */
export function at(pen, x, y, draw) {
  pen.save();
  pen.translate(x, y);
  draw();
  pen.restore();
}

/**
 * Fills a circle round the origin.
 * @param {Pen} pen
 * @param {number} radius
 * @param {string | CanvasGradient} fill
 */
export function disc(pen, radius, fill) {
  pen.beginPath();
  pen.arc(0, 0, radius, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
}

/**
 * Fills an arrow that is centred on the origin and, at angle 0, points right.
 * @param {Pen} pen
 * @param {number} size
 * @param {number} angle
 */
export function arrow(pen, size, angle) {
  const half = size / 2;
  const shaft = size * 0.14;
  pen.save();
  pen.rotate(angle);
  pen.beginPath();
  pen.moveTo(half, 0);
  for (const [x, y] of /** @type {const} */ ([
    [-0.06 * size, 0.45 * size],
    [-0.06 * size, shaft],
    [-half, shaft],
    [-half, -shaft],
    [-0.06 * size, -shaft],
    [-0.06 * size, -0.45 * size],
  ])) {
    pen.lineTo(x, y);
  }
  pen.fill();
  pen.restore();
}

/**
 * Writes digits or capitals centred on a point.
 * @param {Pen} pen
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {{ size: number, font: string, weight?: number }} style
 */
export function label(pen, text, x, y, { size, font, weight = 700 }) {
  const capHeight = 0.72;
  pen.font = `${weight} ${Math.round(size * 2) / 2}px ${font}`;
  pen.fillText(text, x, y + (size * capHeight) / 2);
}

/**
 * Fills a circle.
 * @param {Pen} pen
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {string} fill
 */
export function dot(pen, x, y, radius, fill) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
}

/**
 * Fills a rounded rectangle round the origin, and leaves it as the path.
 * @param {Pen} pen
 * @param {number} width
 * @param {number} height
 * @param {number} radius
 * @param {string} fill
 */
export function slab(pen, width, height, radius, fill) {
  pen.beginPath();
  pen.roundRect(-width / 2, -height / 2, width, height, radius);
  pen.fillStyle = fill;
  pen.fill();
}

/**
 * Strokes the path.
 * @param {Pen} pen
 * @param {string | CanvasGradient} colour
 * @param {number} width
 */
export function stroke(pen, colour, width) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

/** @type {Map<string, Path2D>} */
const paths = new Map();

/**
 * Fills an SVG path round the origin, or strokes it if given a line width.
 * @param {Pen} pen
 * @param {string} outline A constant. Its unit is `radius`, so it usually runs from -1 to 1.
 * @param {number} radius
 * @param {string} colour
 * @param {number} [lineWidth] In the same unit.
 */
export function figure(pen, outline, radius, colour, lineWidth) {
  const path = paths.get(outline) ?? new Path2D(outline);
  paths.set(outline, path);
  pen.save();
  pen.scale(radius, radius);
  pen.fillStyle = pen.strokeStyle = colour;
  pen.lineWidth = lineWidth ?? 1;
  if (lineWidth) pen.stroke(path);
  else pen.fill(path);
  pen.restore();
}

/**
 * @param {Pen} pen
 * @param {Box} box
 * @param {number} radius
 */
export function clipTo(pen, { x, y, width, height }, radius) {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.clip();
}

const EIGHTH = Math.PI / 4;

export const ANGLES = {
  right: 0,
  'down-right': EIGHTH,
  down: 2 * EIGHTH,
  'down-left': 3 * EIGHTH,
  left: 4 * EIGHTH,
  'up-left': -3 * EIGHTH,
  up: -2 * EIGHTH,
  'up-right': -EIGHTH,
};
