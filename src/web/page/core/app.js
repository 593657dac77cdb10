// The app sends requests to the shell one at a time, and shows their frames at a readable pace.

import { NO_REFUSAL, exchange } from "./exchange.js";
import { tabName } from "./storage.js";
import { t } from "./words.js";

/** @import {Game} from "../games/types.js" */
/** @import {Forms, Frame, GameName, Snapshot, Transport} from "./types.js" */

/**
 * A request is `typed` in the console, the `action` of a control, sent by a `form` that shows its own refusal, an `ask`
 * outside the dialogue, or a table's `push`. Its source becomes `left` once the person goes to another screen.
 * @typedef {"typed" | "action" | "form" | "ask" | "push" | "left"} Source
 */

const query = new URLSearchParams(location.search);
/** `?pace=0` removes the pauses. */
const PACE = Number(query.get("pace") ?? 1);

function today() {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

export class App {
  /** @type {Forms} */
  forms = {};
  hasTables = false;
  /**
   * The shell knows this browser's owner by this name.
   * @type {string | null}
   */
  name = null;
  /** The table's feed has broken off. */
  isCutOff = false;
  /** A move has had no answer, and is being sent again. */
  isRetrying = false;
  /** @type {Snapshot | null} */
  snapshot = null;
  /** Daily games use this date. */
  today = today();
  /**
   * The coach has advised this move. It is cleared when the position changes.
   * @type {string | null}
   */
  hint = null;
  /**
   * The coach has given these best moves, or this winning line. They are cleared with the hint.
   * @type {{moves: string[], isLine: boolean} | null}
   */
  advice = null;
  /**
   * The last move that was sent. Its promise is settled once its answer is on the screen.
   * @type {{id: string, answer: Promise<Frame>} | null}
   */
  acting = null;
  /**
   * This move was sent and had no answer, so it may have been played.
   * @type {string | null}
   */
  #unanswered = null;
  /** The game screen is showing. */
  isInGame = false;
  /** The computers wait, because the person paused them or because their last step failed. */
  isPaused = false;
  /** This many requests are under way or waiting. */
  pending = 0;
  /** @type {(frame: Frame, source: Source) => void} */
  onFrame = () => {};
  /** The app calls this when something other than the position changes. */
  onChange = () => {};
  /** The app calls this with something to tell the person. @type {(words: string) => void} */
  onNotice = () => {};
  /** @type {(snapshot: Snapshot) => number} */
  dwell = () => 0;

  #transport;
  #games;
  tab = tabName();
  /** These are the times of the server's last answer and of the last move on the screen. */
  #answeredAt = 0;
  #movedAt = 0;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** Aborting this controller abandons all the requests made so far. */
  #visit = new AbortController();
  /** The shell has last asked for this many milliseconds before a computer's move. */
  #pace = 0;
  /**
   * On a shared screen, this hand's owner has asked to see it. Any other position covers it again.
   * @type {string | null}
   */
  #handShown = null;
  #overlays = {
    play: { isNumbered: false, showsThreats: false },
    study: { isNumbered: true, showsThreats: false },
    review: { isNumbered: true, showsThreats: true },
  };
  #wake = () => {};

  /**
   * @param {Transport} transport
   * @param {Record<GameName, Game<Snapshot>>} games
   */
  constructor(transport, games) {
    this.#transport = transport;
    this.#games = games;
  }

  get game() {
    return this.snapshot && this.#games[this.snapshot.state.game];
  }

  /** The board's overlays. Play, studies and reviews each remember their own. */
  get overlays() {
    return this.#overlays[this.snapshot?.review ? "review" : this.snapshot?.study ? "study" : "play"];
  }

  /** At a table, the threats are help, and wait for the end of the round as the coach does. */
  get maySeeThreats() {
    const table = this.snapshot?.table;
    return !table || table.allows_coach || table.over;
  }

  get showsThreats() {
    return this.overlays.showsThreats && this.maySeeThreats;
  }

  /** A person may move now. */
  get isOpenToPlay() {
    const { snapshot } = this;
    if (!snapshot?.state.turn || snapshot.review || this.isHandHidden || this.isPuzzleClosed) return false;
    return snapshot.table ? snapshot.table.may_move : snapshot.players[snapshot.state.turn - 1].is_person;
  }

  /** The page must ask for a computer's move. At a table, in a study or in a puzzle, the computers move unasked. */
  get isComputersTurn() {
    const { snapshot } = this;
    if (!snapshot?.state.turn || snapshot.review || snapshot.table || snapshot.study) return false;
    return !snapshot.state.puzzle && !snapshot.players[snapshot.state.turn - 1].is_person;
  }

  /** The screen shows a puzzle that has been solved or failed, and not a study of it. */
  get isPuzzleClosed() {
    return !this.snapshot?.study && (this.snapshot?.state.puzzle ?? "open") !== "open";
  }

  /**
   * Returns a move's rank in the coach's advice, from 1, or null if the move is not advised.
   * @param {string} move
   */
  rankOf(move) {
    return (this.advice && this.advice.moves.indexOf(move) + 1) || null;
  }

  /** Identifies the hand to be played, if other people at this screen must not see it. */
  get privateHand() {
    const { snapshot } = this;
    const seat = snapshot?.is_shared && this.game?.privateSeat?.(snapshot);
    return seat ? [snapshot.match, snapshot.round, seat].join() : null;
  }

  get isHandHidden() {
    return this.privateHand !== null && this.privateHand !== this.#handShown;
  }

  showHand() {
    this.#handShown = this.privateHand;
    this.onChange();
  }

  /** In a demo, only computers play. */
  get isDemo() {
    return Boolean(this.snapshot?.players.every((player) => !player.is_person));
  }

  /** The screen is about to change by itself. */
  get isBusy() {
    return this.pending > 0;
  }

  /**
   * Sends a move, or says why none can be made now.
   * @param {string} move
   */
  move(move) {
    return this.isOpenToPlay ? this.act(this.game?.moveLine?.(move) ?? move) : this.onNotice(this.#whyClosed());
  }

  #whyClosed() {
    const { review, state, table } = this.snapshot ?? {};
    if (review)
      return t("Une revue ne se joue pas : « Essayer » le permet.", "A review cannot be played: “Try” allows it.");
    if (this.isPuzzleClosed) return t("Cet exercice est terminé.", "This puzzle is over.");
    if (table && !table.seat) return t("Vous regardez cette partie.", "You are watching this game.");
    return state?.over
      ? t("La partie est terminée.", "The round is over.")
      : t("Ce n'est pas votre tour.", "It is not your turn.");
  }

  /**
   * Sends a line that is meant for the position now on the screen, and for no later one. A second press sends nothing.
   * @param {string} line
   */
  act(line) {
    const seen = this.#place();
    const id = JSON.stringify([line, seen]);
    if (this.acting?.id !== id) {
      const answer = this.#send(() => ({ line: this.#slashed(line), ...seen }), "action", true);
      this.acting = { id, answer };
      answer.then(() => this.acting?.id === id && (this.acting = null), reportError);
    }
    return this.acting.answer;
  }

  /**
   * Sends a command about the game on the screen, for the position that it has reached when the command is sent.
   * @param {string} line
   * @param {string} [file] The text of the one file that the line may read or write.
   */
  command(line, file) {
    return this.#send(() => ({ line: this.#slashed(line), file, ...this.#placeForCommand() }), "action");
  }

  /**
   * Sends a line that needs no position.
   * @param {string} line
   */
  run(line) {
    return this.#send(() => ({ line }), "action");
  }

  /**
   * Sends a line that brings up another game. The requests under way are dropped.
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
   * @param {"hello" | "look" | "games" | "library" | "title" | "stats" | "rules" | "picture" | "qr" | "transcript" | "export" | "import"} ask
   * @param {object} details
   */
  ask(ask, details = {}) {
    return this.#send(() => ({ ask, ...details }), "ask");
  }

  /**
   * Listens to a table until the server ends the feed. Its frames are queued with the answers.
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
    // If a later answer has already arrived, the frame's snapshot is out of date and only its text is shown.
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
    if (this.privateHand !== this.#handShown) this.#handShown = null;
  }

  /** Drops the requests that are waiting, and any search. */
  leave() {
    this.#visit.abort();
    this.#visit = new AbortController();
    this.isPaused = false;
    this.#handShown = null;
    this.#wake();
  }

  /** @param {boolean} isPaused */
  setPaused(isPaused) {
    this.isPaused = isPaused;
    this.#wake();
    this.goOn();
    this.onChange();
  }

  /**
   * Asks for the next move of the computers, if it is their turn and nothing else is under way. The wait comes before
   * the request, so that a pause finds the game where the screen shows it.
   */
  goOn() {
    if (!this.isInGame || !this.isComputersTurn || this.isPaused || this.pending) return;
    this.#enqueue(async (left) => {
      const dwell = Math.max(this.#pace, this.snapshot ? this.dwell(this.snapshot) : 0);
      if (this.pending === 1) await this.#sleep(this.#movedAt + PACE * dwell - performance.now());
      if (!this.isPaused && this.pending === 1 && !left.aborted) return this.#exchange({ ask: "step" }, "action", left);
      this.pending -= 1;
      this.goOn();
      this.onChange();
      return { done: true };
    });
  }

  /** @param {string} line */
  #slashed(line) {
    return this.game?.needsSlash && !/^\/| /.test(line) ? `/${line}` : line;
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
   * @param {() => object} request This function builds the request when its turn comes.
   * @param {Source} source
   */
  #send(request, source, isMove = false) {
    return this.#enqueue((left) => this.#exchange(request(), source, left, isMove));
  }

  /** @param {(left: AbortSignal) => Promise<Frame>} task */
  #enqueue(task) {
    const { signal } = this.#visit;
    this.pending += 1;
    this.#wake();
    this.onChange();
    const answered = this.#queue.then(() => task(signal));
    this.#queue = answered.catch(reportError);
    return answered;
  }

  /**
   * @param {{ask?: string}} request
   * @param {Source} source
   * @param {AbortSignal} left
   * @returns {Promise<Frame>}
   */
  async #exchange(request, source, left, isMove = false) {
    const before = this.snapshot?.revision;
    const isStep = request.ask === "step";
    let shown = Promise.resolve();
    /** @param {Frame} frame */
    const show = (frame) => {
      shown = shown.then(() => this.#show(frame, source, left, isStep && frame.sight?.revision === before));
    };
    const retry = () => {
      this.isRetrying = true;
      this.onChange();
    };
    // Only a server can lose a request, and only a server has tables.
    const onRetry = isMove && this.hasTables ? retry : null;
    /** @type {Frame} */
    const last = left.aborted
      ? { done: true }
      : await exchange(this.#transport, this.#whole(request), left, show, onRetry);
    this.isRetrying = false;
    if (isMove) this.#excuseRepeat(JSON.stringify(request), last);
    await shown;
    this.pending -= 1;
    const isStuck = isStep && last.sight?.revision === before;
    if (last.sight !== undefined) this.#setSnapshot(last.sight);
    this.#answeredAt = last.sent_at ?? 0;
    this.isPaused = this.isComputersTurn && !left.aborted && (this.isPaused || isStuck || last.sight === undefined);
    this.goOn();
    this.onFrame(last, left.aborted ? "left" : source);
    return last;
  }

  /**
   * A move that is sent again after a lost answer is stale if it was played the first time. That is no refusal.
   * @param {string} move
   * @param {Frame} answer
   */
  #excuseRepeat(move, answer) {
    if (move === this.#unanswered && answer.code === "stale") Object.assign(answer, NO_REFUSAL);
    this.#unanswered = answer.sight === undefined ? move : null;
  }

  /**
   * @param {Frame} frame
   * @param {Source} source
   * @param {AbortSignal} left
   * @param {boolean} hasDwelt The frame's position has had its time on the screen.
   */
  async #show(frame, source, left, hasDwelt) {
    if (frame.sight && !left.aborted) this.#setSnapshot(frame.sight);
    this.#pace = frame.pause ?? 0;
    this.onFrame(frame, left.aborted ? "left" : source);
    // A pause, or a request that is waiting, brings the screen up to date at once.
    if (frame.sight && !hasDwelt && !this.isPaused && this.pending === 1 && !left.aborted) {
      await this.#sleep(PACE * Math.max(this.#pace, this.dwell(frame.sight)));
    }
  }

  /** @param {number} millis */
  #sleep(millis) {
    return new Promise((resolve) => {
      this.#wake = () => resolve(null);
      setTimeout(resolve, millis);
    });
  }
}
