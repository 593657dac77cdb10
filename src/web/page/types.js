// The shapes of what a desk sends. This file holds types only, and no page loads it.

/** @typedef {"morpion" | "gomoku" | "sutom" | "belote"} GameName */

/**
 * A position. `state` is that of `--json`; `board` is each game's own, made by its `sight` in Rust.
 * @typedef {object} Sight
 * @property {{game: GameName, over: boolean, turn: number | null, winner: number | null, moves: string[],
 *   scores: number[]} & Record<string, any>} state
 * @property {{status: string} & Record<string, any>} board
 * @property {{name: string, is_person: boolean}[]} players
 * @property {string} title
 * @property {string} news What the last move did, in words.
 * @property {number} round
 * @property {{step: number, steps: number, rounds: [number, number]} | null} review
 */

/**
 * One step of an answer. Only the last is `done`, and has an outcome.
 * @typedef {object} Frame
 * @property {[words: string, role: string][]} [text]
 * @property {Sight | null} [sight]
 * @property {number} [pause] Milliseconds to dwell on it.
 * @property {boolean} [done]
 * @property {string | null} [error]
 * @property {any} [result]
 * @property {"fr" | "en"} [lang]
 * @property {string[]} [notices]
 * @property {Change[]} [changes]
 */

/** @typedef {{key: string, text: string | null, added: string | null}} Change */

/** @typedef {(request: object, take: (frame: Frame) => void) => Promise<void>} Transport */

/**
 * What draws one game.
 * @typedef {object} Board
 * @property {HTMLElement} element
 * @property {(sight: Sight) => void} draw
 * @property {(sight: Sight) => number} [dwell] The least time to show a position before a computer's move.
 */

export {};
