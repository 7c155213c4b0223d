// The types of the private protocol, as engine/internal/wire writes them.

/** @import { CheckResults } from './protocol-check.js' */
/** @import { EditResults } from './protocol-edit.js' */
/** @import { FixResults } from './protocol-fix.js' */
/** @import { FollowResults } from './protocol-follow.js' */
/** @import { MistakeResults } from './protocol-mistake.js' */
/** @import { Case, Note, Step } from '../noripan.js' */
/** @import { PlayResults } from './protocol-play.js' */
/** @import { SearchResults } from './protocol-search.js' */

/**
 * A scene, as engine/internal/puzzle/scene.go describes it.
 * @typedef {'left' | 'right' | 'up' | 'down' | 'up-left' | 'up-right' | 'down-left' | 'down-right'} Facing
 * @typedef {'roll' | 'hop' | 'spin' | 'swap' | 'slide' | 'tumble' | 'bump' | 'pour' | 'follow' | 'spread' | 'orbit' | 'hold'} Motion
 * @typedef {{ row: number, col: number }} Cell
 * @typedef {{ shape: string, tone?: string, paler?: number }} Tile
 * @typedef {Cell & Tile & { id: number, level: number, label: string, facing?: Facing, gone?: boolean, size?: number, sides?: number }} Piece
 * @typedef {{ shape: string, tone?: string, cells?: Cell[], rings?: number[], facing?: Facing, piece?: number, label?: string }} Mark
 * @typedef {{ name: string, value: number, most: number }} Counter
 *
 * @typedef {object} Ground The same object for as long as it is unchanged.
 * @property {number} rows
 * @property {number} cols
 * @property {Tile[]} kinds
 * @property {ArrayLike<number>} cells Indexes into kinds, row by row. Empty if all are flat.
 * @property {number} margin
 * @property {boolean} wraps
 * @property {boolean} fromZero
 * @property {boolean} [hidesRows]
 * @property {boolean} [hidesCols]
 * @property {{ tone: string, most: number, texture?: string }} [heat]
 *
 * @typedef {object} Scene
 * @property {Ground} ground
 * @property {Int32Array[]} [numbers] One for each row. An unchanged row is the same object.
 * @property {Piece[]} pieces
 * @property {Mark[]} marks
 * @property {Counter[]} counters
 * @property {{ title: string, scene: Scene }} [inset]
 * @property {Cell} [focus]
 */

/**
 * @template Kind
 * @typedef {{ kinds?: Kind[], packed?: string, labels?: string[] }} PackedList
 */

/**
 * @typedef {object} Change What differs from the scene before. Only changes.js reads it.
 * @property {Motion} [motion]
 * @property {Omit<Ground, 'kinds' | 'cells'> & { tiled?: boolean, numbered?: boolean }} [ground]
 * @property {PackedList<Tile>} [tiles]
 * @property {string} [numbers]
 * @property {PackedList<Piece>} [pieces]
 * @property {PackedList<Mark>} [marks]
 * @property {Counter[]} [counters]
 * @property {{ title: string, change: Change }} [inset]
 * @property {Cell} [focus]
 */

/**
 * @typedef {{ id: string, title: string, goal: string, rule: string }} Problem
 * @typedef {{ tile: Tile | null, piece: Piece | null, meaning: string }} LegendEntry
 * @typedef {{ name: string, input: string }} Example
 *
 * @typedef {object} Family
 * @property {string} id
 * @property {string} group
 * @property {string} usual The default problem.
 * @property {boolean} needsNaming Its format alone does not tell it from other families.
 * @property {Pick<Problem, 'id' | 'title'>[]} problems
 * @property {string} series
 * @property {string} turn What it calls a turn, if not that.
 * @property {Record<string, boolean>} offers Which of the optional views it supports.
 *
 * @typedef {object} Description Of a family.
 * @property {Problem[]} problems
 * @property {string[]} rules
 * @property {string} format
 * @property {LegendEntry[]} legend
 * @property {Example[]} examples
 */

/**
 * @typedef {{ line: number, problem?: string, case?: Case, agrees?: boolean, fault?: Note } & EntryFile & Fits} Entry
 * @typedef {{ fits?: string[] }} Fits The ids of the other problems for which a broken case is valid.
 * @typedef {{ file?: string, fileLine?: number }} EntryFile The name and the line of its file's heading.
 */

/**
 * The reply to each request.
 * @typedef {CommonResults & PlayResults & SearchResults & EditResults & CheckResults & MistakeResults
 *   & FollowResults & FixResults} Results
 */

/**
 * @typedef {object} CommonResults
 * @property {{ problems: { id: string, title: string }[] }} problems
 * @property {{ families: Family[], maxBytes: number }} catalog
 * @property {Description} family
 * @property {{ cases: Case[] }} solve
 * @property {{ entries: Entry[] }} read
 * @property {{ text: string }} join
 * @property {{ total: number, steps: Step[] }} steps
 * @property {{ total: number, reason: string, start: Change, steps: WireStep[] }} frames
 * @property {{ turnEnds: Packed, series: Packed, repeat?: { from: number, to: number }, facets?: Facet[] }} outline
 * @property {{ kept: Packed }} matches
 * @property {{ texts: string[] }} sentences
 * @property {{ state: string }} state
 * @property {{ input: string }} generate
 *
 * @typedef {string | null} Packed Numbers for runningTotals in packed.js.
 * @typedef {{ name: string, any: string, filters: string[] }} Facet
 * @typedef {{ turn: number, rule: string, text: string, size: number, keyframes: Change[] }} WireStep
 */

/** @typedef {{ ready: string } | { reply: Uint8Array } | { died: string }} Report What the worker sends. */

export {};
