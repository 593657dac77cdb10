// These types describe the data that the page receives about five in a row.

/** @import {Common, SnapshotOf} from "../../core/types.js" */

/**
 * @typedef {Common<"gomoku"> & {columns: number, rows: number, streaks: number[], match_winner: number | null,
 *   bounds: {left: string, right: string, top: number, bottom: number}, starter: number, rule: string,
 *   phase: string, black: number | null, forbidden: string[]}} GomokuState
 */
/**
 * @typedef {object} GomokuBoard
 * @property {string} status
 * @property {string[]} corners
 * @property {string[][]} setup The dots, then the crosses, that stand on the sheet before the first move.
 * @property {number} starter The colour of the first move: 0 for the dots, and 1 for the crosses.
 * @property {number[]} seats The seat that plays each colour.
 * @property {string[]} choices The seat to move may choose these colours.
 * @property {string[] | null} line
 * @property {string[][]} threats
 * @property {string[]} threes These marks are part of an open three.
 * @property {number} manches
 * @property {number} sets
 * @property {boolean} grows
 */
/** @typedef {SnapshotOf<GomokuState, GomokuBoard>} GomokuSnapshot */
