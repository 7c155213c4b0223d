/** @typedef {{}} EditResults */

export {};
