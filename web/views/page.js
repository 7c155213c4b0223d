// What the app gives a view, and what it expects of one.

/** @import { BoardView } from '../board/view.js' */
/** @import { Client } from '../client/client.js' */
/** @import { Catalog } from '../input/catalog.js' */
/** @import { ShowRequest, Workspace } from '../input/workspace.js' */
/** @import { Link, ViewName } from '../lib/link.js' */
/** @import { Case } from '../noripan.js' */
/** @import { Player } from '../player/player.js' */
/** @import { EngineReplay } from '../player/replay.js' */

/**
 * @typedef {object} Page
 * @property {Client} client
 * @property {Catalog} catalog
 * @property {Workspace} workspace
 * @property {Player} player
 * @property {BoardView} board
 * @property {{ name: ViewName, shownCase?: ShownCase, open: (name: ViewName, request?: ShowRequest) => Promise<void> }} views
 * @property {() => void} updateAddress Call it when `View.link` changes without the player changing.
 * @property {() => void} share Opens the Share dialog.
 * @property {(error: unknown) => void} report
 *
 * @typedef {object} ShownCase The workspace's case.
 * @property {Case} solved
 * @property {EngineReplay} solution Loaded at the start, and at the request's position.
 *
 * @typedef {ShowRequest & { signal: AbortSignal, entering?: boolean, languageChanged?: boolean }} ShowOptions
 *   The signal is aborted when something else is shown, so that a late reply can be dropped.
 *
 * @typedef {object} View
 * @property {(shownCase: ShownCase | undefined, options: ShowOptions) => void | Promise<void>} show
 *   Called on entering, and on each change of case or language. The view controls the player until it leaves.
 * @property {() => void} [leave]
 * @property {() => Link} [link] Keys to add to, or override in, the page's link.
 * @property {() => [keys: string[], meaning: string][]} [shortcuts]
 * @property {boolean} [withoutPlayer] The player's keys do nothing in it.
 */

export {};
