// Belote's table. The viewer sits at the bottom, and play goes round anticlockwise.

import { cardFace, spokenName, suitName } from "./cards.js";
import { button, classes, h, redraw, table } from "./dom.js";
import { t } from "./words.js";

/** @import {App} from "./app.js" */
/** @import {Board, Call, Declaration, Snapshots, Trick} from "./types.js" */
/** @typedef {Snapshots["belote"]} Snapshot */

const PLACES = ["south", "east", "north", "west"];

/** @type {(snapshot: Snapshot, seat: number) => string} */
const placeOf = ({ board }, seat) => PLACES[(seat + 4 - (board.viewer ?? 1)) % 4];

/** @param {string} suit */
const suitSign = (suit) =>
  h("span", { class: classes("suit", "♥♦".includes(suit) && "red"), role: "img", "aria-label": suitName(suit) }, suit);

/** @type {(card: string, look?: string, owner?: string) => HTMLElement} */
const shownCard = (card, look, owner = "") =>
  h(
    "span",
    {
      class: classes("card", look),
      "data-key": `shown${card}`,
      role: "img",
      "aria-label": `${owner} ${spokenName(card)}`.trim(),
    },
    cardFace(card),
  );

/**
 * What a seat has last said: its bid, or its announcements during the first tricks.
 * @param {Snapshot} snapshot
 * @param {number} seat
 */
function speech({ state, board }, seat) {
  const { bid } = board.seats[seat - 1];
  const pass = board.is_second_round ? t("Deux, je passe", "Pass again") : t("Passe", "Pass");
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
 * @param {Snapshot} snapshot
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
      ? h("span", { class: "card back" })
      : !isPlaying
        ? shownCard(card, card === app.hint ? "hinted" : "")
        : button(card, cardFace(card), () => app.move(`card ${card}`), {
            class: classes("card", card === app.hint && "hinted"),
            "aria-label": spokenName(card),
            "aria-disabled": !state.legal.includes(card) && "true",
          });
    return h(
      "span",
      {
        "data-key": card && `held${card}`,
        "data-rank": (card && app.rankOf(card)) || null,
        "--at": at - (count - 1) / 2,
      },
      face,
    );
  };
  const { name } = players[seat - 1];
  const words = !state.over && speech(snapshot, seat);
  return h(
    "div",
    {
      class: classes(
        "seat",
        placeOf(snapshot, seat),
        `side${2 - (seat % 2)}`,
        state.turn === seat && "to-move",
        cards && "open",
      ),
      role: "group",
      "aria-label": name,
    },
    h(
      "div",
      { class: "hand" },
      Array.from({ length: count }, (_, at) => held(cards?.[at], at)),
    ),
    h(
      "div",
      { class: "tags" },
      h(
        "div",
        { class: "plate" },
        h("span", { class: "name" }, name),
        state.taker === seat && state.trump && suitSign(state.trump),
      ),
      board.dealer === seat && h("span", { class: "dealer" }, t("Donneur", "Dealer")),
      words && h("span", { class: "speech" }, words),
    ),
  );
}

/**
 * The buttons that settle the trump, or the one by which a hand's owner says that they have the screen.
 * @param {App} app
 * @param {Snapshot} snapshot
 */
function calls(app, { board, players }) {
  if (app.isHandHidden) {
    const { name } = players[Number(board.viewer) - 1];
    const label = t(`Je suis ${name} : voir ma main`, `I am ${name}: show my hand`);
    return h(
      "div",
      { class: "calls row" },
      button("reveal", label, () => app.showHand()),
    );
  }
  /** @param {Call} call */
  const choice = ({ line, kind, suit }) => {
    const label = suit
      ? [kind === "take" ? t("Prendre", "Take") : t("Atout", "Trump"), " ", suitSign(suit)]
      : t("Passer", "Pass");
    return button(line, label, () => app.move(line), {
      class: line === app.hint && "hinted",
      "data-rank": app.rankOf(line) || null,
    });
  };
  return h("div", { class: "calls row" }, app.isOpenToPlay && board.calls.map(choice));
}

/** @param {Snapshot} snapshot */
function turnedCard({ state, board }) {
  return h(
    "div",
    { class: "turned" },
    board.was_redealt && h("p", {}, t("Personne ne prend : nouvelle donne.", "Nobody takes: a new deal.")),
    state.turned && shownCard(state.turned, "", t("Retourne :", "Turned card:")),
  );
}

/**
 * @param {Snapshot} snapshot
 * @param {Trick} plays
 * @param {string} look
 * @param {string} label
 */
function trick(snapshot, plays, look, label) {
  const cards = plays.map(({ seat, card, holds }, at) =>
    shownCard(
      card,
      classes(placeOf(snapshot, seat), holds && "holds", at === plays.length - 1 && "fresh"),
      snapshot.players[seat - 1].name,
    ),
  );
  return h("div", { class: look, role: "group", "aria-label": label }, cards);
}

/**
 * How the points of a finished deal come about.
 * @param {Snapshot} snapshot
 */
export function scoreSheet({ state, board }) {
  const rows = board.sheet?.map(([label, figures]) => [label, ...figures]);
  const held = t(`En litige, pour la prochaine donne : ${state.held}`, `In litige, for the next deal: ${state.held}`);
  return (
    rows && [table(["", t("Équipe 1", "Team 1"), t("Équipe 2", "Team 2")], rows), state.held > 0 && h("p", {}, held)]
  );
}

/** @param {Snapshot} snapshot */
export function beloteNotes({ board }) {
  return board.notes.map((words) => h("li", {}, words));
}

/**
 * @param {App} app
 * @returns {Board<Snapshot>}
 */
export function beloteBoard(app) {
  const element = h("div", { class: "felt", onkeydown });
  let drawn = "";

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const choices = [...element.querySelectorAll("button")].filter((choice) => !choice.ariaDisabled);
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) choices.at((choices.findIndex((choice) => choice === event.target) + step) % choices.length)?.focus();
  }

  return {
    element,
    dwell: ({ board }) => (board.trick?.length === 4 ? 1300 : 650),
    draw(snapshot) {
      const { state, board } = snapshot;
      const now = JSON.stringify([snapshot, app.hint, app.advice, app.isHandHidden]);
      if (now === drawn) return;
      drawn = now;
      const middle =
        state.phase !== "play"
          ? turnedCard(snapshot)
          : board.trick && trick(snapshot, board.trick, "trick", t("Sur la table", "On the table"));
      const lastLabel = t("Dernier pli", "Last trick");
      const last =
        board.last_trick &&
        !state.over &&
        h(
          "div",
          { class: "last corner" },
          h("span", { "aria-hidden": "true" }, lastLabel),
          trick(snapshot, board.last_trick, "trick small", lastLabel),
        );
      redraw(
        element,
        state.trump && h("div", { class: "trump corner" }, t("Atout", "Trump"), suitSign(state.trump)),
        last,
        h("div", { class: "middle" }, middle),
        calls(app, snapshot),
        [1, 2, 3, 4].map((seat) => seatAtTable(app, snapshot, seat)),
      );
    },
  };
}
