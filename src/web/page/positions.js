// Positions from elsewhere: a file or a pasted line of five in a row, and a hand of belote to bid on.

import { cardFace, spokenName } from "./cards.js";
import { button, classes, dialog, h, redraw } from "./dom.js";
import { capitalised, t } from "./words.js";

/** @import {App} from "./app.js" */

/** In base64, it leaves room for the rest of a request to the server. */
const LIMIT = 200_000;

/**
 * Sends a dialog's line. The dialog closes, or else shows the refusal.
 * @param {App} app
 * @param {HTMLDialogElement} box
 * @param {string} line
 * @param {string} [file] The bytes of the file that the line reads, in base64.
 */
async function submit(app, box, line, file) {
  const { error, cause } = await app.start(line, "form", file);
  if (error) refuse(box, cause ?? error);
  else box.close();
}

/** @type {(box: HTMLDialogElement, words: string) => void} */
const refuse = (box, words) => box.querySelector(".refusal")?.replaceChildren(capitalised(words));

/** @param {App} app */
export function importGame(app) {
  /** @param {Event} event */
  const onchange = async (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const [file] = input.files ?? [];
    if (!file) return;
    if (file.size > LIMIT) return refuse(box, t("Ce fichier dépasse 200 ko.", "This file is over 200 kB."));
    const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte));
    input.value = "";
    await submit(app, box, `import "${file.name.replaceAll('"', "")}"`, btoa(bytes.join("")));
  };
  const moves = h("input", { required: true, autocomplete: "off", placeholder: "h8i9h9" });
  const side = h("input", { type: "number", required: true, min: 5, max: 52, value: 15 });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit(app, box, `play gomoku board=${side.value} moves="${moves.value.replaceAll('"', "")}"`);
  };
  const box = dialog(
    t("Une partie de cinq en ligne", "A game of five in a row"),
    h(
      "label",
      { class: "field" },
      t("Un fichier .sgf ou .psq", "An .sgf or .psq file"),
      h("input", { type: "file", onchange }),
    ),
    h(
      "form",
      { class: "open", onsubmit },
      h("label", { class: "field" }, t("Ou ses coups", "Or its moves"), moves),
      h("label", { class: "field" }, t("Points de côté", "Points a side"), side),
      h("button", { class: "main", "data-key": "paste" }, t("Ouvrir", "Open")),
    ),
    h("p", { class: "refusal", role: "alert" }),
  );
}

/** @param {App} app */
export function shouldITake(app) {
  /** Five cards, then the turned one. @type {string[]} */
  let picked = [];
  const picker = h("div", { class: "picker" });

  /** @param {string} card */
  const choice = (card) => {
    const pick = () => {
      picked = picked.includes(card) ? picked.filter((other) => other !== card) : [...picked, card].slice(-6);
      draw();
    };
    return button(card, cardFace(card), pick, {
      class: classes("card", card === picked[5] && "is-turned"),
      "aria-label": spokenName(card),
      "aria-pressed": String(picked.includes(card)),
    });
  };

  function draw() {
    const pack = [..."♠♥♣♦"].flatMap((suit) => ["7", "8", "9", "10", "J", "Q", "K", "A"].map((rank) => rank + suit));
    const left = 5 - picked.length;
    const ask = () =>
      picked.length === 6 &&
      submit(app, box, `play belote hands=${picked.slice(0, 5)}/?/?/? turned=${picked[5]}; hint 2`);
    const step =
      left > 0
        ? t(`Choisissez vos cinq cartes : encore ${left}.`, `Choose your five cards: ${left} to go.`)
        : left === 0
          ? t("Puis la retourne.", "Now the turned card.")
          : t(`La retourne : ${spokenName(picked[5])}.`, `The turned card: ${spokenName(picked[5])}.`);
    redraw(
      picker,
      h("p", { role: "status" }, step),
      h("div", { class: "pack" }, pack.map(choice)),
      button("ask", t("Demander conseil", "Ask the coach"), ask, {
        class: "main",
        "aria-disabled": picked.length < 6 && "true",
      }),
    );
  }

  draw();
  const box = dialog(t("Dois-je prendre ?", "Should I take?"), picker, h("p", { class: "refusal", role: "alert" }));
}
