// A study adds these controls to the review bar.

import { button, dialog, form, labelled, toggleButton } from "../core/controls.js";
import { h } from "../core/dom.js";
import { quoted, t } from "../core/words.js";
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
    button("note", t("Commenter", "Comment"), () => editComment(app, snapshot.comment ?? "")),
  ];
}

/**
 * Opens a dialog that replaces the comment on the position. A command is one line, so line breaks become spaces.
 * @param {App} app
 * @param {string} comment
 */
function editComment(app, comment) {
  const area = h("textarea", { rows: 5, maxlength: 10_000, autofocus: true }, comment);
  const refusal = h("p", { class: "refusal", role: "alert" });
  const keep = async () => {
    if (area.value === comment) return box.close();
    const { error, cause } = await app.command(`/note ${quoted(area.value.replace(/\s+/g, " ").trim()) || "''"}`);
    if (error) refusal.replaceChildren(cause ?? error);
    else box.close();
  };
  const fields = [labelled(t("Sur cette position", "On this position"), area), refusal];
  const submit = h("button", { class: "main", "data-key": "keep-note" }, t("Enregistrer", "Save"));
  const box = dialog(t("Commentaire", "Comment"), form({}, keep, fields, submit));
}
