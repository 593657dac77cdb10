// Draws belote's table. The viewer sits at the bottom, and play goes round anticlockwise.

import { button } from "../../core/controls.js";
import { classes, div, h, p, redraw, span } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { auctionList, biddingBox, callName, contractName } from "./bidding.js";
import { cardFace, spokenName, suitSign } from "./cards.js";

/** @import {App} from "../../core/app.js" */
/** @import {Child} from "../../core/dom.js" */
/** @import {Game} from "../types.js" */
/** @import {BeloteSnapshot, Call, Declaration, Trick} from "./types.js" */

const PLACES = ["south", "east", "north", "west"];

/** @type {(snapshot: BeloteSnapshot, seat: number) => string} */
const placeOf = ({ board }, seat) => PLACES[(seat + 4 - (board.viewer ?? 1)) % 4];

/** @type {(card: string, look?: string, owner?: string) => HTMLElement} */
function shownCard(card, look, owner = "") {
  const label = `${owner} ${spokenName(card)}`.trim();
  const attributes = { class: classes("card", look), "data-key": `shown${card}`, role: "img", "aria-label": label };
  return h("span", attributes, cardFace(card));
}

/**
 * Returns a seat's latest words: its bid, or its declarations during the first tricks.
 * @param {BeloteSnapshot} snapshot
 * @param {number} seat
 */
function speech({ state, board }, seat) {
  const { bid } = board.seats[seat - 1];
  const pass = board.is_second_round ? t("Deux, je passe", "Pass again") : t("Passe", "Pass");
  if (state.moves.length === 0 && board.auction) return bid && callName(bid);
  if (state.moves.length === 0) return bid && (bid.kind === "pass" ? pass : t("Je prends !", "I take!"));
  const kinds = {
    run3: t("Tierce", "Run of 3"),
    run4: t("Cinquante", "Run of 4"),
    run5: t("Cent", "Run of 5"),
    four: t("Carré", "Four of a kind"),
  };
  /** @param {Declaration} it */
  const declared = (it) => {
    if (state.moves.length < 4) return kinds[it.kind];
    return it.points ? `${kinds[it.kind]} +${it.points}` : `${kinds[it.kind]} ${t("sans valeur", "void")}`;
  };
  const own = state.declarations.filter((it) => it.seat === seat && state.moves.length <= 8);
  const belote = state.belote === seat && (board.has_rebelote ? "Rebelote" : "Belote");
  return [...own.map(declared), belote].filter(Boolean).join(", ");
}

/**
 * @param {App} app
 * @param {BeloteSnapshot} snapshot
 * @param {number} seat
 */
function seatAtTable(app, snapshot, seat) {
  const { state, board, players } = snapshot;
  const { count } = board.seats[seat - 1];
  const cards = app.isHandHidden ? null : board.seats[seat - 1].cards;
  const isPlaying = state.turn === seat && state.phase === "play" && app.isOpenToPlay;
  /** @type {(card: string | undefined, at: number) => HTMLElement} */
  const held = (card, at) => {
    const face = !card
      ? span("card back")
      : !isPlaying
        ? shownCard(card, card === app.hint ? "hinted" : "")
        : button(card, cardFace(card), () => app.move(`card ${card}`), {
            class: classes("card", card === app.hint && "hinted"),
            "aria-label": spokenName(card),
            "aria-disabled": !state.legal.includes(card) && "true",
          });
    const fanned = {
      "data-key": card && `held${card}`,
      "data-rank": card && app.rankOf(card),
      "--at": at - (count - 1) / 2,
      "--column": (at % 4) - 1.5,
      "--row": Math.floor(at / 4),
    };
    return h("span", fanned, face);
  };
  const { name } = players[seat - 1];
  const words = !state.over && speech(snapshot, seat);
  const hand = Array.from({ length: count }, (_, at) => held(cards?.[at], at));
  const tags = [
    div("plate", span("name", name), state.taker === seat && state.trump && suitSign(state.trump)),
    board.dealer === seat && span("dealer", t("Donneur", "Dealer")),
    words && span("speech", words),
  ];
  const place = `seat column ${placeOf(snapshot, seat)} side${2 - (seat % 2)}`;
  const look = classes(place, state.turn === seat && "to-move", cards && "open");
  return h("div", { class: look, role: "group", "aria-label": name }, div("hand", hand), div("tags", tags));
}

