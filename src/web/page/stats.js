// The statistics dialog.

import { dialog, h, table } from "./dom.js";
import { gameName, t } from "./words.js";

/** @import {App} from "./app.js" */
/** @import {StatsRow} from "./types.js" */

/** @param {App} app */
export async function showStats(app) {
  const { stats = [], tries = [], daily } = (await app.ask("stats")).result ?? {};
  /** @param {StatsRow} it */
  const row = (it) => {
    const against = { solo: "", people: t(", à deux", ", with people") }[it.against] ?? ` @${it.against}`;
    return [gameName(it.game) + against, it.played, it.won, it.streak, it.best_streak];
  };
  const most = Math.max(0, ...tries);
  /** @type {(count: number, at: number) => HTMLElement} */
  const bar = (count, at) =>
    h(
      "li",
      { "--share": count / most },
      h("span", {}, at === tries.length - 1 ? t("perdu", "lost") : at + 1),
      h("b", {}, count),
    );
  dialog(
    t("Statistiques", "Statistics"),
    stats.length > 0
      ? table(
          [t("Jeu", "Game"), t("Jouées", "Played"), t("Gagnées", "Won"), t("Série", "Streak"), t("Record", "Best")],
          stats.map(row),
        )
      : h("p", {}, t("Aucune partie terminée pour l'instant.", "No finished game yet.")),
    most > 0 && [
      h("h3", {}, t("SUTOM, selon le nombre d'essais", "SUTOM, by number of tries")),
      h("ul", { class: "chart" }, tries.map(bar)),
    ],
    daily &&
      h(
        "p",
        {},
        t(
          `Mot du jour : série de ${daily.streak}, record ${daily.best_streak}.`,
          `Word of the day: a streak of ${daily.streak}, best ${daily.best_streak}.`,
        ),
      ),
  );
}
