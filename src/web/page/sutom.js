// SUTOM's tiles and keyboard. Red is a square and yellow a disc, so that the colours are not needed.

import { isOf } from "./app.js";
import { button, classes, h, redraw } from "./dom.js";
import { copyButton } from "./share.js";
import { t } from "./words.js";

/** @import {App} from "./app.js" */
/** @import {Board, Snapshots} from "./types.js" */
/** @typedef {Snapshots["sutom"]} Snapshot */

const KEYS = ["azertyuiop", "qsdfghjklm", "wxcvbn"];
/** A key may be pressed twice in a row. A click does not give it the focus, so Enter still sends the word. */
const KEY = { "data-repeats": true, onmousedown: (/** @type {Event} */ event) => event.preventDefault() };

/** @param {string | undefined} mark */
function meaning(mark) {
  return { R: t("bien placée", "in its place"), J: t("mal placée", "elsewhere"), B: t("absente", "absent") }[
    mark ?? ""
  ];
}

/**
 * What is offered once the word is over.
 * @param {string} result
 * @param {string | null} secret
 */
function ending(result, secret) {
  // Our words have no accents, so the link goes through the dictionary's search.
  const href = `https://${t("fr", "en")}.wiktionary.org/w/index.php?search=${secret}`;
  return h(
    "div",
    { class: "row" },
    copyButton(t("Copier le résultat", "Copy the result"), result),
    secret &&
      h(
        "a",
        { href, target: "_blank", rel: "noopener noreferrer" },
        t(`Définition de « ${secret} »`, `Meaning of “${secret}”`),
      ),
  );
}

/**
 * @param {App} app
 * @returns {Board<Snapshot>}
 */
export function sutomBoard(app) {
  const grid = h("div", { class: "tiles", role: "group", "aria-label": t("Grille", "Grid") });
  const below = h("div", { class: "keyboard" });
  const voice = h("p", { class: "unseen", "aria-live": "polite" });
  const element = h("div", { class: "word" }, grid, below, voice);
  /** The letters after the first. */
  let typed = "";
  /** For the assistant: the marks that the other grid gave. */
  let marks = [..."RBBBBBBBB"];
  let hasTypedFirst = false;
  let puzzle = "";
  let drawn = "";

  /** @param {string} key */
  async function press(key) {
    const { snapshot } = app;
    if (!isOf(snapshot, "sutom") || !app.isOpenToPlay) return;
    const { state } = snapshot;
    const { first, length } = state;
    // A second Enter would send the given letter alone.
    if (key === "Enter" && !typed && state.moves.length > 0) return;
    if (key === "Enter") {
      await app.move(`guess ${first}${typed}${snapshot.board.is_assist ? ` ${marks.slice(0, length).join("")}` : ""}`);
    } else if (key === "Backspace") {
      hasTypedFirst = typed.length > 0;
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
   * @param {Snapshot} snapshot
   * @param {number} row
   */
  function tiles({ state, board, review }, row) {
    const columns = Array.from({ length: state.length }, (_, column) => column);
    const guess = state.moves[row];
    if (guess) {
      const label = `${guess}: ${columns.map((at) => `${guess[at]} ${meaning(state.marks[row][at])}`).join(", ")}`;
      return h(
        "div",
        { class: "tile-row", role: "img", "aria-label": label },
        columns.map((at) => h("span", { class: `tile ${state.marks[row][at]}` }, guess[at])),
      );
    }
    if (row > state.moves.length || state.over)
      return h(
        "div",
        { class: "tile-row" },
        columns.map(() => h("span", { class: "tile" })),
      );
    const word = state.first + (review ? "" : typed);
    /** @param {number} at */
    const tile = (at) => {
      const letter = word[at] ?? board.placed[at] ?? "·";
      const look = classes(
        "tile",
        at >= word.length && "ghost",
        at === word.length && !review && "next",
        board.is_assist && at < word.length && marks[at],
      );
      if (!board.is_assist || at === 0 || at >= word.length) return h("span", { class: look }, letter);
      const cycle = () => {
        marks[at] = { B: "J", J: "R" }[marks[at]] ?? "B";
        app.onChange();
      };
      return button(`tile${at}`, letter, cycle, {
        ...KEY,
        class: look,
        "aria-label": `${letter} ${meaning(marks[at])}`,
      });
    };
    return h("div", { class: "tile-row" }, columns.map(tile));
  }

  /** @param {Snapshot} snapshot */
  function keyboard({ board }) {
    /** @param {string} letter */
    const key = (letter) =>
      button(letter, letter, () => press(letter), {
        ...KEY,
        class: board.keys[letter],
        "aria-label": `${letter} ${meaning(board.keys[letter]) ?? ""}`.trim(),
      });
    const erase = button("erase", "⌫", () => press("Backspace"), {
      ...KEY,
      class: "wide",
      "aria-label": t("Effacer", "Erase"),
    });
    const enter = button("enter", t("Entrée", "Enter"), () => press("Enter"), { class: "wide main" });
    const advice =
      board.is_assist &&
      h(
        "p",
        {},
        t(
          "Tapez le mot, puis touchez ses lettres pour leur donner leurs couleurs.",
          "Type the word, then press its letters to give them their colours.",
        ),
      );
    return [
      advice,
      KEYS.map((letters, row) => h("div", {}, row === 2 && erase, [...letters].map(key), row === 2 && enter)),
    ];
  }

  return {
    element,
    dwell: () => 900,
    draw(snapshot) {
      const { state, board, review } = snapshot;
      const now = JSON.stringify([snapshot.match, snapshot.round, state.first, state.length, state.moves]);
      if (now !== puzzle) {
        puzzle = now;
        typed = "";
        marks = [..."RBBBBBBBB"];
        hasTypedFirst = false;
      }
      const look = JSON.stringify([puzzle, typed, marks, review, board, app.isOpenToPlay]);
      if (look === drawn) return;
      drawn = look;
      element.style.setProperty("--columns", String(state.length));
      redraw(
        grid,
        Array.from({ length: board.tries }, (_, row) => tiles(snapshot, row)),
      );
      redraw(
        below,
        state.emoji
          ? ending(state.emoji, state.secret)
          : app.isOpenToPlay || (!review && !snapshot.table)
            ? keyboard(snapshot)
            : null,
      );
    },
  };
}
