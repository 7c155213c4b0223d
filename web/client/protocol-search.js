// The requests of Search. Each takes the case, and `search`: an index into the list. `from` is the step on the board,
// and `horizon` the step whose tree is shown.

/** @import { Change } from './protocol.js' */
/** @import { MovePreview } from './protocol-play.js' */

/**
 * @typedef {object} Search
 * @property {string} id
 * @property {string} name
 * @property {string} method
 * @property {number} visited How many positions, by its end.
 * @property {number[]} breadths The final width of each level.
 * @property {number[]} spine The column of the winning path in each level, if that is fixed.
 *
 * @typedef {{ depth: number, column: number }} Place
 * @typedef {[depth: number, first: number, end: number]} Span Some columns of one level.
 *
 * @typedef {object} Tally
 * @property {string} path To the node on the board.
 * @property {string} best The best win so far, if any.
 * @property {number} visited
 * @property {number[]} widths How many nodes each level holds.
 * @typedef {Place & Tally} Progress Its place is that of the node on the board.
 *
 * @typedef {object} NodeLinks
 * @property {number} step The step at which the search reached it.
 * @property {string} move
 * @property {Change} change From the start.
 * @property {number} parent A column of the level above, or -1.
 * @property {number[]} children Columns of the level below.
 * @typedef {Place & MovePreview & NodeLinks} TreeNode
 *
 * @typedef {object} Window The nodes of the `spans` asked for.
 * @property {TreeNode[]} nodes
 * @property {number[]} current The path to the node on the board: its column at each depth.
 * @property {number[]} best The same for the best win; -1 where the node is no longer in the tree.
 *
 * @typedef {object} Attempt
 * @property {number} number Its place among all that were tried, from 1.
 * @property {number} score -1 if it fails.
 * @property {Change} picture The whole scene that it ends in, or a part of a large one.
 *
 * @typedef {{ summary: string, shown: Attempt[] }} Attempts A problem has these instead of searches if it asks for
 *   the best of many choices. `search` is then an index into `shown`.
 *
 * @typedef {{
 *   'search.list': { searches: Search[], attempts?: Attempts },
 *   'search.progress': Progress,
 *   'search.nodes': Window,
 * }} SearchResults
 */

export {};
