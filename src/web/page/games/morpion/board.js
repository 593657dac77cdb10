// Draws morpion's grid, and takes the moves.

import { button } from "../../core/controls.js";
import { classes, drawing, h, penStroke, redraw, svg } from "../../core/dom.js";
import { t } from "../../core/words.js";

/** @import {Game} from "../types.js" */
/** @import {MorpionBoard, MorpionSnapshot} from "./types.js" */

/** Each seat's mark has a colour and a path. */
const MARKS = {
  1: ["red", "M24 22q28 26 54 57M77 23Q48 48 23 78"],
  2: ["blue", "M54 21C30 18 19 38 21 54s18 27 33 25 26-16 25-31S64 20 44 23"],
};
const GRID = "M101 8q-4 140 0 284M199 7q5 150 0 286M8 101q140-5 284-1M7 199q150 5 286 0";

/** @type {Game<MorpionSnapshot>["board"]} */
export function morpionBoard(app) {
  const element = h("div", { class: "noughts", role: "group", "aria-label": t("Grille", "Grid"), onkeydown });

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const cells = [...element.querySelectorAll("button")];
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -3, ArrowDown: 3 }[event.key];
    if (!step) return;
    event.preventDefault();
    cells[cells.findIndex((cell) => cell === event.target) + step]?.focus();
  }

  return {
    element,
    draw({ state, board }) {
      const { cells } = board;
      /** @param {MorpionBoard["cells"][number]} cell */
      const square = ({ name, seat }) => {
        const isThreat = app.showsThreats && board.threats.flat().includes(name);
        const label = `${name}, ${seat ? " XO"[seat] : t("libre", "free")}${isThreat ? t(", coup gagnant", ", winning move") : ""}`;
        const mark = seat && drawing("0 0 100 100", penStroke(MARKS[seat][0], MARKS[seat][1], { pathLength: 1 }));
        return button(name, mark, () => seat || app.move(name), {
          class: classes(
            "bare",
            name === app.hint && "hinted",
            isThreat && "threat",
            name === state.moves.at(-1) && "fresh",
          ),
          "aria-label": label,
          "data-rank": app.rankOf(name),
          "aria-disabled": !state.legal.includes(name) && "true",
        });
      };
      /** @param {string} name */
      const centre = (name) => {
        const at = cells.findIndex((cell) => cell.name === name);
        return `${50 + 100 * (at % 3)} ${50 + 100 * Math.floor(at / 3)}`;
      };
      const line = board.line && penStroke("marker", `M${board.line.map(centre).join(" ")}`);
      // The coach names the cells, so the grid has their letters and numbers.
      const names = [0, 1, 2].map((at) => [
        svg("text", { x: 50 + 100 * at, y: -8 }, cells[at].name[0]),
        svg("text", { x: -10, y: 55 + 100 * at }, cells[3 * at].name[1]),
      ]);
      redraw(element, drawing("0 0 300 300", line, penStroke("ink", GRID), names), cells.map(square));
    },
  };
}
