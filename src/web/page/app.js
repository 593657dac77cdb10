// The page's side of the conversation: it sends requests one at a time, and shows their frames at a readable pace.

import { tabName } from "./storage.js";
import { t } from "./words.js";

/** @import {Forms, Frame, GameName, Snapshot, Snapshots, Transport} from "./types.js" */

/**
 * Where a request comes from: a line `typed` in the console, a control's `action`, a `form` that shows its own refusal,
 * an `ask` that is no part of the dialogue, or a table's `push`. It is `left` once the person has gone to another screen.
 * @typedef {"typed" | "action" | "form" | "ask" | "push" | "left"} Source
 */

const query = new URLSearchParams(location.search);
/** `?pace=0` does away with the pauses. */
const PACE = Number(query.get("pace") ?? 1);
/** A request that has been left may still take so many milliseconds, so that a move on its way is not lost. */
const GRACE = 400;

function today() {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

/**
 * @template {GameName} G
 * @param {Snapshot | null} snapshot
 * @param {G} game
 * @returns {snapshot is Snapshots[G]}
 */
export function isOf(snapshot, game) {
  return snapshot?.state.game === game;
}

export class App {
  /** @type {Forms} */
  forms = {};
  hasTables = false;
  /** The table's feed has broken off. */
  isCutOff = false;
  /**
   * On a shared screen, the hand whose owner has said that they have it.
   * @type {string | null}
   */
  handShown = null;
  /** @type {Snapshot | null} */
  snapshot = null;
  /** The date that the word of the day goes by. */
  today = today();
  /**
   * The move that the coach has advised, until the position changes.
   * @type {string | null}
   */
  hint = null;
  /**
   * The best moves in order, or the line of a forced win, for as long.
   * @type {{moves: string[], isLine: boolean} | null}
   */
  advice = null;
  isNumbered = false;
  showsThreats = false;
  /** Whether the game is on the screen. */
  isInGame = false;
  /** The computers wait, because the person has asked or because they could not go on. */
  isPaused = false;
  /** How many requests are under way or waiting. */
  pending = 0;
  /** @type {(frame: Frame, source: Source) => void} */
  onFrame = () => {};
  /** Something other than the position has changed. */
  onChange = () => {};
  /** @type {(snapshot: Snapshot) => number} */
  dwell = () => 0;

  #transport;
  tab = tabName();
  /** When the server sent its last answer, and when the position last changed on the screen. */
  #answeredAt = 0;
  #movedAt = 0;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** It is aborted when the person leaves the requests made so far. */
  #visit = new AbortController();
  /** The request under way began before the pause, so its frames wait for the end of it. */
  #isHolding = false;
  #wake = () => {};

  /** @param {Transport} transport */
  constructor(transport) {
    this.#transport = transport;
  }

  /** Whether a person may move now. */
  get isOpenToPlay() {
    const { snapshot } = this;
    if (!snapshot?.state.turn || snapshot.review || this.isHandHidden) return false;
    if (snapshot.study) return true;
    return snapshot.table ? snapshot.table.may_move : snapshot.players[snapshot.state.turn - 1].is_person;
  }

  /** Whether the computers wait to be asked for their move. At a table or in a study they do not. */
  get isComputersTurn() {
    const { snapshot } = this;
    if (!snapshot?.state.turn || snapshot.review || snapshot.table || snapshot.study) return false;
    return !snapshot.players[snapshot.state.turn - 1].is_person;
  }

  /**
   * A move's place among those that the coach has advised, from 1, or 0.
   * @param {string} move
   */
  rankOf(move) {
    return this.advice ? this.advice.moves.indexOf(move) + 1 : 0;
  }

  /** The hand that is to be played, if others at this screen must not see it. */
  get privateHand() {
    const { snapshot } = this;
    return isOf(snapshot, "belote") && snapshot.is_shared && snapshot.board.viewer
      ? [snapshot.match, snapshot.round, snapshot.board.viewer].join()
      : null;
  }

  get isHandHidden() {
    return this.privateHand !== null && this.privateHand !== this.handShown;
  }

  showHand() {
    this.handShown = this.privateHand;
    this.onChange();
  }

  /** Whether only computers play. */
  get isDemo() {
    return Boolean(this.snapshot?.players.every((player) => !player.is_person));
  }

  /** Whether the screen is about to change by itself. */
  get isBusy() {
    return this.pending > (this.isPaused && this.#isHolding ? 1 : 0);
  }

  /**
   * Sends a move, unless it is not the moment for one.
   * @param {string} line
   */
  move(line) {
    return this.isOpenToPlay ? this.act(line) : null;
  }

  /**
   * Sends a line that is meant for the position now on the screen, and for no later one.
   * @param {string} line
   */
  act(line) {
    const seen = this.#place();
    return this.#send(() => ({ line: this.#forced(line), ...seen }), "action");
  }

  /**
   * Sends a command about the game on the screen, wherever that stands when the command's turn comes.
   * @param {string} line
   * @param {string} [file] The text of the one file that the line may read or write.
   */
  command(line, file) {
    return this.#send(() => ({ line: this.#forced(line), file, ...this.#placeForCommand() }), "action");
  }

  /**
   * Sends a line that needs no position.
   * @param {string} line
   */
  run(line) {
    return this.#send(() => ({ line }), "action");
  }

  /**
   * Sends a line that brings up another game. Whatever is under way is dropped.
   * @param {string} line
   * @param {Source} source
   * @param {string} [file] The bytes of the one file that the line may read, in base64.
   */
  start(line, source = "action", file) {
    this.leave();
    return this.#send(() => ({ line, file_base64: file }), source);
  }

  /**
   * Sends a line of the console. Its later statements need the earlier ones to have run to their end.
   * @param {string} line
   */
  type(line) {
    return this.#send(() => ({ line, ...this.#placeForCommand(), stepwise: !/[;:]/.test(line) }), "typed");
  }

  /**
   * @param {"hello" | "look" | "games" | "stats" | "rules" | "picture" | "qr" | "transcript" | "export" | "import"} ask
   * @param {object} details
   */
  ask(ask, details = {}) {
    return this.#send(() => ({ ask, ...details }), "ask");
  }

  /**
   * Listens to a table until the server ends the feed. Its frames take their turn among the answers.
   * @param {string} match
   * @param {AbortSignal} signal
   * @param {(frame: Frame) => void} hear
   */
  follow(match, signal, hear) {
    /** @param {Frame} frame */
    const take = (frame) => {
      hear(frame);
      if (frame.sight) this.#queue = this.#queue.then(() => this.#showPushed(frame)).catch(reportError);
    };
    return this.#transport(this.#whole({ ask: "follow", match }), take, signal);
  }

  /** @param {Frame} frame */
  async #showPushed({ sight: snapshot, ...frame }) {
    const shown = this.snapshot;
    if (!snapshot || !shown || snapshot.match !== shown.match) return;
    // A frame that an answer has overtaken brings only its words.
    if (Number(frame.sent_at) > this.#answeredAt) {
      const isComputersMove = shown.table?.seats[Number(shown.state.turn) - 1]?.status === "computer";
      if (snapshot.revision !== shown.revision && isComputersMove && !this.pending) {
        await this.#sleep(this.#movedAt + PACE * this.dwell(shown) - performance.now());
      }
      this.#setSnapshot(snapshot);
    }
    this.onFrame(frame, "push");
  }

  /** @param {Snapshot | null} snapshot */
  #setSnapshot(snapshot) {
    if (snapshot?.revision !== this.snapshot?.revision) this.#movedAt = performance.now();
    this.snapshot = snapshot;
  }

  /** Drops the requests that are waiting, and any search. */
  leave() {
    this.#visit.abort();
    this.#visit = new AbortController();
    this.isPaused = false;
    this.#wake();
  }

  /** @param {boolean} isPaused */
  setPaused(isPaused) {
    this.isPaused = isPaused;
    if (!isPaused) this.#wake();
    this.goOn();
    this.onChange();
  }

  /** Asks for the next move of the computers, if it is their turn and nothing else is under way. */
  goOn() {
    if (this.isInGame && this.isComputersTurn && !this.isPaused && !this.pending) {
      this.#send(() => ({ ask: "step" }), "action");
    }
  }

  /**
   * In SUTOM a slash keeps a command from being taken for a guess.
   * @param {string} line
   */
  #forced(line) {
    return isOf(this.snapshot, "sutom") && !/^\/| /.test(line) ? `/${line}` : line;
  }

  #place() {
    return this.isInGame && this.snapshot ? { match: this.snapshot.match, revision: this.snapshot.revision } : {};
  }

  /** At a table, the others' moves must not make a command stale. */
  #placeForCommand() {
    return this.snapshot?.table ? {} : this.#place();
  }

  /** @param {object} request */
  #whole(request) {
    const seed = query.has("seed") ? { seed: Number(query.get("seed")) } : {};
    const usual = { tab: this.tab, match: this.#place().match ?? "", stepwise: true };
    return { ...usual, ...request, ...seed, today: today(), lang: document.documentElement.lang };
  }

  /**
   * @param {() => object} request It is made when its turn comes.
   * @param {Source} source
   */
  #send(request, source) {
    const { signal } = this.#visit;
    this.pending += 1;
    this.#wake();
    this.onChange();
    const answered = this.#queue.then(() => this.#exchange(request(), source, signal));
    this.#queue = answered.catch(reportError);
    return answered;
  }

  /**
   * @param {{ask?: string}} request
   * @param {Source} source
   * @param {AbortSignal} left
   * @returns {Promise<Frame>}
   */
  async #exchange(request, source, left) {
    const before = this.snapshot?.revision;
    this.#isHolding = !this.isPaused;
    const show = (/** @type {Frame} */ frame) => this.#show(frame, source, left);
    /** @type {Frame} */
    const last = left.aborted ? { done: true } : await this.#fetch(request, left, show);
    await this.#holdWhilePaused(left);
    this.pending -= 1;
    const isStuck = request.ask === "step" && last.sight?.revision === before;
    if (last.sight !== undefined) this.#setSnapshot(last.sight);
    this.#answeredAt = last.sent_at ?? 0;
    this.isPaused = this.isComputersTurn && !left.aborted && (this.isPaused || isStuck || last.sight === undefined);
    this.goOn();
    this.onFrame(last, left.aborted ? "left" : source);
    return last;
  }

  /**
   * Sends a request, shows all its frames but the last, and gives that one.
   * @param {object} request
   * @param {AbortSignal} left
   * @param {(frame: Frame) => Promise<void>} show
   * @returns {Promise<Frame>}
   */
  async #fetch(request, left, show) {
    const dropping = new AbortController();
    const drop = () => setTimeout(() => dropping.abort(), GRACE);
    left.addEventListener("abort", drop);
    let shown = Promise.resolve();
    /** @type {Frame | undefined} */
    let last;
    /** @param {Frame} frame */
    const take = (frame) => {
      if (frame.done) last = frame;
      else shown = shown.then(() => show(frame));
    };
    await this.#transport(this.#whole(request), take, dropping.signal).catch(() => {});
    left.removeEventListener("abort", drop);
    await shown;
    const error = t("Le jeu ne répond pas. Réessayez dans un instant.", "The game is not answering. Try again soon.");
    return last ?? { done: true, error };
  }

  /**
   * @param {Frame} frame
   * @param {Source} source
   * @param {AbortSignal} left
   */
  async #show(frame, source, left) {
    await this.#holdWhilePaused(left);
    if (frame.sight && !left.aborted) this.#setSnapshot(frame.sight);
    this.onFrame(frame, left.aborted ? "left" : source);
    // A request that is waiting cuts the pauses short.
    if (frame.sight && this.pending === 1 && !left.aborted) {
      await this.#sleep(PACE * Math.max(frame.pause ?? 0, this.dwell(frame.sight)));
    }
  }

  /** @param {AbortSignal} left */
  async #holdWhilePaused(left) {
    while (this.#isHolding && this.isPaused && this.pending === 1 && !left.aborted) await this.#sleep(60_000);
  }

  /** @param {number} millis */
  #sleep(millis) {
    return new Promise((resolve) => {
      this.#wake = () => resolve(null);
      setTimeout(resolve, millis);
    });
  }
}
