// Describes belote to the page.

import { button } from "../../core/controls.js";
import { h, span } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { beloteBoard } from "./board.js";
import { cardFace, moveName } from "./cards.js";
import { belotePanel, costTable, valueTable } from "./panel.js";
import { shouldITake } from "./picker.js";

/** @import {Game} from "../types.js" */
/** @import {BeloteSnapshot} from "./types.js" */

/** @type {Game<BeloteSnapshot>} */
export const belote = {
  name: () => "Belote",
  tagline: () => t("Deux équipes, un atout, et dix de der.", "Two teams, one trump, 32 cards."),
  picture() {
    const cards = ["9♥", "J♥", "A♠"].map((card, at) => h("span", { class: "card", "--at": at - 1 }, cardFace(card)));
    return span("bouquet", cards);
  },
  board: beloteBoard,
  panel: belotePanel,
  homeTool: (app) => button("bid", t("Belote : dois-je prendre ?", "Belote: should I take?"), () => shouldITake(app)),
  analysisTable: ({ bids = [], cards }, snapshot) => cards && costTable([...bids, ...cards], snapshot),
  solutionTable: ({ values }) => values && valueTable(values),
  moveName,
  puzzleRules: ({ rules }) => (["contree", "coinche"].includes(rules) ? rules : undefined),
  hasHiddenHands: true,
  privateSeat: ({ board }) => board.viewer,
  isAnalysedByCard: true,
};
