// The shapes of what the page is sent. They mirror the serde types of `frame.rs`, `forms.rs`, `snapshot.rs` and each
// game's `ui/`, and a browser test checks real frames against them. No page loads this file.

/** @typedef {"morpion" | "gomoku" | "sutom" | "belote"} GameName */

/**
 * @template {GameName} G
 * @typedef {{game: G, over: boolean, turn: number | null, winner: number | null, moves: string[], scores: number[]}} Common
 */

/** @typedef {Common<"morpion"> & {legal: string[]}} MorpionState */
/**
 * @typedef {object} MorpionBoard
 * @property {string} status
 * @property {{name: string, seat: 1 | 2 | null}[]} cells
 * @property {string[] | null} line
 * @property {string[][]} threats
 */

/**
 * @typedef {Common<"gomoku"> & {columns: number, rows: number, streaks: number[], match_winner: number | null,
 *   bounds: {left: string, right: string, top: number, bottom: number}, starter: number}} GomokuState
 */
/**
 * @typedef {object} GomokuBoard
 * @property {string} status
 * @property {string[]} corners
 * @property {number} starter
 * @property {string[] | null} line
 * @property {string[][]} threats
 * @property {number} manches
 * @property {number} sets
 * @property {boolean} grows
 */

/**
 * @typedef {Common<"sutom"> & {length: number, first: string, tries_left: number, marks: string[], secret: string | null,
 *   day: number | null, series: number | null, words: number, total: number, emoji: string | null}} SutomState
 */
/**
 * @typedef {object} SutomBoard
 * @property {string} status
 * @property {number} tries
 * @property {(string | null)[]} placed
 * @property {Record<string, string>} keys
 * @property {boolean} is_assist
 * @property {string | null} date
 */

/** @typedef {{seat: number, kind: "run3" | "run4" | "run5" | "four", cards: string[] | null, points: number | null}} Declaration */
/**
 * @typedef {Common<"belote"> & {phase: "trump" | "bid" | "play", trump: string | null, turned: string | null,
 *   bids: string[], taker: number | null, trick: string[], hand: string[], legal: string[], points: number[],
 *   match_winner: number | null, declarations: Declaration[], belote: number | null,
 *   contract: "made" | "failed" | "tied" | null, held: number, leader: number, move_seats: number[],
 *   trick_seats: number[], bid_seats: number[]}} BeloteState
 */
/** @typedef {{line: string, kind: "trump" | "take" | "pass", suit: string | null}} Call */
/** @typedef {{seat: number, card: string, holds: boolean}[]} Trick */
/**
 * @typedef {object} BeloteBoard
 * @property {string} status
 * @property {number | null} viewer
 * @property {{count: number, cards: string[] | null, bid: Call | null}[]} seats
 * @property {Call[]} calls
 * @property {Trick | null} trick
 * @property {Trick | null} last_trick
 * @property {[label: string, figures: number[]][] | null} sheet
 * @property {number | null} target
 * @property {number} dealer
 * @property {boolean} is_second_round
 * @property {boolean} was_redealt
 * @property {boolean} has_rebelote
 * @property {string[]} notes
 */

/**
 * @typedef {{seat: number, name: string, status: "free" | "computer" | "connected" | "away", is_own: boolean,
 *   is_open: boolean, is_vacant: boolean, is_host: boolean, is_to_move: boolean, is_ready: boolean,
 *   has_used_coach: boolean, race: {marks: string[], tries: number, rank: number} | null}} TableSeat
 */
/**
 * @typedef {{code: string, link: string, local: boolean, seat: number | null, seats: TableSeat[], watchers: number,
 *   over: boolean, may_move: boolean, may_seat_others: boolean, allows_coach: boolean, is_race: boolean}} Table
 */

/** @typedef {{step: number, line: string[], variation: number, variations: number, tried: string[], has_game: boolean}} Study */

/**
 * A position. `state` is that of `--json`, and `board` is what else the game's drawing needs.
 * @template State, GameBoard
 * @typedef {object} SnapshotOf
 * @property {State} state
 * @property {GameBoard} board
 * @property {{name: string, typed: string, is_person: boolean, level: string | null}[]} players
 * @property {string} title
 * @property {string[]} news What the last move did, in words.
 * @property {string} match Its id, which is the same in every tab.
 * @property {number} revision It changes with every move and every round.
 * @property {boolean} is_practice
 * @property {number} round
 * @property {number} first_round
 * @property {Table | null} table
 * @property {boolean} is_shared Several people at this screen have hands to hide from each other.
 * @property {{step: number, steps: number, is_by_card: boolean, rounds: [number, number]} | null} review
 * @property {Study | null} study
 * @property {number} line_count More than one in a study, or in a round that was imported with variations.
 * @property {boolean} may_undo
 * @property {boolean} may_try
 */

/**
 * @typedef {object} Snapshots
 * @property {SnapshotOf<MorpionState, MorpionBoard>} morpion
 * @property {SnapshotOf<GomokuState, GomokuBoard>} gomoku
 * @property {SnapshotOf<SutomState, SutomBoard>} sutom
 * @property {SnapshotOf<BeloteState, BeloteBoard>} belote
 */
