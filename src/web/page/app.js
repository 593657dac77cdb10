// The page's side of the conversation: it sends lines one at a time, and shows their frames at a readable pace.

import { t } from "./words.js";

/** @import {Forms, Frame, GameName, Sight, Sights, Transport} from "./types.js" */

const query = new URLSearchParams(location.search);
/** `?pace=0` does away with the pauses. */
const PACE = Number(query.get("pace") ?? 1);

function today() {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

/**
 * @template {GameName} G
 * @param {Sight | null} sight
 * @param {G} game
 * @returns {sight is Sights[G]}
 */
export function isOf(sight, game) {
  return sight?.state.game === game;
}

export class App {
  /** @type {Forms} */
  forms = {};
  /** @type {Sight | null} */
  sight = null;
  /**
   * The move that the coach has advised, until the position changes.
   * @type {string | null}
   */
  hint = null;
  isNumbered = false;
  showsThreats = false;
  /** How many requests are under way or waiting. */
  pending = 0;
  /** @type {(frame: Frame, line: string | null) => void} */
  onFrame = () => {};
  /** Something other than the position has changed. */
  onChange = () => {};
  /** @type {(sight: Sight) => number} */
  dwell = () => 0;

  #transport;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #wake = () => {};

  /** @param {Transport} transport */
  constructor(transport) {
    this.#transport = transport;
  }

  /** Whether a person may move now. */
  get isOpenToPlay() {
    const { sight } = this;
    return Boolean(sight?.state.turn && !sight.review && sight.players[sight.state.turn - 1].is_person);
  }

  /**
   * Sends a move, unless it is not the moment for one.
   * @param {string} line
   */
  move(line) {
    return this.isOpenToPlay && !this.pending ? this.run(line) : null;
  }

  /**
   * Sends a command. In SUTOM a slash keeps it from being taken for a guess.
   * @param {string} line
   */
  command(line) {
    return this.run(isOf(this.sight, "sutom") && !line.includes(" ") ? `/${line}` : line);
  }

  /** @param {string} line */
  run(line) {
    return this.#send({ line }, line);
  }

  /**
   * @param {"hello" | "games" | "stats" | "picture" | "transcript"} ask
   * @param {object} details
   */
  ask(ask, details = {}) {
    return this.#send({ ask, ...details }, null);
  }

  /**
   * @param {object} request
   * @param {string | null} line
   */
  #send(request, line) {
    this.pending += 1;
    this.#wake();
    this.onChange();
    const answered = this.#queue.then(() => this.#exchange(request, line));
    this.#queue = answered.catch(reportError);
    return answered;
  }

  /**
   * @param {object} request
   * @param {string | null} line
   */
  async #exchange(request, line) {
    const seed = query.has("seed") ? { seed: Number(query.get("seed")) } : {};
    let shown = Promise.resolve();
    /** @type {Frame} */
    let last = {
      done: true,
      error: t("Le jeu ne répond plus. Rechargez la page.", "The game is not answering. Reload the page."),
    };
    await this.#transport({ ...request, ...seed, today: today(), lang: document.documentElement.lang }, (frame) => {
      if (frame.done) last = frame;
      else shown = shown.then(() => this.#show(frame, line));
    }).catch(() => {});
    await shown;
    this.pending -= 1;
    await this.#show(last, line);
    return last;
  }

  /**
   * @param {Frame} frame
   * @param {string | null} line
   */
  async #show(frame, line) {
    if (frame.sight !== undefined) this.sight = frame.sight;
    this.onFrame(frame, line);
    // A request that is waiting cuts the pauses short.
    if (frame.done || !frame.sight || this.pending > 1) return;
    const millis = PACE * Math.max(frame.pause ?? 0, this.dwell(frame.sight));
    await new Promise((resolve) => {
      this.#wake = () => resolve(null);
      setTimeout(resolve, millis);
    });
  }
}
