// The statistics dialog shows one person's results.

import { dialog, toggleButton } from "../core/controls.js";
import { div, h, p, redraw, table } from "../core/dom.js";
import { levelName, t } from "../core/words.js";
import { GAMES } from "../games/registry.js";
import { chart } from "./chart.js";

/** @import {App} from "../core/app.js" */
/** @import {Duel, Rating, Result, StatsRow} from "../core/types.js" */

/** @param {StatsRow[]} stats */
function results(stats) {
  if (stats.length === 0) return p(t("Aucune partie terminée pour l'instant.", "No finished game yet."));
  const hasMatches = stats.some((it) => it.matches > 0);
  /** @param {StatsRow} it */
  const row = (it) => {
    const against =
      { solo: "", people: t(", à deux", ", with people"), program: t(", contre un programme", ", against a program") }[
        it.against
      ] ?? `, ${t("niveau", "level")} ${levelName(it.against)}`;
    const matches = hasMatches ? [it.matches ? `${it.matches_won}/${it.matches}` : "—"] : [];
    return [GAMES[it.game].name() + against, it.played, it.won, it.streak, it.best_streak, ...matches];
  };
  const heads = t(["Jeu", "Jouées", "Gagnées", "Série", "Record"], ["Game", "Played", "Won", "Streak", "Best"]);
  return table(hasMatches ? [...heads, t("Matchs gagnés", "Matches won")] : heads, stats.map(row));
}

/** @param {Rating} rating */
function ratingCourse({ game, rating, deviation, rounds, level, course: curve }) {
  const hundreds = curve.map((value) => Math.floor(value / 100));
  /** @type {[number, number]} */
  const scale = [100 * Math.min(...hundreds), 100 * Math.max(...hundreds) + 100];
  const near = t(`proche du niveau ${levelName(level)}`, `near level ${levelName(level)}`);
  return [
    h("p", { class: "rating" }, `${GAMES[game].name()} · `, h("strong", {}, rating), ` ± ${2 * deviation}, ${near}`),
    rounds > 1 && chart({ curve, first: 1, scale, spell: String, isFilledFromMiddle: false }),
  ];
}

/** @param {Duel[]} duels */
function headToHead(duels) {
  if (duels.length === 0) return null;
  const heads = t(["Contre", "Gagnées", "Perdues", "Nulles"], ["Against", "Won", "Lost", "Drawn"]);
  const rows = duels.map((it) => [`${it.opponent} · ${GAMES[it.game].name()}`, it.won, it.lost, it.drawn]);
  return [h("h3", {}, t("Face-à-face", "Head-to-head")), table(heads, rows)];
}

/** @param {App} app */
export async function showStats(app) {
  const content = div("stats");
  const { result: first } = await app.ask("stats");
  // If the request failed, the toast already shows why.
  if (!first) return;
  /** The owner comes first, with or without a name. */
  const people = [...new Set([first.name ?? null, ...(first.people ?? [])])];

  /** @param {Result} shown */
  function draw(shown) {
    const { name, stats = [], ratings = [], head_to_head: duels = [] } = shown;
    /** @param {string | null} other */
    const choose = async (other) => {
      const { result } = await app.ask("stats", { name: other });
      if (result) draw(result);
    };
    const tabs = people.map((it) => toggleButton(it ?? "", it ?? t("Vous", "You"), it === name, () => choose(it)));
    redraw(
      content,
      tabs.length > 1 ? div("row", tabs) : name && h("h3", {}, name),
      results(stats),
      ratings.length > 0 && [h("h3", {}, t("Classement", "Rating")), ...ratings.map(ratingCourse)],
      Object.values(GAMES).map((game) => game.stats?.(shown)),
      headToHead(duels.filter((duel) => duel.name === name)),
    );
  }

  draw(first);
  dialog(t("Statistiques", "Statistics"), content);
}