/** @typedef {Snapshots[GameName]} Snapshot */

/** @typedef {{value: string, label: string, words: string, needs_person: boolean}} Radio */
/**
 * One field of a new-game dialog.
 * @typedef {{name: string, label: string, when: {field: string, values: string[]} | null, needed_by: string[]} & (
 *   {control: "radios", choices: Radio[], usual: string} |
 *   {control: "number", min: number, max: number, usual: number} |
 *   {control: "text", max_length: number | null, required: boolean} |
 *   {control: "player", seat: number, max_length: number, stand_in: string})} Field
 */
/** @typedef {Record<string, Record<GameName, Field[]>>} Forms By language. */

/** @typedef {"chance" | "points" | "tries"} Measure */
/** @typedef {{move: string, value: number, reason: string}} Ranked */
/**
 * @typedef {{number: number, step: number, place: string, seat: number, move: string, better: string,
 *   grade: "inaccuracy" | "mistake" | "blunder", before: number, after: number, reason: string, try: string}} TurningPoint
 */
/**
 * @typedef {{measure: Measure, title: string, curve: number[], first_step: number, scale: [number, number],
 *   turning_points: TurningPoint[]}} Story
 */
/**
 * @typedef {{trick: number, seat: number, move: string, cost: number, better: string | null, fair_cost: number,
 *   fair_better: string | null}} CardReport
 */
/**
 * @typedef {{move: string, before: number, after: number, expected: number, best: string, best_expected: number,
 *   luck: number, exact: boolean}} GuessReport
 */
/**
 * @typedef {{game: GameName, against: string, played: number, won: number, drawn: number, streak: number,
 *   best_streak: number}} StatsRow
 */

/** @typedef {{game: GameName, name: string, opponent: string, played: number, won: number, drawn: number, lost: number}} Duel */

/** @typedef {{id: string, game: GameName, players: string[], stage: string, details: string}} Listed */
/** @typedef {{key: string, text: string}} ArchivedFile */

/**
 * The fields of a `result` that the page reads. Which of them are there depends on the command.
 * @typedef {object} Result
 * @property {string} [dialogue]
 * @property {Forms} [forms]
 * @property {boolean} [has_tables]
 * @property {string[] | null} [qr]
 * @property {Listed[]} [games]
 * @property {string} [rules]
 * @property {ArchivedFile[]} [archive]
 * @property {number | null} [next]
 * @property {number} [added]
 * @property {string[]} [faults]
 * @property {string | null} [svg]
 * @property {string} [transcript]
 * @property {string | null} [warning]
 * @property {string} [move]
 * @property {string[]} [line]
 * @property {Ranked[]} [moves]
 * @property {Measure} [measure]
 * @property {string} [title]
 * @property {number[]} [curve]
 * @property {number} [first_step]
 * @property {[number, number]} [scale]
 * @property {TurningPoint[]} [turning_points]
 * @property {CardReport[]} [cards]
 * @property {GuessReport[]} [guesses]
 * @property {Record<string, number>} [values]
 * @property {StatsRow[]} [stats]
 * @property {string | null} [name]
 * @property {string[]} [people]
 * @property {Duel[]} [head_to_head]
 * @property {number[]} [tries]
 * @property {{played: number, streak: number, best_streak: number} | null} [daily]
 * @property {string} [code]
 * @property {string} [link]
 * @property {string | null} [challenge]
 * @property {string | null} [challenge_link]
 * @property {boolean} [local]
 */

/** @typedef {{kind: "typed" | "paragraph" | "row" | "frame", spans: [words: string, role: string][]}} Block */

/**
 * One step of an answer. Only the last is `done`, and has an outcome.
 * @typedef {object} Frame
 * @property {Block[]} [blocks]
 * @property {Snapshot | null} [sight]
 * @property {number} [pause] Milliseconds to dwell on it.
 * @property {number} [sent_at]
 * @property {number} [progress] How many thousandths of a long answer are done.
 * @property {string} [file] What the line has written to the request's file.
 * @property {boolean} [done]
 * @property {string | null} [error]
 * @property {string | null} [cause] The error without its advice.
 * @property {string | null} [today]
 * @property {string | null} [code]
 * @property {string | null} [command] The English name of the line's last command.
 * @property {Result | null} [result]
 * @property {"fr" | "en"} [lang]
 * @property {"vdr" | "jqk"} [cards]
 * @property {string[]} [notices]
 * @property {Change[]} [changes]
 */

/** @typedef {{key: string, text: string | null, added: string | null}} Change */

/** @typedef {(request: object, take: (frame: Frame) => void, signal: AbortSignal) => Promise<void>} Transport */

/**
 * What draws one game.
 * @template S
 * @typedef {object} Board
 * @property {HTMLElement} element
 * @property {(snapshot: S) => void} draw
 * @property {(snapshot: S) => number} [dwell] The least time to show a position before a computer's move.
 */

export {};
