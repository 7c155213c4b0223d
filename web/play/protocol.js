/** @typedef {{}} PlayResults */

export {};
