// These types describe the data that the page receives about SUTOM.

/** @import {Common, SnapshotOf} from "../../core/types.js" */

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
/** @typedef {SnapshotOf<SutomState, SutomBoard>} SutomSnapshot */

/**
 * @typedef {{move: string, before: number, after: number, expected: number, best: string, best_expected: number,
 *   luck: number, exact: boolean}} GuessReport
 */
/**
 * @typedef {{guesses: GuessReport[], tries: number[], words: string[], common: number,
 *   daily: {played: number, streak: number, best_streak: number} | null}} SutomResult
 */
