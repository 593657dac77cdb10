// Describes morpion to the page.

import { threatsButton } from "../../core/controls.js";
import { drawing, penStroke, svg } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { morpionBoard } from "./board.js";

/** @import {Game} from "../types.js" */
/** @import {MorpionSnapshot} from "./types.js" */

/** @type {Game<MorpionSnapshot>} */
export const morpion = {
  name: () => "Morpion",
  tagline: () => t("Trois cases alignées, et c'est gagné.", "Three in a line wins."),
  picture: () =>
    drawing(
      "0 0 160 110",
      penStroke("ink", "M64 8q-2 45 1 94M96 7q2 50-1 96M32 40q50-3 96-1M31 71q45 3 98 0"),
      penStroke("red", ["40 15", "72 47", "104 79"].map((corner) => `M${corner}l16 16m0 -16l-16 16`).join("")),
      svg("circle", { class: "pen blue", cx: 112, cy: 23, r: 9 }),
      svg("circle", { class: "pen blue", cx: 48, cy: 55, r: 9 }),
    ),
  board: morpionBoard,
  panel: (app) => ({
    markNames: t(["croix", "ronds"], ["crosses", "noughts"]),
    nextRoundLabel: t("Rejouer", "Play again"),
    buttons: { view: threatsButton(app) },
  }),
};
