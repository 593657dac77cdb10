// The page's two languages. It speaks whichever the shell does.

/** @import {Frame, GameName, Measure, Snapshot} from "./types.js" */

/**
 * @template T
 * @param {T} french
 * @param {T} english
 */
export function t(french, english) {
  return document.documentElement.lang === "en" ? english : french;
}

/** @param {GameName} game */
export function gameName(game) {
  return { morpion: "Morpion", gomoku: t("Cinq en ligne", "Five in a row"), sutom: "SUTOM", belote: "Belote" }[game];
}

/** @param {string} level */
export function levelName(level) {
  const names = {
    random: t("au hasard", "random"),
    easy: t("facile", "easy"),
    medium: t("moyen", "medium"),
    hard: t("fort", "hard"),
  };
  return Reflect.get(names, level) ?? level;
}

/**
 * The shell's prose, with the page's names in place of those that are typed at its prompt.
 * @param {string} words
 * @param {Snapshot | null} snapshot
 */
export function plain(words, snapshot) {
  /** @type {(typed: string, level: string) => string} */
  const name = (typed, level) =>
    snapshot?.players.find((player) => player.typed === typed)?.name ?? `${t("niveau", "level")} ${levelName(level)}`;
  return words.replace(/@(random|easy|medium|hard)( [1-4]\b)?/g, name).replace(/\bgomoku\b/g, gameName("gomoku"));
}

/** @param {string} words */
export const capitalised = (words) => words.charAt(0).toUpperCase() + words.slice(1);

/** @param {number} number */
export function decimal(number) {
  return number.toFixed(2).replace("-0.00", "0.00").replace(".", t(",", "."));
}

/** @type {(value: number, measure: Measure) => string} */
export function figure(value, measure) {
  if (measure === "tries") return decimal(value);
  const whole = Math.round(measure === "chance" ? 100 * value : value);
  return measure === "chance" ? `${whole}${t("\u00a0%", "%")}` : `${whole > 0 ? "+" : ""}${whole}`;
}

/**
 * The prose of a reply, without its boards and tables.
 * @param {Frame} frame
 */
export function paragraphs({ blocks = [] }) {
  const prose = blocks.filter(({ kind, spans }) => kind === "paragraph" && spans.length > 0);
  return prose.map(({ spans }) => spans.map(([words]) => words).join(""));
}
