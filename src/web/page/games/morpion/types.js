// These types describe the data that the page receives about morpion.

/** @import {Common, SnapshotOf} from "../../core/types.js" */

/** @typedef {Common<"morpion"> & {legal: string[]}} MorpionState */
/**
 * @typedef {object} MorpionBoard
 * @property {string} status
 * @property {{name: string, seat: 1 | 2 | null}[]} cells
 * @property {string[] | null} line
 * @property {string[][]} threats
 */
/** @typedef {SnapshotOf<MorpionState, MorpionBoard>} MorpionSnapshot */
