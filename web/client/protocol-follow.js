// The requests that follow a program's variables, or the boards that it prints.

/** @import { Sentence } from './protocol-check.js' */

/**
 * @typedef {object} Followed What one variable shows on one input.
 * @property {string} input
 * @property {string} variable Empty for printed boards.
 * @property {Sentence} summary Code is set off by backticks.
 * @property {string} [difference] As a link's `d`. Missing if the variable was right throughout.
 * @property {number} [step]
 * @property {number[]} lines Those that ran between the last agreement and the difference.
 * @property {number[]} writes Those of them that changed the variable.
 * @property {{ step: number, lines: number[] }[]} steps The lines that ran up to each earlier step.
 *
 * @typedef {{ findings: Followed[], message: Sentence }} FollowReport The message says why there is no finding.
 *
 * @typedef {object} Order
 * @property {string[]} inputs None once there is nothing more to run.
 * @property {string} [source] The program to run from now on. Empty for the user's own.
 * @property {number} timeLimitMs
 * @property {number} done
 * @property {number} total 0 for a problem whose programs cannot be followed.
 *
 * @typedef {{
 *   'follow.start': Order,
 *   'follow.tell': Order,
 *   'follow.finish': FollowReport,
 *   'follow.printed': FollowReport,
 * }} FollowResults
 */

export {};
