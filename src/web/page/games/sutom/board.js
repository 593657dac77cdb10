// Draws SUTOM's tiles and keyboard. A red tile is a square and a yellow one a disc, for people who cannot tell colours.

import { button, copyButton } from "../../core/controls.js";
import { classes, div, h, p, redraw, span } from "../../core/dom.js";
import { t } from "../../core/words.js";

/** @import {Game} from "../types.js" */
/** @import {SutomSnapshot} from "./types.js" */

const KEYS = ["azertyuiop", "qsdfghjklm", "wxcvbn"];

/**
 * Makes a key that may be pressed twice in a row. A click does not focus the key, so Enter still sends the word.
 * @type {(key: string, sign: string, press: () => unknown, look: string, label: string) => HTMLElement}
 */
function keyButton(key, sign, press, look, label) {
  const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
  return button(key, sign, press, { class: look, "aria-label": label, "data-repeats": true, onmousedown });
}

/** @param {string} mark */
const meaning = (mark) =>
  ({ R: t("bien placée", "in its place"), J: t("mal placée", "elsewhere"), B: t("absente", "absent") })[mark];

/**
 * Offers the result to copy and the word's definition, once the round is over.
 * @param {string | null} result
 * @param {string | null} secret
 */
function ending(result, secret) {
  // The game's words have no accents, so the link goes through the dictionary's search.
  const href = `https://${t("fr", "en")}.wiktionary.org/w/index.php?search=${secret}`;
  const label = t(`Définition de « ${secret} »`, `Meaning of “${secret}”`);
  const definition = secret && h("a", { href, target: "_blank", rel: "noopener noreferrer" }, label);
  return div("row", result && copyButton(t("Copier le résultat", "Copy the result"), result), definition);
}

