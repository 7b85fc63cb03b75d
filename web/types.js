// The shapes that the server sends; src/apps/serve/describe.c writes most of them. A tile is its text in
// the protocol: "A", "a" for a played blank, "?" for one on a rack, "[CH]". Pairs are by seat.

/** @typedef {{row: number, column: number}} Square */
/** @typedef {Square & {tile: string}} Placement */

/**
 * @typedef {object} Setup
 * @property {string | null} lexicon
 * @property {string[]} lexicons Those on offer.
 * @property {Data} data
 * @property {number} judges How many turns may be graded at once.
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
 * @property {number} exchangeMinimum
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
 * @property {'withdrawn' | 'upheld' | 'cost a turn'} [ruling] On a challenge.
 * @property {Standing} [after] In a sheet.
 * @property {string} [note] This and the next three are in a study.
 * @property {string} [remarks] The notes on its ruling.
 * @property {string[]} [phonies]
 * @property {Judgement} [review]
 * @property {{notes: string[], results: string[]} | null} [thinking] What an engine reported.
 */

/** @typedef {Pick<Position, 'racks' | 'scores' | 'mover' | 'bag'>} Standing */

/** @typedef {{seat: number, cause: 'tiles' | 'overtime', score: number, total: number, note?: string}} Ending */

/** @typedef {Turn & {phonies: string[]}} Trial */

/** @typedef {{position: Position, turn: Turn | null}} Frame A position, and what led to it. */

/**
 * @typedef {object} Judgement A turn as `jackdaw analyze --json` gives it.
 * @property {number} win_chance The mover's, after the move.
 * @property {string | null} not_graded
 * @property {string | null} verdict
 * @property {string[]} remarks
 * @property {Grade | null} grade
 */

/**
 * @typedef {object} Grade
 * @property {boolean} was_best
 * @property {boolean} within_noise
 * @property {'mistake' | 'blunder' | null} severity
 * @property {number} points_lost
 * @property {number} win_chance_lost
 * @property {boolean} win_chance_proven
 * @property {string | null} reason
 * @property {Alternative[]} alternatives
 * @property {Alternative | null} played
 */

/**
 * @typedef {object} Alternative
 * @property {string} move
 * @property {number} score
 * @property {string} leave
 * @property {number} win_chance
 * @property {boolean} win_chance_proven
 * @property {{score: number, bingo_chance: number} | null} reply
 * @property {{score: number} | null} next_turn
 */

/**
 * @typedef {object} Heat
 * @property {number} racks
 * @property {number} score
 * @property {number} bingos
 * @property {(Square & {share: number, score: number})[]} squares
 */

/** @typedef {'play' | 'watch' | 'analyse'} Kind The view that a stored game belongs to. */
/** @typedef {{lexicon: string | null, tiles: string, board: string}} Data */

/**
 * @typedef {object} Summary
 * @property {(string | null)[]} names
 * @property {string} [title]
 * @property {string} [rack] Of a bare position.
 * @property {number[]} scores
 * @property {number} turns
 * @property {boolean} over
 * @property {number} [variations]
 */

/** @typedef {{changed: number, time: number, before: string, summary: Summary}} Version */

/** @typedef {{id: string, kind?: Kind, time?: number, summary?: Summary, data?: Data, damage?: string}} Listed */

/**
 * @typedef {object} StoredGame
 * @property {string} id
 * @property {object} stored
 * @property {number} stored.revision Goes up with every write.
 * @property {number} stored.changed The revision at which it last changed.
 * @property {Data} stored.data
 * @property {Version[]} stored.earlier The latest first.
 * @property {string | null} stored.trouble Why it is not on disk.
 */

/**
 * @typedef {object} Outcome
 * @property {number[]} scores
 * @property {Ending[]} endings
 * @property {number | null} winner
 * @property {boolean} byChallenge
 */

/**
 * @typedef {object} Scoresheet
 * @property {(string | null)[]} players Null is the person.
 * @property {Position} position
 * @property {Turn[]} turns
 * @property {Outcome | null} result
 * @property {string} gcg
 * @property {string} challenge The rule.
 * @property {boolean} mayChallenge
 * @property {number[] | null} clocks Milliseconds left, before the turn in progress.
 */

/** @typedef {StoredGame & Scoresheet} Sheet A game in Play or Watch. */

/**
 * @typedef {object} Line
 * @property {number} line Which of the lines this is; 0 is the record or the position itself.
 * @property {{line: number, from?: number, move?: string, rack?: string}[]} lines
 * @property {boolean} isRecord
 * @property {Frame[]} frames
 * @property {Ending[]} endings
 * @property {string[]} warnings
 * @property {(string | null)[]} [names]
 * @property {string | null} [title]
 * @property {string | null} [note]
 */

/** @typedef {StoredGame & Line} Study A game in Analyse, by one of its lines. */

/** @typedef {{gcg: string, like: string, seat: number}} Start A record, its study, the person's seat. */

/**
 * @typedef {{
 *   use: Setup, try: Trial, line: Frame[], heat: Heat,
 *   new: Sheet, game: Sheet, move: Sheet, think: Sheet, undo: Sheet,
 *   import: Study, study: Study, vary: Study, note: Study, prune: Study,
 *   export: {file?: string, gcg: string}, grade: Judgement, 'stop-grading': true,
 *   games: {games: Listed[], count: number, folder: string},
 *   restore: true, delete: true, undelete: true,
 * }} Answers The result of each request to the referee.
 */

/**
 * @typedef {object} App What the views share.
 * @property {import('./connection.js').Connection} connection
 * @property {Setup} setup That of the game on show, like the tiles.
 * @property {{lexicon: string, start: string}} usualData The server's word list, and empty board.
 * @property {import('./parts/tiles.js').TileSet} tiles
 * @property {import('./store.js').Store} store
 * @property {(game?: StoredGame) => Promise<void>} use Turns to a game's data, or to the usual.
 * @property {(game: Sheet, reviews: boolean) => Promise<void>} analyse Opens a copy in Analyse.
 * @property {(start: Start) => Promise<void>} playOn Carries on from a record in Play.
 * @property {(kind: Kind, id: string) => Promise<void>} reopen
 */

/**
 * @typedef {object} View
 * @property {import('./parts/desk.js').Desk<any>} [desk]
 * @property {() => void | Promise<void>} enter
 * @property {() => void} [leave]
 * @property {(event: KeyboardEvent) => boolean} [takeKey] Whether the key meant something.
 */

export {};
