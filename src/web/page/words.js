// The page's two languages. It speaks whichever the shell does.

/** @import {Frame, GameName} from "./types.js" */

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

/** @param {number} number */
export function decimal(number) {
  return number.toFixed(2).replace("-0.00", "0.00").replace(".", t(",", "."));
}

/**
 * The prose of a reply, without its boards and tables.
 * @param {Frame} frame
 */
export function paragraphs({ blocks = [] }) {
  const prose = blocks.filter(({ kind, spans }) => kind === "paragraph" && spans.length > 0);
  return prose.map(({ spans }) => spans.map(([words]) => words).join(""));
}