/** @type {Game<SutomSnapshot>["board"]} */
export function sutomBoard(app) {
  const grid = h("div", { class: "tiles", role: "group", "aria-label": t("Grille", "Grid") });
  const below = div("keyboard");
  const voice = h("p", { class: "unseen", "aria-live": "polite" });
  const element = div("word", grid, below, voice);
  /** The person has typed these letters after the given first one. */
  let typed = "";
  /** In assistant mode, the person has given these marks, by column. @type {string[]} */
  let marks = [];
  let hasTypedFirst = false;
  let puzzle = "";
  let drawn = "";
  /** @type {SutomSnapshot | null} */
  let shown = null;

  /** The keys are taken in order, and wait for a guess that is on its way. @type {Promise<unknown>} */
  let keys = Promise.resolve();
  /** This guess is in the grid because it was refused. */
  let refused = "";

  /** A letter that is known to be in its place is red, until the person says otherwise. @param {number} at */
  const markAt = (at) => marks[at] ?? (at === 0 || typed[at - 1] === shown?.board.placed[at] ? "R" : "B");

  /** @param {string} key */
  function press(key) {
    const { acting } = app;
    keys = keys.then(() => acting?.answer.then(() => take(key, true)) ?? take(key, false)).catch(reportError);
  }

  /**
   * @param {string} key
   * @param {boolean} isEarly The key was pressed before the answer to the last guess, and is meant for the next word.
   */
  async function take(key, isEarly) {
    if (!shown || !app.isOpenToPlay) return;
    const { state, board } = shown;
    const { first, length } = state;
    // A second Enter would send the given letter alone, or a refused word again.
    if (key === "Enter" && ((!typed && state.moves.length > 0) || (isEarly && typed === refused))) return;
    if (isEarly && key.length === 1 && refused && typed === refused) clear();
    refused = "";
    if (key === "Enter") {
      const colours = Array.from({ length }, (_, at) => markAt(at)).join("");
      await app.move(`${first}${typed}${board.is_assist ? ` ${colours}` : ""}`);
      refused = typed;
    } else if (key === "Backspace") {
      hasTypedFirst = typed.length > 0;
      marks = marks.slice(0, typed.length);
      typed = typed.slice(0, -1);
    } else if (key === first && !typed && !hasTypedFirst) {
      // The first letter is given, and may be typed or not.
      hasTypedFirst = true;
    } else if (typed.length < length - 1) {
      typed += key;
    }
    voice.textContent = key === "Enter" ? "" : first + typed;
    app.onChange();
  }

  function clear() {
    typed = "";
    marks = [];
    hasTypedFirst = false;
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (!element.isConnected) return removeEventListener("keydown", onkeydown);
    const target = event.target instanceof Element ? event.target : document.body;
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest("input, dialog")) return;
    const letter = /^[a-z]$/.exec(event.key.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase())?.[0];
    if (!letter && event.key !== "Backspace" && (event.key !== "Enter" || target.closest("a, button:not(.tile)")))
      return;
    event.preventDefault();
    // Enter must now send the word, not press whichever button was last used.
    grid.tabIndex = -1;
    grid.focus({ preventScroll: true });
    press(letter ?? event.key);
  }
  addEventListener("keydown", onkeydown);

  /**
   * @param {SutomSnapshot} snapshot
   * @param {number} row
   */
  function tiles({ state, board, review }, row) {
    const columns = Array.from({ length: state.length }, (_, column) => column);
    const guess = state.moves[row];
    if (guess) {
      const label = `${guess}: ${columns.map((at) => `${guess[at]} ${meaning(state.marks[row][at])}`).join(", ")}`;
      const marked = columns.map((at) => span(`tile ${state.marks[row][at]}`, guess[at]));
      return h("div", { class: "tile-row", role: "img", "aria-label": label }, marked);
    }
    if (row > state.moves.length || state.over) return div("tile-row", ...columns.map(() => span("tile")));
    const word = state.first + (review ? "" : typed);
    /** @param {number} at */
    const tile = (at) => {
      const letter = word[at] ?? board.placed[at] ?? "·";
      const look = classes(
        "tile",
        at >= word.length && "ghost",
        at === word.length && !review && "next",
        board.is_assist && at < word.length && markAt(at),
      );
      if (!board.is_assist || at === 0 || at >= word.length) return span(look, letter);
      const cycle = () => {
        marks[at] = { B: "J", J: "R" }[markAt(at)] ?? "B";
        app.onChange();
      };
      return keyButton(`tile${at}`, letter, cycle, `${look} bare`, `${letter} ${meaning(markAt(at))}`);
    };
    return div("tile-row", columns.map(tile));
  }

  /** @param {SutomSnapshot} snapshot */
  function keyboard({ board }) {
    /** @param {string} letter */
    const key = (letter) => {
      const mark = board.keys[letter];
      return keyButton(letter, letter, () => press(letter), mark, `${letter} ${meaning(mark) ?? ""}`.trim());
    };
    const erase = keyButton("erase", "⌫", () => press("Backspace"), "wide", t("Effacer", "Erase"));
    const enter = button("enter", t("Entrée", "Enter"), () => press("Enter"), { class: "wide main" });
    const advice = t(
      "Tapez le mot, puis touchez ses lettres pour leur donner leurs couleurs.",
      "Type the word, then press its letters to give them their colours.",
    );
    const rows = KEYS.map((letters, row) =>
      h("div", {}, row === 2 && erase, [...letters].map(key), row === 2 && enter),
    );
    return [board.is_assist && p(advice), rows];
  }

  return {
    element,
    dwell: () => 900,
    draw(snapshot) {
      const { state, board, review } = snapshot;
      shown = snapshot;
      const now = JSON.stringify([snapshot.match, snapshot.round, state.first, state.length, state.moves]);
      if (now !== puzzle) {
        puzzle = now;
        clear();
      }
      const look = JSON.stringify([puzzle, typed, marks, review, board, app.isOpenToPlay]);
      if (look === drawn) return;
      drawn = look;
      element.style.setProperty("--columns", String(state.length));
      redraw(grid, ...Array.from({ length: board.tries }, (_, row) => tiles(snapshot, row)));
      const hasKeyboard = app.isOpenToPlay || (!review && !snapshot.table);
      redraw(
        below,
        state.emoji
          ? ending(state.moves.length > 0 ? state.emoji : null, state.secret)
          : hasKeyboard && keyboard(snapshot),
      );
    },
  };
}
