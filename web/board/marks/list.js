// Every shape of mark, exported under its name in the engine. Each is a MarkShape of ../draw-marks.js.

export { beam } from './beam.js';
export { belt } from './belt.js';
export { blocks } from './blocks.js';
export { crossings } from './crossings.js';
export { drops } from './drops.js';
export { flag, halo, outline, tint } from './frames.js';
export { blast, burst, flow } from './grains.js';
export { hook, path, route, trail } from './lines.js';
export { ribbon } from './ribbon.js';
export { ripple } from './rings.js';
export { arrow, bar, curl, lock, seal, strike, tag } from './signs.js';
export { socket, strand } from './strands.js';
