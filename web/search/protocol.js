/** @typedef {{}} SearchResults */

export {};
