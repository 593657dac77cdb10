// Builds belote's parts of the panel and of the coach's note.

import { button, toggleButton } from "../../core/controls.js";
import { h, p, table } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { cardName } from "./cards.js";

/** @import {App} from "../../core/app.js" */
/** @import {Child} from "../../core/dom.js" */
/** @import {Game} from "../types.js" */
/** @import {BeloteSnapshot, CardReport} from "./types.js" */

/** @param {BeloteSnapshot} snapshot */
function finale({ state: { match_winner: winner }, players, is_practice: isPractice }) {
  if (!winner || isPractice) return undefined;
  const [one, other] = [players[winner - 1].name, players[winner + 1].name];
  return t(`${one} et ${other} gagnent le match !`, `${one} and ${other} win the match!`);
}

/** @type {(app: App, snapshot: BeloteSnapshot) => Child} */
function byCardButton(app, { review, round, state }) {
  if (!review) return null;
  const otherPace = review.is_by_card
    ? `review ${round}; goto ${Math.floor(review.step / 4)}`
    : `review ${round} cards; goto ${state.moves.length}`;
  return toggleButton("by-card", t("Carte par carte", "Card by card"), review.is_by_card, () => app.command(otherPace));
}

/** @type {Game<BeloteSnapshot>["panel"]} */
export function belotePanel(app, snapshot) {
  const { state, board, review } = snapshot;
  const teams = t(["Équipe 1", "Équipe 2"], ["Team 1", "Team 2"]);
  const rows = board.sheet?.map(([label, figures]) => [label, ...figures]);
  const held = t(`En litige, pour la prochaine donne : ${state.held}`, `In litige, for the next deal: ${state.held}`);
  const sameDeal = t("Même donne, pour s'entraîner", "Same deal, for practice");
  return {
    nextRoundLabel: t("Donne suivante", "Next deal"),
    finale: finale(snapshot),
    sideNames: teams,
    scoreUnit: () => (board.target ? `/${board.target}` : "points"),
    lacksResign: Boolean(snapshot.table),
    hasHiddenHands: true,
    autoplayDelay: review?.is_by_card === false ? 1800 : undefined,
    buttons: {
      sequel: !snapshot.table && button("again same", sameDeal, () => app.act("again practice")),
      review: byCardButton(app, snapshot),
    },
    scoreSheet: rows && [table(["", ...teams], rows), state.held > 0 && p(held)],
    notes: board.notes,
  };
}

/**
 * @param {CardReport[]} cards
 * @param {BeloteSnapshot} snapshot
 */
export function cardTable(cards, { players }) {
  /** @type {(cost: number, better: string | null) => string} */
  const loss = (cost, better) => (cost && better ? `−${cost} (${cardName(better)})` : "0");
  const isOneSeat = cards.every((it) => it.seat === cards[0].seat);
  /** @param {CardReport} it */
  const row = (it) => [
    [`${it.trick}. ${cardName(it.move)}`, !isOneSeat && h("small", {}, ` ${players[it.seat - 1].name}`)],
    loss(it.fair_cost, it.fair_better),
    loss(it.cost, it.better),
  ];
  const listed = cards.filter((it) => isOneSeat || it.cost + it.fair_cost > 0);
  const heads = [t("Pli", "Trick"), t("De sa place", "From that seat"), t("Cartes sur table", "All hands open")];
  return listed.length > 0 && table(heads, listed.map(row));
}

/** @param {Record<string, number>} values */
export function valueTable(values) {
  const rows = Object.entries(values).map(([card, points]) => [cardName(card), points]);
  return table([t("Carte", "Card"), "Points"], rows);
}
