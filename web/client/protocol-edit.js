// The types of the edit.* requests, as engine/internal/wire/edit.go writes them.

/** @import { Piece, Tile } from './protocol.js' */

/**
 * @typedef {{ id: string, name: string }} Named
 * @typedef {{ name: string, least: number, most: number, usual: number, only: number[] | null }} Setting
 * @typedef {Named & { hint: string, tile: Tile | null, piece: Piece | null, settings: Setting[] }} Tool
 * @typedef {{ tools: Tool[], extents: Named[], profiles: Named[], blank: string, toOrder: boolean }} Toolset
 * The editing tools of one family.
 * @typedef {{ text?: string, refusal?: string }} Edited The whole text, if it has changed.
 * @typedef {'edit.stroke' | 'edit.resize' | 'edit.clear' | 'edit.answer'} EditOp
 *
 * @typedef {Record<EditOp, Edited> & {
 *   'edit.kit': Toolset,
 *   'edit.describe': { cells: string[], extents: number[] },
 *   'edit.generate': { input: string },
 * }} EditResults
 */

export {};
