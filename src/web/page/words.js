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
 * A reply without its echo, as paragraphs: the lines that the shell broke to fit a terminal are joined again.
 * @param {Frame} frame
 */
export function paragraphs(frame) {
  const TERMINAL = 80;
  const lines = (frame.text ?? [])
    .map(([words]) => words)
    .join("")
    .split("\n")
    .slice(1);
  /** @type {string[]} */
  const found = [];
  lines.forEach((line, index) => {
    const nextWord = /^(« .*? »|“.*?”|\S+)( [:;!?])?\S*/.exec(line)?.[0];
    const goesOn = index > 0 && nextWord && lines[index - 1].length + 1 + nextWord.length > TERMINAL;
    if (goesOn) found[found.length - 1] += ` ${line}`;
    else if (line) found.push(line.trim());
  });
  return found;
}
