// This dialog lets a person pick a hand and a turned card, then asks the coach whether to take.

import { button, startDialog } from "../../core/controls.js";
import { classes, div, h, redraw } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { cardFace, spokenName } from "./cards.js";

/** @import {App} from "../../core/app.js" */

/** @param {App} app */
export function shouldITake(app) {
  /** The person picks five cards, then the turned one. @type {string[]} */
  let picked = [];
  const picker = div("picker");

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
      picked.length === 6 && box.start(`play belote hands=${picked.slice(0, 5)}/?/?/? turned=${picked[5]}; hint 2`);
    const step =
      left > 0
        ? t(`Choisissez vos cinq cartes : encore ${left}.`, `Choose your five cards: ${left} to go.`)
        : left === 0
          ? t("Puis la retourne.", "Now the turned card.")
          : t(`La retourne : ${spokenName(picked[5])}.`, `The turned card: ${spokenName(picked[5])}.`);
    redraw(
      picker,
      h("p", { role: "status" }, step),
      div("pack", pack.map(choice)),
      button("ask", t("Demander conseil", "Ask the coach"), ask, {
        class: "main",
        "aria-disabled": picked.length < 6 && "true",
      }),
    );
  }

  draw();
  const box = startDialog(app, t("Dois-je prendre ?", "Should I take?"), {}, picker);
}
