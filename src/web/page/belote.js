// Belote's table. The viewer sits at the bottom, and play goes round anticlockwise.

import { cardFace, cardName, spokenName, suitName } from "./cards.js";
import { button, classes, h, redraw, table } from "./dom.js";
import { t } from "./words.js";

/** @import {App} from "./app.js" */
/** @import {Board, Call, Sights, Trick} from "./types.js" */
/** @typedef {Sights["belote"]} Sight */

const PLACES = ["south", "east", "north", "west"];

/** @type {(sight: Sight, seat: number) => string} */
const placeOf = ({ board }, seat) => PLACES[(seat + 4 - (board.viewer ?? 1)) % 4];

/** @param {string} suit */
const suitSign = (suit) =>
  h("span", { class: classes("suit", "♥♦".includes(suit) && "red"), role: "img", "aria-label": suitName(suit) }, suit);

/** @type {(card: string, look?: string, owner?: string) => HTMLElement} */
const shownCard = (card, look, owner = "") =>
  h(
    "span",
    { class: classes("card", look), role: "img", "aria-label": `${owner} ${spokenName(card)}`.trim() },
    cardFace(card),
  );

/**
 * What a seat has last said: its bid, or its announcements during the first tricks.
 * @param {Sight} sight
 * @param {number} seat
 */
function speech({ state, board }, seat) {
  const { bid } = board.seats[seat - 1];
  if (state.moves.length === 0) return bid && (bid.kind === "pass" ? t("Passe", "Pass") : t("Je prends !", "I take!"));
  const kinds = {
    run3: t("Tierce", "Run of 3"),
    run4: t("Cinquante", "Run of 4"),
    run5: t("Cent", "Run of 5"),
    four: t("Carré", "Four of a kind"),
  };
  const declarations = state.moves.length <= 8 ? state.declarations : [];
  const own = declarations.filter((it) => it.seat === seat && (it.cards || state.moves.length <= 4));
  return [...own.map((it) => it.cards?.map(cardName).join(" ") ?? kinds[it.kind]), state.belote === seat && "Belote"]
    .filter(Boolean)
    .join(", ");
}

/**
 * @param {App} app
 * @param {Sight} sight
 * @param {number} seat
 */
function seatAtTable(app, sight, seat) {
  const { state, board, players } = sight;
  const { count, cards } = board.seats[seat - 1];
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
    return h("span", { "--at": at - (count - 1) / 2 }, face);
  };
  const { name } = players[seat - 1];
  const words = !state.over && speech(sight, seat);
  return h(
    "div",
    {
      class: classes(
        "seat",
        placeOf(sight, seat),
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
      { class: "plate" },
      h("span", { class: "name" }, name),
      state.taker === seat && state.trump && suitSign(state.trump),
      words && h("span", { class: "speech" }, words),
    ),
  );
}

/**
 * The turned card, and the buttons that settle the trump.
 * @param {App} app
 * @param {Sight} sight
 */
function bidding(app, { state, board }) {
  /** @param {Call} call */
  const choice = ({ line, kind, suit }) => {
    const label = suit
      ? [kind === "take" ? t("Prendre", "Take") : t("Atout", "Trump"), " ", suitSign(suit)]
      : t("Passer", "Pass");
    return button(line, label, () => app.move(line), { class: line === app.hint && "hinted" });
  };
  return h(
    "div",
    { class: "bidding" },
    state.turned && shownCard(state.turned, "", t("Retourne :", "Turned card:")),
    app.isOpenToPlay && h("div", { class: "row" }, board.calls.map(choice)),
  );
}

/**
 * @param {Sight} sight
 * @param {Trick} plays
 * @param {string} look
 * @param {string} label
 */
function trick(sight, plays, look, label) {
  const cards = plays.map(({ seat, card, holds }, at) =>
    shownCard(
      card,
      classes(placeOf(sight, seat), holds && "holds", at === plays.length - 1 && "fresh"),
      sight.players[seat - 1].name,
    ),
  );
  return h("div", { class: look, role: "group", "aria-label": label }, cards);
}

/** @param {[label: string, figures: number[]][]} sheet */
function scoreSheet(sheet) {
  const rows = sheet.map(([label, figures]) => [label, ...figures]);
  return h("div", { class: "score-sheet note" }, table(["", t("Équipe 1", "Team 1"), t("Équipe 2", "Team 2")], rows));
}

/**
 * @param {App} app
 * @returns {Board<Sight>}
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
    draw(sight) {
      const { state, board } = sight;
      const now = JSON.stringify([sight, app.hint]);
      if (now === drawn) return;
      drawn = now;
      const middle =
        state.phase !== "play"
          ? bidding(app, sight)
          : board.trick && trick(sight, board.trick, "trick", t("Sur la table", "On the table"));
      const lastLabel = t("Dernier pli", "Last trick");
      const last =
        board.last_trick &&
        !state.over &&
        h(
          "div",
          { class: "corner last" },
          h("span", { "aria-hidden": "true" }, lastLabel),
          trick(sight, board.last_trick, "trick small", lastLabel),
        );
      redraw(
        element,
        state.trump && h("div", { class: "corner trump" }, t("Atout", "Trump"), suitSign(state.trump)),
        last,
        h("div", { class: "middle" }, middle),
        [1, 2, 3, 4].map((seat) => seatAtTable(app, sight, seat)),
        board.sheet && scoreSheet(board.sheet),
      );
    },
  };
}
