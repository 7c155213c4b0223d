// The requests of Play. Each takes the case, and `moves`: the moves so far, joined into one string.

/** @import { Facing } from './protocol.js' */

/**
 * @typedef {{ move: string, label: string, keys: string[], swipe: Facing | '' }} MoveOption
 * @typedef {{ outlook: 'best' | 'open' | 'idle' | 'doomed', label: string }} MovePreview
 * @typedef {{ code: 'bad-move' | 'game-over' | 'too-many-moves', message: string, column: number }} PathError
 *
 * @typedef {object} GameStatus After the first `from` moves.
 * @property {boolean} over No move can follow.
 * @property {'' | 'won' | 'lost'} outcome
 * @property {string} verdict
 * @property {string} tally
 * @property {string} hint The best move.
 * @property {string} advice Why there is no hint, or a warning about it.
 * @property {MovePreview[]} prospects One for each choice, if they were asked for.
 *
 * @typedef {{
 *   'play.choices': { choices: MoveOption[] },
 *   'play.read': { moves: string[], fault?: PathError },
 *   'play.standing': GameStatus,
 * }} PlayResults
 */

export {};
