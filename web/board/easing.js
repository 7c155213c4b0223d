// Functions of time, which runs from 0 to 1.

/** @param {number} value */
export const clamp = (value, most = 1) => Math.max(0, Math.min(value, most));

/** @param {number} t Starts and ends gently. */
export const ease = (t) => t * t * (3 - 2 * t);

/** @param {number} t Rises from 0 to 1 and falls back. */
export const arch = (t) => Math.sin(Math.PI * t);

/** How far `t` is through the part from `start` to `end`. @type {(t: number, start: number, end: number) => number} */
export const during = (t, start, end) => clamp((t - start) / (end - start));

/** @type {(from: number, to: number, t: number) => number} */
export const lerp = (from, to, t) => from + (to - from) * t;

/** The remainder that is never negative. @type {(value: number, size: number) => number} */
export const wrapped = (value, size) => value - Math.floor(value / size) * size;

/** @param {number} seed Gives a value from 0 to 1 that looks random, so that a frame is the same every time. */
export const noise = (seed) => wrapped(Math.sin(seed * 127.1 + 1) * 43758.5453, 1);
