// Describes five in a row to the page.

import { button, overlayButton, threatsButton } from "../../core/controls.js";
import { drawing, penStroke, svg } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { gomokuBoard } from "./board.js";
import { showExport, showImport } from "./files.js";
import { namedPoint } from "./paper.js";

/** @import {Game} from "../types.js" */
/** @import {GomokuSnapshot} from "./types.js" */

const name = () => t("Cinq en ligne", "Five in a row");

function picture() {
  /** Returns the places of the named points on a sheet with squares of 18 units. @param {string} names */
  const places = (names) =>
    names.split(" ").map((point) => namedPoint(point).map((at, axis) => 18 * at + [8, 1][axis]));
  const rulings = Array.from({ length: 9 }, (_, n) => `M${8 + 18 * n} 0V110M0 ${1 + 18 * n}H160`);
  const crosses = places("D4 E5 F4 E3 F6").map(([x, y]) => `M${x - 4.5} ${y - 4.5}l9 9m0 -9l-9 9`);
  return drawing(
    "0 0 160 110",
    penStroke("grid", rulings.join("")),
    penStroke("marker", "M44 91 116 19"),
    places("C6 D5 E4 F3 G2 D3").map(([cx, cy]) => svg("circle", { class: "dot", cx, cy, r: 5.5 })),
    penStroke("blue", crosses.join("")),
  );
}

/** @type {Game<GomokuSnapshot>} */
export const gomoku = {
  name,
  tagline: () => t("Sur une feuille à carreaux qui grandit.", "On squared paper that keeps growing."),
  picture,
  board: gomokuBoard,
  panel: (app, snapshot) => ({
    markNames: snapshot.board.seats.map((seat) => t(["points", "croix"], ["dots", "crosses"])[seat - 1]),
    nextRoundLabel: t("Manche suivante", "Next manche"),
    scoreUnit(side) {
      const { state, board, study } = snapshot;
      return study?.has_game === false ? "" : `/${board.manches} · sets ${state.streaks[side]}/${board.sets}`;
    },
    lacksUndo: true,
    buttons: {
      view: [overlayButton(app, "isNumbered", t("Numéros", "Numbers")), threatsButton(app)],
      file: button("export", t("Exporter", "Export"), () => showExport(app, snapshot.board.setup.flat().length > 0)),
    },
  }),
  puzzleRules: ({ rule }) => (rule === "renju" ? rule : undefined),
  homeTool: (app) =>
    button("position", t("Étudier une partie de cinq en ligne", "Study a game of five in a row"), () =>
      showImport(app),
    ),
  reword: (words) => words.replace(/\bgomoku\b/g, name()),
};
