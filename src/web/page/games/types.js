// These types are the interface between the page and a game. The browser never loads this file.

/** @import {App} from "../core/app.js" */
/** @import {Child} from "../core/dom.js" */
/** @import {Result} from "../core/types.js" */

/**
 * Each `games/NAME/game.js` exports one such object. `S` is the type of the game's snapshots.
 * @template S
 * @typedef {object} Game
 * @property {() => string} name
 * @property {() => string} tagline
 * @property {() => Element} picture Draws the game's poster for the home screen.
 * @property {(app: App) => Board<S>} board
 * @property {(app: App, snapshot: S) => PanelParts} panel
 * @property {(app: App) => Child} [homeButton] Makes a button for the home screen's main row.
 * @property {(app: App) => Child} [homeTool] Makes a button for the home screen's row of tools.
 * @property {(result: Result) => Child} [stats] Makes the game's own section of the statistics.
 * @property {(marks: string[]) => Child} [raceProgress] Draws a rival's progress in a race.
 * @property {(result: Result, snapshot: S) => Child} [analysisTable] Makes the table that follows an analysis.
 * @property {(result: Result) => Child} [solutionTable] Makes the table that gives each move's value.
 * @property {(result: Result) => Child} [wordList] Lists the words that still fit.
 * @property {(values: Record<string, string>) => string | undefined} [puzzleRules] Gives the rules chosen in the
 *   new-game dialog, if they have puzzles of their own.
 * @property {(move: string) => string} [moveName] Names a move. By default, the name is the move's first word.
 * @property {(move: string) => string} [moveLine] Gives the line that plays a move. By default, the line is the move.
 * @property {(words: string) => string} [reword] Puts the page's terms for this game into the shell's prose.
 * @property {(snapshot: S) => number | null} [privateSeat] Gives the seat whose hand the other players must not see.
 * @property {(snapshot: S, today: string) => boolean} [isOutdated] The page does not reopen an outdated game by itself.
 * @property {(snapshot: S) => boolean} [isAdviceReadOnly] A click cannot play a move that the coach advises.
 * @property {boolean} [needsSlash] A command of one word needs a slash, or the shell takes it for a move.
 * @property {boolean} [hasHiddenHands] The coach cannot analyse a round that is being played.
 * @property {boolean} [isAnalysedByCard] The steps of an analysis are those of `review N cards`.
 */

/**
 * A board draws the snapshots of one game, and takes the moves.
 * @template S
 * @typedef {object} Board
 * @property {HTMLElement} element
 * @property {(snapshot: S) => void} draw
 * @property {(snapshot: S) => number} [dwell] Gives the least milliseconds to show a position before a computer moves.
 */

/**
 * A game supplies these parts of the panel for one snapshot. An optional part has a default, or is left out.
 * @typedef {object} PanelParts
 * @property {string} nextRoundLabel
 * @property {string[]} [markNames] The names of each seat's marks, on a board.
 * @property {string} [title]
 * @property {string} [finale] This sentence follows the status, to say how a match or a series ended.
 * @property {string[]} [sideNames]
 * @property {(side: number) => string} [scoreUnit]
 * @property {boolean} [lacksUndo]
 * @property {boolean} [isOpenToGuests] A person may invite guests even when playing alone.
 * @property {number} [autoplayDelay] A review that plays by itself shows each step for this many milliseconds.
 * @property {Partial<Record<"lead" | "sequel" | "coach" | "view" | "file" | "review", Child>>} [buttons]
 * @property {Child} [scoreSheet]
 * @property {string[]} [notes]
 */
