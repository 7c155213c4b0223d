// The judge's requests about known mistakes and traces. As in links, an output of "" stands for a crash,
// and a line break for printing nothing. An expected answer may be "".

/**
 * @typedef {{ id: string, name: string, explanation: string, lookFor: string }} Mistake
 *
 * @typedef {object} MistakeExample A mistake on a case that it gets wrong.
 * @property {Mistake} mistake
 * @property {string} variant Empty if the mistake changes no rule.
 * @property {string} input
 * @property {string} expected
 * @property {string} got
 * @property {boolean} endless Set if `got` is "" because the game never ends.
 *
 * @typedef {object} Comparison
 * @property {string} expected
 * @property {boolean} playable
 * @property {boolean} followed Set if the second board is a program's own state, from a difference.
 * @property {Mistake[]} mistakes Empty for a trace, and if an id is not one of the problem's.
 * @property {{ output: string, endless: boolean, fits: boolean }} [match] Missing if the mistakes get this case right.
 * @property {{ differs: boolean, message: string, line: number, got: string, want: string }} [trace]
 *   Missing if the text has no trace line.
 * @property {{ position: number, why: string }} [parting]
 *
 * @typedef {object} TraceFormat
 * @property {string} tag
 * @property {string} fields
 * @property {string} help
 * @property {{ language: string, code: string }[]} statements
 *
 * @typedef {object} Formats What a problem's programs print.
 * @property {TraceFormat | null} format
 * @property {boolean} followable Whether printed boards can be compared with the game.
 * @property {number} maxBytes The most of a trace that is read.
 * @property {boolean} multiline
 * @property {boolean} mayBeEmpty
 *
 * @typedef {object} Narrowing
 * @property {{ right: boolean, expected: string, why: string }[]} judged
 * @property {MistakeExample[]} candidates
 * @property {string} [next] The input to ask about.
 */

/**
 * @typedef {{
 *   'mistake.compare': Comparison,
 *   'mistake.format': Formats,
 *   'mistake.gallery': { exhibits: MistakeExample[] },
 *   'mistake.narrow': Narrowing,
 * }} MistakeResults
 */

export {};
