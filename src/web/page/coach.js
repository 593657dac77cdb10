// The coach's note: a hint or a solution in the shell's own words, and an analysis as a table.

import { cardName } from "./cards.js";
import { button, h, redraw, table } from "./dom.js";
import { decimal, paragraphs, plain, t } from "./words.js";

/** @import {App} from "./app.js" */
/** @import {CardReport, Frame, GuessReport, Mistake, Sight} from "./types.js" */

/**
 * @param {App} app
 * @param {Sight} sight
 * @param {Frame} frame
 */
function content(app, sight, frame) {
  const { mistakes, cards, guesses, values } = frame.result ?? {};
  const said = paragraphs(frame).map((words) => plain(words, sight));
  /** @type {(step: number, label: string) => HTMLElement} */
  const visit = (step, label) =>
    button(`visit${label}`, label, () => app.command(`review ${sight.round}; goto ${step}`), { class: "link" });
  /** @param {number} seat */
  const name = (seat) => sight.players[seat - 1].name;

  if (mistakes?.length) {
    const fault = { missed_win: t("gain manqué", "win missed"), allowed_win: t("gain offert", "win allowed") };
    /** @param {Mistake} it */
    const row = (it) => [
      visit(it.number, `${it.number}. ${it.move}`),
      name(it.seat),
      it.rescued ? fault[it.kind] : t("coup perdant", "losing move"),
      it.rescued ? it.better : `${it.better} ?`,
    ];
    return table(
      [t("Coup", "Move"), t("Joueur", "Player"), t("Erreur", "Mistake"), t("Mieux", "Better")],
      mistakes.map(row),
    );
  }
  if (cards) {
    /** @param {CardReport} it */
    const row = (it) => [
      visit(it.trick, `${it.trick}. ${cardName(it.move)}`),
      name(it.seat),
      it.cost,
      it.better && cardName(it.better),
    ];
    const listed = cards.filter((it) => cards.length <= 8 || it.cost > 0);
    return [
      h("p", {}, said[0]),
      table([t("Pli", "Trick"), t("Joueur", "Player"), t("Coût", "Cost"), t("Mieux", "Better")], listed.map(row)),
      h("p", {}, said.at(-1)),
    ];
  }
  if (guesses) {
    /** @type {(it: GuessReport, index: number) => import("./dom.js").Child[]} */
    const row = (it, index) => [
      [visit(index + 1, it.move), ` ${decimal(it.expected)}`],
      `${it.before} → ${it.after}`,
      `${it.best} ${decimal(it.best_expected)}`,
      decimal(it.luck),
    ];
    return [
      table([t("Essai", "Guess"), t("Mots", "Words"), t("Meilleur", "Best"), t("Chance", "Luck")], guesses.map(row)),
      said.map((words) => h("p", {}, words)),
    ];
  }
  if (values) {
    const rows = Object.entries(values).map(([card, points]) => [cardName(card), String(points)]);
    return [h("p", {}, said[0]), table([t("Carte", "Card"), "Points"], rows)];
  }
  return said.map((words) => h("p", {}, words));
}

/** @param {App} app */
export function coachBox(app) {
  const element = h("div", { class: "coach note", role: "status" });
  /** The match and the round that an analysis on show is about. */
  let analysed = "";
  return {
    element,
    /**
     * An analysis stays while its round is reviewed; anything else goes when the position changes.
     * @param {Frame} frame
     * @param {boolean} hasMoved
     */
    hear(frame, hasMoved) {
      const round = `${app.sight?.match} ${app.sight?.round} ${app.sight?.is_practice}`;
      if (["hint", "solve", "analyse"].includes(frame.command ?? "") && frame.result && app.sight) {
        analysed = frame.command === "analyse" ? round : "";
        app.hint = frame.result.move ?? frame.result.line?.[0] ?? null;
        redraw(element, content(app, app.sight, frame));
        element.scrollIntoView({ block: "nearest" });
      } else if (hasMoved && !(analysed === round && app.sight?.review)) {
        redraw(element);
      }
    },
  };
}
