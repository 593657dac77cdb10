// Describes SUTOM to the page.

import { h, span } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { sutomBoard } from "./board.js";
import { dailyButton, guessTable, isPastDay, raceColours, sutomPanel, sutomStats, wordList } from "./panel.js";

/** @import {Game} from "../types.js" */
/** @import {SutomSnapshot} from "./types.js" */

/** @type {Game<SutomSnapshot>} */
export const sutom = {
  name: () => "SUTOM",
  tagline: () => t("Un mot à trouver en six essais.", "Find a French word in six tries."),
  picture() {
    const tiles = [..."CAHIERCLASSECRAYON"].map((letter, at) => span(`tile ${"RJBBBJRBRBBBRRRRRR"[at]}`, letter));
    return h("span", { class: "tiles", "aria-hidden": "true", "--columns": 6 }, tiles);
  },
  board: sutomBoard,
  panel: sutomPanel,
  homeButton: (app) => dailyButton(app, t("Le mot du jour", "The word of the day"), !app.snapshot),
  stats: sutomStats,
  raceProgress: raceColours,
  analysisTable: ({ guesses }) => guesses && guessTable(guesses),
  wordList,
  moveLine: (word) => `guess ${word}`,
  isOutdated: isPastDay,
  isAdviceReadOnly: ({ board }) => board.is_assist,
  needsSlash: true,
};
