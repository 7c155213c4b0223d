/** @typedef {{}} CheckResults */

export {};
