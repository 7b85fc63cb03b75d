// The shapes that the server sends; src/apps/serve/describe.c writes most of them. A tile is its text in
// the protocol: "A", "a" for a played blank, "?" for one on a rack, "[CH]". Pairs are by seat.

/** @typedef {{row: number, column: number}} Square */
/** @typedef {Square & {tile: string}} Placement */

/**
 * @typedef {object} Setup
 * @property {string} lexicon
 * @property {string[][]} squares Each is "", "blocked", or a premium such as "2L" or "3W".
 * @property {Square} start
 * @property {Letter[]} letters
 * @property {{name: string, summary: string}[]} players
 * @property {Position} empty
 */

/** @typedef {{tile: string, blank: string, points: number, vowel: boolean}} Letter */

/**
 * @typedef {object} Position
 * @property {string} cgp
 * @property {string[][]} board
 * @property {string[][]} racks The tiles that are known.
 * @property {number[]} held How many tiles are on each rack, known or not.
 * @property {number[]} scores
 * @property {number} mover
 * @property {number} bag
 * @property {string[]} unseen
 * @property {number} exchangeLimit
 * @property {boolean} over
 */

/**
 * @typedef {object} Turn
 * @property {number} seat
 * @property {string} move
 * @property {string[]} rack
 * @property {Placement[]} placed
 * @property {number} score
 * @property {number} total
 * @property {string} [note] From a record.
 * @property {{notes: string[], results: string[]} | null} [thinking] What an engine reported.
 */

/** @typedef {Turn & {phonies: string[]}} Trial */

/** @typedef {{position: Position, turn: Turn | null}} Frame A position, and what led to it. */

/**
 * @typedef {object} Sheet A game that the server keeps.
 * @property {string} id
 * @property {(string | null)[]} players Null is the person.
 * @property {Position} position
 * @property {Turn[]} turns
 * @property {{scores: number[], adjustments: number[], winner: number | null} | null} result
 * @property {string} gcg
 */

/**
 * @typedef {object} Opened A CGP or a GCG. Only the second has the optional parts.
 * @property {Frame[]} frames
 * @property {string[]} warnings
 * @property {(string | null)[]} [names]
 * @property {string | null} [title]
 * @property {number[]} [totals]
 */

/**
 * @typedef {object} Answers The result of each request to the referee.
 * @property {Setup} setup
 * @property {Sheet} new
 * @property {Sheet} game
 * @property {Sheet} move
 * @property {Sheet} think
 * @property {Sheet} undo
 * @property {Trial} try
 * @property {Frame[]} line
 * @property {Opened} open
 * @property {string} record
 */

/**
 * @typedef {object} App What the views share.
 * @property {import('./connection.js').Connection} connection
 * @property {Setup} setup
 * @property {import('./parts/tiles.js').TileSet} tiles
 * @property {import('./store.js').Store} store
 * @property {(gcg: string) => Promise<void>} analyse Opens a record in Analyse.
 * @property {(gcg: string, seat: number) => Promise<void>} playOn Carries on from one in Play.
 */

/**
 * @typedef {object} View
 * @property {() => void | Promise<void>} enter
 * @property {() => void} [leave]
 * @property {(event: KeyboardEvent) => boolean} [takeKey] Whether the key meant something.
 */

export {};
