// Makes one request, and does not wait for ever for its answer.

import { t } from "./words.js";

/** @import {Frame, Transport} from "./types.js" */

/** An abandoned request may run for this many more milliseconds, so that a move already sent is not lost. */
const GRACE = 400;
/** The shell thinks for at most 20 s, so a longer silence means that the answer is lost. */
const SILENCE = 30_000;
/** A server answers a move at once. If it has not after this long, the move is sent again, so many times in all. */
const MOVE = { patience: 4000, attempts: 6 };
export const NO_REFUSAL = { error: null, cause: null, code: null };

/**
 * @param {Transport} transport
 * @param {object} request
 * @param {AbortSignal} left
 * @param {(frame: Frame) => void} take
 * @param {number} patience The first frame must come within this many milliseconds.
 * @returns {Promise<boolean>} Whether the request timed out.
 */
async function attempt(transport, request, left, take, patience) {
  const dropping = new AbortController();
  const drop = () => setTimeout(() => dropping.abort(), GRACE);
  const expire = () => dropping.abort("late");
  let timer = setTimeout(expire, patience);
  /** @param {Frame} frame */
  const hear = (frame) => {
    clearTimeout(timer);
    timer = setTimeout(expire, SILENCE);
    take(frame);
  };
  left.addEventListener("abort", drop);
  await transport(request, hear, dropping.signal).catch(() => {});
  left.removeEventListener("abort", drop);
  clearTimeout(timer);
  return dropping.signal.reason === "late";
}

/**
 * Sends a request, passes on all its frames but the last, and returns the last.
 * @param {Transport} transport
 * @param {object} request
 * @param {AbortSignal} left
 * @param {(frame: Frame) => void} take
 * @param {(() => void) | null} onRetry A request that has this is a move. Its revision keeps it from being played twice.
 * @returns {Promise<Frame>}
 */
export async function exchange(transport, request, left, take, onRetry) {
  /** @type {Frame[]} */
  const frames = [];
  /** @param {Frame} frame */
  const hear = (frame) => {
    frames.push(frame);
    if (!frame.done) take(frame);
  };
  let attempts = 1;
  while (await attempt(transport, request, left, hear, onRetry ? MOVE.patience : SILENCE)) {
    if (!onRetry || frames.length > 0 || left.aborted || attempts === MOVE.attempts) break;
    attempts += 1;
    onRetry();
  }
  const error = t("Le jeu ne répond pas. Réessayez dans un instant.", "The game is not answering. Try again soon.");
  const last = frames.find((frame) => frame.done) ?? { done: true, error };
  // An earlier attempt has made the move.
  return attempts > 1 && last.code === "stale" ? { ...last, ...NO_REFUSAL } : last;
}
