// Every motion, exported under its name in the engine. Each is a MotionKind of ../motions.js.

export { follow } from './follow.js';
export { bump, hold, spin, spread, swap } from './in-place.js';
export { orbit } from './orbit.js';
export { roll } from './roll.js';
export { hop, pour, slide, tumble } from './travel.js';
