// The header has the logo, and the buttons for the language, the theme and the console.

import { button, roundButton } from "../core/controls.js";
import { h, redraw } from "../core/dom.js";
import { remember } from "../core/storage.js";
import { t } from "../core/words.js";

/** @import {App} from "../core/app.js" */

/**
 * @param {App} app
 * @param {{element: HTMLElement, toggle: () => void}} drawer
 * @param {() => void} goHome
 */
export function pageHeader(app, drawer, goHome) {
  const element = h("header", { class: "bar" });
  const { dataset } = document.documentElement;

  function switchTheme() {
    dataset.theme = dataset.theme === "dark" ? "light" : "dark";
    remember("theme", dataset.theme);
    app.onChange();
  }

  function switchConsole() {
    drawer.toggle();
    draw();
  }

  function draw() {
    const tiles = [..."récré"].map((letter) => h("span", {}, letter));
    const switchLang = () => app.run(t("lang en", "lang fr"));
    redraw(
      element,
      button("home", tiles, goHome, { class: "logo bare", "aria-label": t("récré : accueil", "récré: home") }),
      roundButton("lang", t("EN", "FR"), t("EN: in English", "FR : en français"), switchLang, { lang: t("en", "fr") }),
      dataset.theme === "dark"
        ? roundButton("theme", "☀", t("Passer au cahier, clair", "Switch to light"), switchTheme)
        : roundButton("theme", "☾", t("Passer à l'ardoise, sombre", "Switch to dark"), switchTheme),
      button("console", h("span", {}, "Console"), switchConsole, {
        class: "console",
        "aria-label": "Console",
        "aria-expanded": String(!drawer.element.hidden),
      }),
    );
  }

  return { element, draw };
}
