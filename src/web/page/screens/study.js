// A study adds these controls to the review bar.

import { button, toggleButton } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/words.js";
import { moveName } from "./messages.js";

/** @import {App} from "../core/app.js" */
/** @import {Snapshot, Study} from "../core/types.js" */

/**
 * Lists the moves already tried in this position, and lets the computer take the other seats.
 * @param {App} app
 * @param {Snapshot} snapshot
 * @param {Study} study
 */
export function studyControls(app, snapshot, { tried }) {
  const { state, players } = snapshot;
  const isAgainstComputer = players.some((player) => !player.is_person);
  const toggle = () => app.command(isAgainstComputer ? "/try" : "/try vs=hard");
  return [
    tried.length > 0 && [
      h("span", {}, t("Déjà joué ici :", "Played here before:")),
      tried.map((move) => button(`tried${move}`, moveName(move, snapshot), () => app.move(move))),
    ],
    state.turn &&
      !players[state.turn - 1].is_person &&
      button("reply", t("Laisser jouer l'ordinateur", "Let the computer move"), () => app.command("/resume")),
    players.length > 1 &&
      (isAgainstComputer || !state.over) &&
      toggleButton("versus", t("Contre l'ordinateur", "Against the computer"), isAgainstComputer, toggle),
  ];
}
