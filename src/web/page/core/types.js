// These types describe the data that the page receives. They mirror the serde types in Rust, and a browser test checks
// real frames against them. Each game's folder has the types of its state and board. The browser loads no `types.js`.

/** @typedef {import("../games/registry.js").GameSnapshot} Snapshot */
/** @typedef {Snapshot["state"]["game"]} GameName */

/**
 * @template {string} G
 * @typedef {{game: G, over: boolean, turn: number | null, winner: number | null, moves: string[],
 *   scores: number[], puzzle?: "open" | "solved" | "failed"}} Common
 */

/**
 * @typedef {{marks: string[], tries: number, rank: number, has_resigned: boolean}} Standing
 * @typedef {{seat: number, name: string, has_name: boolean, status: "free" | "computer" | "connected" | "away", is_own: boolean,
 *   is_open: boolean, is_vacant: boolean, is_host: boolean, is_to_move: boolean, is_ready: boolean,
 *   has_used_coach: boolean, race: Standing | null}} TableSeat
 */
/**
 * @typedef {{code: string, link: string, local: boolean, seat: number | null, seats: TableSeat[], watchers: number,
 *   over: boolean, may_move: boolean, may_seat_others: boolean, allows_coach: boolean, is_race: boolean,
 *   departed: {name: string, race: Standing}[], verdict: string | null}} Table
 */

/** @typedef {{step: number, line: string[], variation: number, variations: number, tried: string[], has_game: boolean}} Study */

/**
 * A snapshot describes a position. `state` is the same as in `--json`, and `board` holds the other data to draw it.
 * @template State, GameBoard
 * @typedef {object} SnapshotOf
 * @property {State} state
 * @property {GameBoard} board
 * @property {{name: string, typed: string, is_person: boolean, level: string | null}[]} players
 * @property {string} title
 * @property {string[]} news These sentences describe the last move.
 * @property {string} match The match's id is the same in every tab.
 * @property {number} revision The revision changes with every move and every round.
 * @property {boolean} is_practice
 * @property {number} round
 * @property {number} first_round
 * @property {Table | null} table
 * @property {boolean} is_shared Several people at this screen have hands to hide from each other.
 * @property {{step: number, steps: number, is_by_card: boolean, rounds: [number, number]} | null} review
 * @property {Study | null} study
 * @property {boolean} has_variations The round has other lines or comments, from a study or from a file.
 * @property {string} [comment] The comment on the position on show.
 * @property {Record<"undo" | "resign" | "try" | "hint" | "solve" | "analyse" | "why" | "invite", boolean>} may
 * @property {"foreign_day" | "other" | null} unrated Why the round stays out of the statistics, if it does.
 */

/** @typedef {{value: string, label: string, words: string, needs_person: boolean}} Radio */
/**
 * A field is one control of a new-game dialog.
 * @typedef {{name: string, label: string, when: {field: string, values: string[]} | null, needed_by: string[]} & (
 *   {control: "radios", choices: Radio[], usual: string} |
 *   {control: "number", min: number, max: number, usual: string} |
 *   {control: "text", max_length: number | null, required: boolean} |
 *   {control: "player", seat: number, max_length: number, stand_in: string})} Field
 */
/** @typedef {Record<string, Record<GameName, Field[]>>} Forms The outer key is the language. */

/** @typedef {"chance" | "points" | "tries"} Measure */
/** @typedef {{move: string, value: number, reason: string}} Ranked */
/**
 * @typedef {{number: number, step: number, place: string, seat: number, move: string, better: string,
 *   grade: "inaccuracy" | "mistake" | "blunder", before: number, after: number, cost: number | null,
 *   change: string, reason: string, punishment: string[], try: string, decisive?: boolean}} TurningPoint
 */
/**
 * @typedef {{measure: Measure, title: string, curve: number[], first_step: number, scale: [number, number],
 *   turning_points: TurningPoint[]}} Story
 */
/**
 * @typedef {{game: GameName, against: string, played: number, won: number, drawn: number, streak: number,
 *   best_streak: number, matches: number, matches_won: number}} StatsRow
 */

/** @typedef {{game: GameName, rating: number, deviation: number, rounds: number, level: string, course: number[]}} Rating */

/** @typedef {{game: GameName, name: string, opponent: string, played: number, won: number, drawn: number, lost: number}} Duel */

/** @typedef {{id: string, game: GameName, title: string | null, players: string[], stage: string, details: string}} Listed */
/**
 * A match of the library. `time` is in seconds since 1970, and `state` says in words where the match stands.
 * @typedef {{id: string, game: GameName, title: string | null, date: string, time: number, players: string[],
 *   status: "unfinished" | "finished" | "study", at_table: boolean, result: "win" | "draw" | "loss" | null,
 *   winner: number | null, scores: number[], round: number, day: number | null, studies: number, state: string}} Kept
 */
/** @typedef {{key: string, text: string}} ArchivedFile */

/** @typedef {CommonResult & Partial<Story & import("../games/registry.js").GameResult>} Result */
/**
 * The page reads these fields of a `result` in any game. Each command sends only some of them.
 * @typedef {object} CommonResult
 * @property {string} [dialogue]
 * @property {Forms} [forms]
 * @property {boolean} [has_tables]
 * @property {string[] | null} [qr]
 * @property {Listed[]} [games]
 * @property {Kept[]} [library]
 * @property {number} [total]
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
 * @property {string | null} [grade]
 * @property {StatsRow[]} [stats]
 * @property {Rating[]} [ratings]
 * @property {string | null} [name]
 * @property {boolean} [is_own]
 * @property {string[]} [people]
 * @property {Duel[]} [head_to_head]
 * @property {string} [code]
 * @property {string} [link]
 * @property {string | null} [challenge]
 * @property {string | null} [challenge_link]
 * @property {boolean} [local]
 */

/** @typedef {{kind: "typed" | "paragraph" | "row" | "frame", spans: [words: string, role: string][]}} Block */

/**
 * A frame is one step of an answer. Only the last frame is `done` and has an outcome.
 * @typedef {object} Frame
 * @property {Block[]} [blocks]
 * @property {Snapshot | null} [sight]
 * @property {number} [pause] The frame stays on the screen for this many milliseconds.
 * @property {number} [sent_at]
 * @property {number} [progress] A long answer reports its progress in thousandths.
 * @property {string} [file] The line wrote this text to the request's file.
 * @property {boolean} [done]
 * @property {string | null} [error]
 * @property {string | null} [cause] The cause is the error without its advice.
 * @property {string | null} [today]
 * @property {string | null} [code]
 * @property {string | null} [command] The English name of the line's last command.
 * @property {Result | null} [result]
 * @property {"fr" | "en"} [lang]
 * @property {string | null} [name] The name of this browser's owner.
 * @property {"vdr" | "jqk"} [cards]
 * @property {string[]} [notices]
 * @property {Change[]} [changes]
 */

/** @typedef {{key: string, text: string | null, added: string | null}} Change */

/** @typedef {(request: object, take: (frame: Frame) => void, signal: AbortSignal) => Promise<void>} Transport */
