// The controls of a study, and the buttons that take back, give up or write out a round.

import { moveName } from "./cards.js";
import { button, dialog, download, h } from "./dom.js";
import { t } from "./words.js";

/** @import {App} from "./app.js" */
/** @import {Snapshot, Study} from "./types.js" */

/**
 * The moves that have been tried here, and who plays the other seats.
 * @param {App} app
 * @param {Snapshot} snapshot
 * @param {Study} study
 */
export function studyControls(app, { state, players }, { tried }) {
  const line = (/** @type {string} */ move) => (state.game === "sutom" ? `guess ${move}` : move);
  const isAgainstComputer = players.some((player) => !player.is_person);
  const toggle = () => app.command(isAgainstComputer ? "/try" : "/try vs=hard");
  return [
    tried.length > 0 && [
      h("span", {}, t("Déjà joué ici :", "Played here before:")),
      tried.map((move) => button(`tried${move}`, moveName(move), () => app.move(line(move)))),
    ],
    players.length > 1 &&
      (isAgainstComputer || !state.over) &&
      button("versus", t("Contre l'ordinateur", "Against the computer"), toggle, {
        "aria-pressed": String(isAgainstComputer),
      }),
  ];
}

/** @param {App} app */
export function confirmResignation(app) {
  const seen = app.snapshot?.revision;
  const resign = () => {
    box.close();
    if (app.snapshot?.revision === seen) app.act("/resign");
  };
  const box = dialog(
    t("Abandonner ?", "Resign?"),
    h("p", {}, t("La partie comptera comme perdue.", "The round will count as lost.")),
    h(
      "div",
      { class: "row" },
      button("keep", t("Continuer à jouer", "Play on"), () => box.close(), { class: "main" }),
      button("give-up", t("Abandonner", "Resign"), resign),
    ),
  );
}

/** @param {App} app */
export function showExport(app) {
  /** @param {string} extension */
  const save = async (extension) => {
    const name = `manche-${app.today}.${extension}`;
    box.close();
    const { file } = await app.command(`export ${name}`, "");
    if (file) download(new File([file], name, { type: "application/octet-stream" }));
  };
  const box = dialog(
    t("Exporter la manche", "Export the manche"),
    h(
      "div",
      { class: "row" },
      button("sgf", t("SGF, avec les variantes", "SGF, with its variations"), () => save("sgf"), { class: "main" }),
      button("psq", t("PSQ, pour Piskvork", "PSQ, for Piskvork"), () => save("psq")),
    ),
  );
}
