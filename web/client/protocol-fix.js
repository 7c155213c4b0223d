// The types of the requests that search for a fix, as engine/internal/wire writes them.

/** @import { Sentence } from './protocol-check.js' */

/**
 * @typedef {object} FixBatch
 * @property {{ source?: string, inputs: string[] }[]} groups None once the search is over. A group with no source
 *   is for the program that ran last.
 * @property {number} timeLimitMs
 * @property {Sentence} name
 * @property {number} done
 * @property {number} total
 *
 * @typedef {{ number: number, added: boolean, text: string }} DiffLine
 * @typedef {{ lines: number[], diff: DiffLine[], source: string, caveat: Sentence }} Fix
 * @typedef {{ summary: Sentence, fix?: Fix }} FixReport
 *
 * @typedef {{ 'fix.start': FixBatch, 'fix.tell': FixBatch, 'fix.finish': FixReport }} FixResults
 */

export {};
