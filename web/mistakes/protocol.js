/** @typedef {{}} MistakeResults */

export {};
