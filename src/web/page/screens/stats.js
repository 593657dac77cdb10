// The statistics dialog shows one person's results.

import { dialog, toggleButton } from "../core/controls.js";
import { div, h, p, redraw, table } from "../core/dom.js";
import { levelName, t } from "../core/words.js";
import { GAMES } from "../games/registry.js";

/** @import {App} from "../core/app.js" */
/** @import {Duel, Result, StatsRow} from "../core/types.js" */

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
    const { name, stats = [], head_to_head: duels = [] } = shown;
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
      Object.values(GAMES).map((game) => game.stats?.(shown)),
      headToHead(duels.filter((duel) => duel.name === name)),
    );
  }

  draw(first);
  dialog(t("Statistiques", "Statistics"), content);
}
