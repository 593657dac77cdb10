// Builds SUTOM's parts of the panel, of the coach's note, of a race's roster and of the statistics.

import { button } from "../../core/controls.js";
import { h, p, table } from "../../core/dom.js";
import { recall } from "../../core/storage.js";
import { decimal, quoted, t, typedName } from "../../core/words.js";

/** @import {App} from "../../core/app.js" */
/** @import {Child} from "../../core/dom.js" */
/** @import {Result} from "../../core/types.js" */
/** @import {Game} from "../types.js" */
/** @import {GuessReport, SutomSnapshot, SutomState} from "./types.js" */

/** @type {(snapshot: SutomSnapshot, today: string) => boolean} */
export const isPastDay = ({ board }, today) => board.date !== null && board.date < today;

/**
 * Makes a button that opens the word of the day, under the name that the person last gave.
 * @type {(app: App, label: string, isMain: boolean) => HTMLElement}
 */
export function dailyButton(app, label, isMain) {
  const play = () => {
    const name = recall("name");
    app.start(`play sutom daily${name ? ` players=${quoted(typedName(name))}` : ""}`);
  };
  return button("daily", label, play, { class: isMain && "main" });
}

/** @param {SutomState} state */
function title({ day, series, words, over, total }) {
  if (day) return `${t("mot du jour n°", "word of the day no.")} ${day}`;
  if (!series) return undefined;
  const number = `${words + Number(!over)}/${series}`;
  return t(`mot ${number} · essais au total : ${total}`, `word ${number} · tries in all: ${total}`);
}

/** @param {SutomState} state */
function finale({ over, words, series, total, scores: [found] }) {
  if (!over || words !== series) return undefined;
  return t(
    `Série terminée : ${found} sur ${series}, en ${total} essais.`,
    `Series over: ${found} of ${series}, in ${total} tries.`,
  );
}

/** @type {Game<SutomSnapshot>["panel"]} */
export const sutomPanel = (app, snapshot) => ({
  nextRoundLabel: t("Mot suivant", "Next word"),
  title: title(snapshot.state),
  finale: finale(snapshot.state),
  scoreUnit: () => t("mots trouvés", "words found"),
  lacksUndo: !snapshot.board.is_assist,
  isOpenToGuests: !snapshot.board.is_assist,
  buttons: {
    lead:
      isPastDay(snapshot, app.today) &&
      !snapshot.study &&
      dailyButton(app, t("Le mot d'aujourd'hui", "Today's word"), true),
    coach: button("words", t("Mots possibles", "Words that fit"), () => app.command("words")),
  },
});

/** @param {GuessReport[]} guesses */
export function guessTable(guesses) {
  /** @param {GuessReport} it */
  const row = (it) => [
    `${it.move} ${decimal(it.expected)}`,
    `${it.before} → ${it.after}`,
    `${it.best} ${decimal(it.best_expected)}`,
    decimal(it.luck),
  ];
  const heads = [t("Essai", "Guess"), t("Mots", "Words"), t("Meilleur", "Best"), t("Chance", "Luck")];
  const legend = t(
    "Après votre mot et après le meilleur : les essais qu'il faut en moyenne à partir de là. Mots : ceux qui restaient possibles, avant et après. Chance : les essais que les couleurs vous ont épargnés.",
    "After your word and after the best: the tries that it takes on average from there. Words: those that still fitted, before and after. Luck: the tries that the colours have saved you.",
  );
  return [table(heads, guesses.map(row)), p(h("small", {}, legend))];
}

/** @param {Result} result */
export function wordList({ words, common }) {
  /** @type {(title: string, listed: string[]) => Child} */
  const section = (title, listed) =>
    listed.length > 0 && [
      h("strong", {}, `${title} (${listed.length})`),
      h("p", { class: "words", tabindex: 0, role: "group", "aria-label": title }, listed.join(" ")),
    ];
  if (!words?.length) return null;
  return [
    section(t("Mots courants possibles", "Common words that fit"), words.slice(0, common)),
    section(t("Mots plus rares", "Rarer words"), words.slice(common)),
  ];
}

/** @param {string[]} marks */
export function raceColours(marks) {
  const placed = marks.map((row) => row.replace(/[^R]/g, "").length).join(", ");
  const label = t(`Lettres bien placées à chaque essai : ${placed}`, `Letters in place at each try: ${placed}`);
  const rows = marks.map((row) => h("span", {}, ...[...row].map((mark) => h("i", { class: mark }))));
  return rows.length > 0 && h("span", { class: "colours", role: "img", "aria-label": label }, rows);
}

/** @param {Result} result */
export function sutomStats({ tries = [], daily }) {
  const most = Math.max(0, ...tries);
  const bars = tries.map((count, at) => {
    const label = at === tries.length - 1 ? t("perdu", "lost") : at + 1;
    return h("li", { "--share": count / most }, h("span", {}, label), h("b", {}, count));
  });
  const heading = h("h3", {}, t("SUTOM, selon le nombre d'essais", "SUTOM, by number of tries"));
  const streak =
    daily &&
    t(
      `Mot du jour : série de ${daily.streak}, record ${daily.best_streak}.`,
      `Word of the day: a streak of ${daily.streak}, best ${daily.best_streak}.`,
    );
  return [most > 0 && [heading, h("ul", { class: "chart" }, bars)], streak && p(streak)];
}
