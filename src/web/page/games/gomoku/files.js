// These dialogs import a game of five in a row from a file or a list of moves, and export a manche as a file.

import { button, dialog, fileInput, form, labelled, startDialog } from "../../core/controls.js";
import { div, download, h } from "../../core/dom.js";
import { quoted, t } from "../../core/words.js";

/** @import {App} from "../../core/app.js" */

/** A file of this many bytes, once in base64, still fits in a request to the server. */
const LIMIT = 200_000;

/** @param {App} app */
export function showImport(app) {
  const number = h("input", { type: "number", min: 1, value: 1, "data-key": "game-number" });
  const chooser = fileInput({}, async (file, input) => {
    if (file.size > LIMIT) return box.refuse(t("Ce fichier dépasse 200 ko.", "This file is over 200 kB."));
    const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte));
    input.value = "";
    await box.start(`import ${quoted(file.name)} ${number.value}`, btoa(bytes.join("")));
  });
  const moves = h("input", { required: true, autocomplete: "off", placeholder: "h8i9h9" });
  const side = h("input", { type: "number", required: true, min: 5, max: 52, value: 15 });
  const labels = { moves: t("Ses coups", "Its moves"), board: t("Points de côté", "Points a side") };
  const pasted = form(
    { class: "short-form" },
    () => box.start(`play gomoku board=${side.value} moves="${moves.value.replaceAll('"', "")}"`),
    labelled(t("Ou ses coups", "Or its moves"), moves),
    labelled(labels.board, side),
    h("button", { class: "main", "data-key": "paste" }, t("Ouvrir", "Open")),
  );
  const fromFile = [
    labelled(t("N° de la partie, si le fichier en a plusieurs", "The game's number, if the file has several"), number),
    labelled(t("Un fichier .sgf, .psq ou .rec", "An .sgf, .psq or .rec file"), chooser),
  ];
  const box = startDialog(app, t("Une partie de cinq en ligne", "A game of five in a row"), labels, fromFile, pasted);
}

/**
 * @param {App} app
 * @param {boolean} hasSetup PSQ has no starting position.
 */
export function showExport(app, hasSetup) {
  /** @param {string} extension */
  const save = async (extension) => {
    const name = `manche-${app.today}.${extension}`;
    box.close();
    const { file } = await app.command(`export ${name}`, "");
    if (file) download(new File([file], name, { type: "application/octet-stream" }));
  };
  const sgf = button("sgf", t("SGF, avec les variantes", "SGF, with its variations"), () => save("sgf"), {
    class: "main",
  });
  const psq = button("psq", t("PSQ, pour Piskvork", "PSQ, for Piskvork"), () => save("psq"));
  const box = dialog(t("Exporter la manche", "Export the manche"), div("row", sgf, !hasSetup && psq));
}