/**
 * Makes the bidding buttons. While a hand is hidden on a shared screen, makes the button that reveals it instead.
 * @param {App} app
 * @param {BeloteSnapshot} snapshot
 * @param {(calls: Call[]) => Child} box The bidding box of contrée.
 */
function calls(app, { board, players }, box) {
  if (app.isHandHidden) {
    const { name } = players[Number(board.viewer) - 1];
    const label = t(`Je suis ${name} : voir ma main`, `I am ${name}: show my hand`);
    return button("reveal", label, () => app.showHand());
  }
  /** @param {Call} call */
  const choice = ({ line, kind, suit }) => {
    const label = suit
      ? [kind === "take" ? t("Prendre", "Take") : t("Atout", "Trump"), " ", suitSign(suit)]
      : t("Passer", "Pass");
    const advised = { class: line === app.hint && "hinted", "data-rank": app.rankOf(line) };
    return button(line, label, () => app.move(line), advised);
  };
  if (!app.isOpenToPlay || board.calls.length === 0) return null;
  return board.auction ? box(board.calls) : board.calls.map(choice);
}

/** @param {BeloteSnapshot} snapshot */
function beforePlay(snapshot) {
  const { state, board } = snapshot;
  const redealt = board.was_redealt && p(t("Personne ne prend : nouvelle donne.", "Nobody takes: a new deal."));
  const turned = state.turned && shownCard(state.turned, "", t("Retourne :", "Turned card:"));
  return div("turned", redealt, turned, auctionList(snapshot));
}

/**
 * @param {BeloteSnapshot} snapshot
 * @param {Trick} plays
 * @param {string} look
 * @param {string} label
 */
function trick(snapshot, plays, look, label) {
  const cards = plays.map(({ seat, card, holds }, at) => {
    const cardLook = classes(placeOf(snapshot, seat), holds && "holds", at === plays.length - 1 && "fresh");
    return shownCard(card, cardLook, snapshot.players[seat - 1].name);
  });
  return h("div", { class: look, role: "group", "aria-label": label }, cards);
}

/** @type {Game<BeloteSnapshot>["board"]} */
export function beloteBoard(app) {
  const element = h("div", { class: "felt", onkeydown });
  let drawn = "";
  /** On a shared screen, the table stays where it is while a computer plays. */
  let turned = { match: "", viewer: /** @type {number | null} */ (null) };
  /** The value that the bidding box shows. It holds until the position or the hint changes. */
  let picked = { when: "", value: /** @type {string | null} */ (null) };

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const choices = [...element.querySelectorAll("button")].filter((choice) => !choice.ariaDisabled);
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) choices.at((choices.findIndex((choice) => choice === event.target) + step) % choices.length)?.focus();
  }

  /** @param {BeloteSnapshot} given */
  function draw(given) {
    turned = {
      match: given.match,
      viewer: given.board.viewer ?? (given.is_shared && given.match === turned.match ? turned.viewer : null),
    };
    const snapshot = { ...given, board: { ...given.board, viewer: turned.viewer } };
    const { state, board } = snapshot;
    const when = JSON.stringify([given.match, given.round, state.hand, state.bids, app.hint, app.advice]);
    const value = picked.when === when ? picked.value : null;
    /** @param {string} value */
    const pick = (value) => {
      picked = { when, value };
      draw(given);
    };
    const now = JSON.stringify([snapshot, app.hint, app.advice, app.isHandHidden, value]);
    if (now === drawn) return;
    drawn = now;
    const middle =
      state.phase !== "play"
        ? beforePlay(snapshot)
        : board.trick && trick(snapshot, board.trick, "trick", t("Sur la table", "On the table"));
    const lastLabel = t("Dernier pli", "Last trick");
    const last = !state.over && board.last_trick && trick(snapshot, board.last_trick, "trick small", lastLabel);
    redraw(
      element,
      state.trump && div("trump corner", contractName(snapshot) ?? t("Atout", "Trump"), suitSign(state.trump)),
      last && div("last corner", h("span", { "aria-hidden": "true" }, lastLabel), last),
      div("middle", middle),
      div(
        "calls row",
        calls(app, snapshot, (calls) => biddingBox(app, calls, value, pick)),
      ),
      [1, 2, 3, 4].map((seat) => seatAtTable(app, snapshot, seat)),
    );
  }

  return { element, dwell: ({ board }) => (board.trick?.length === 4 ? 1300 : 650), draw };
}
