// The statistics dialog.

import { button, dialog, h, redraw, table } from "./dom.js";
import { gameName, levelName, t } from "./words.js";

/** @import {App} from "./app.js" */
/** @import {Duel, Result, StatsRow} from "./types.js" */

/** @param {StatsRow[]} stats */
function results(stats) {
  if (stats.length === 0) return h("p", {}, t("Aucune partie terminée pour l'instant.", "No finished game yet."));
  /** @param {StatsRow} it */
  const row = (it) => {
    const against =
      { solo: "", people: t(", à deux", ", with people"), program: t(", contre un programme", ", against a program") }[
        it.against
      ] ?? `, ${t("niveau", "level")} ${levelName(it.against)}`;
    return [gameName(it.game) + against, it.played, it.won, it.streak, it.best_streak];
  };
  return table(
    [t("Jeu", "Game"), t("Jouées", "Played"), t("Gagnées", "Won"), t("Série", "Streak"), t("Record", "Best")],
    stats.map(row),
  );
}

/** @param {number[]} tries */
function chart(tries) {
  const most = Math.max(0, ...tries);
  /** @type {(count: number, at: number) => HTMLElement} */
  const bar = (count, at) =>
    h(
      "li",
      { "--share": count / most },
      h("span", {}, at === tries.length - 1 ? t("perdu", "lost") : at + 1),
      h("b", {}, count),
    );
  return (
    most > 0 && [
      h("h3", {}, t("SUTOM, selon le nombre d'essais", "SUTOM, by number of tries")),
      h("ul", { class: "chart" }, tries.map(bar)),
    ]
  );
}

/** @param {Duel[]} duels */
function headToHead(duels) {
  const rows = duels.map((it) => [`${it.opponent} · ${gameName(it.game)}`, it.won, it.lost, it.drawn]);
  return (
    rows.length > 0 && [
      h("h3", {}, t("Face-à-face", "Head-to-head")),
      table([t("Contre", "Against"), t("Gagnées", "Won"), t("Perdues", "Lost"), t("Nulles", "Drawn")], rows),
    ]
  );
}

/** @param {App} app */
export async function showStats(app) {
  const content = h("div", { class: "stats" });
  const { result: first } = await app.ask("stats");
  // The cause is on the screen already.
  if (!first) return;
  const people = [...new Set([first.name ?? [], first.people ?? []].flat())];

  /** @param {Result} result */
  function draw({ name, stats = [], tries = [], daily, head_to_head: duels = [] }) {
    /** @param {string} other */
    const choose = async (other) => {
      const { result } = await app.ask("stats", { name: other });
      if (result) draw(result);
    };
    const tabs = people.map((it) => button(it, it, () => choose(it), { "aria-pressed": String(it === name) }));
    const streak =
      daily &&
      t(
        `Mot du jour : série de ${daily.streak}, record ${daily.best_streak}.`,
        `Word of the day: a streak of ${daily.streak}, best ${daily.best_streak}.`,
      );
    redraw(
      content,
      tabs.length > 1 ? h("div", { class: "row" }, tabs) : name && h("h3", {}, name),
      results(stats),
      chart(tries),
      streak && h("p", {}, streak),
      headToHead(duels.filter((duel) => duel.name === name)),
    );
  }

  draw(first);
  dialog(t("Statistiques", "Statistics"), content);
}
