// These types describe the data that the page receives about belote.

/** @import {Common, SnapshotOf} from "../../core/types.js" */

/** @typedef {{seat: number, kind: "run3" | "run4" | "run5" | "four", cards: string[] | null, points: number | null}} Declaration */
/**
 * @typedef {Common<"belote"> & {phase: "trump" | "bid" | "play", trump: string | null, turned: string | null,
 *   bids: string[], bid: {value: number, suit: string, seat: number, multiplier: number} | null,
 *   taker: number | null, trick: string[], hand: string[], legal: string[], points: number[],
 *   match_winner: number | null, declarations: Declaration[], belote: number | null,
 *   contract: "made" | "failed" | "tied" | null, held: number, leader: number, move_seats: number[],
 *   trick_seats: number[], bid_seats: number[]}} BeloteState
 */
/**
 * @typedef {{line: string, kind: "trump" | "take" | "bid" | "double" | "redouble" | "pass", value: string | null,
 *   suit: string | null}} Call
 */
/** @typedef {{seat: number, card: string, holds: boolean}[]} Trick */
/**
 * @typedef {object} BeloteBoard
 * @property {string} status
 * @property {number | null} viewer
 * @property {{count: number, cards: string[] | null, bid: Call | null}[]} seats
 * @property {Call[]} calls
 * @property {Call[] | null} auction Every call of contrée. It is null under other rules.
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
/** @typedef {SnapshotOf<BeloteState, BeloteBoard>} BeloteSnapshot */

/**
 * @typedef {{trick: number | null, seat: number, move: string, cost: number, better: string | null, fair_cost: number,
 *   fair_better: string | null}} CardReport
 */
/** @typedef {{bids: CardReport[], cards: CardReport[], values: Record<string, number>}} BeloteResult */
