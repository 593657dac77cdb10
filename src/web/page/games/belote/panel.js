// Builds belote's parts of the panel and of the coach's note.

import { button, toggleButton } from "../../core/controls.js";
import { h, p, table } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { auctionList } from "./bidding.js";
import { cardName, moveName } from "./cards.js";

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
    autoplayDelay: review?.is_by_card === false ? 1800 : undefined,
    buttons: {
      sequel: !snapshot.table && button("again same", sameDeal, () => app.act("again practice")),
      review: byCardButton(app, snapshot),
    },
    scoreSheet: rows ? [table(["", ...teams], rows), state.held > 0 && p(held)] : state.trump && auctionList(snapshot),
    notes: board.notes,
  };
}

/**
 * Lists what each bid and card has cost, down to the totals.
 * @param {CardReport[]} moves
 * @param {BeloteSnapshot} snapshot
 */
export function costTable(moves, { players }) {
  const loss = (/** @type {number} */ cost) => (cost ? `−${cost}` : "0");
  /** @type {(cost: number, better: string | null) => string} */
  const cell = (cost, better) => (cost && better ? `${loss(cost)} (${moveName(better)})` : loss(cost));
  const isOneSeat = moves.every((it) => it.seat === moves[0].seat);
  /** @param {CardReport} it */
  const row = (it) => [
    [it.trick && `${it.trick}. `, moveName(it.move), !isOneSeat && h("small", {}, ` ${players[it.seat - 1].name}`)],
    cell(it.fair_cost, it.fair_better),
    it.trick && cell(it.cost, it.better),
  ];
  const total = (/** @type {"cost" | "fair_cost"} */ key) => loss(moves.reduce((sum, it) => sum + it[key], 0));
  const listed = moves.filter((it) => (isOneSeat && it.trick) || it.cost + it.fair_cost > 0);
  const heads = [t("Coup", "Move"), t("De sa place", "From that seat"), t("Cartes sur table", "All hands open")];
  const legend = t(
    "De sa place : les points perdus en moyenne, vu ce que le joueur savait. Cartes sur table : ceux perdus dans cette donne-ci. Entre parenthèses, le meilleur coup. Un point perdu va aux adversaires : la courbe bouge du double.",
    "From that seat: the points lost on average, given what the player knew. All hands open: those lost in this very deal. The better move is in brackets. A lost point goes to the opponents, so the curve moves twice as far.",
  );
  const rows = [...listed.map(row), ["Total", total("fair_cost"), total("cost")]];
  return listed.length > 0 && [table(heads, rows), p(h("small", {}, legend))];
}

/** @param {Record<string, number>} values */
export function valueTable(values) {
  const rows = Object.entries(values).map(([card, points]) => [cardName(card), points]);
  return table([t("Carte", "Card"), "Points"], rows);
}
