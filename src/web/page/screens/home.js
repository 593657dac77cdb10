// The home screen offers the games, the matches to resume, and a box for a friend's link.

import { button, form } from "../core/controls.js";
import { div, h, redraw, span } from "../core/dom.js";
import { t } from "../core/words.js";
import { GAMES } from "../games/registry.js";
import { archiveButtons } from "./archive.js";
import { newGame } from "./setup.js";
import { showStats } from "./stats.js";

/** @import {App} from "../core/app.js" */
/** @import {GameName, Listed} from "../core/types.js" */

/** @type {(app: App, name: GameName) => HTMLElement} */
function poster(app, name) {
  const game = GAMES[name];
  const label = [span("picture", game.picture()), h("strong", {}, game.name()), h("span", {}, game.tagline())];
  return button(name, label, () => newGame(app, name), { class: "poster" });
}

/** @type {(app: App, listed: Listed) => HTMLElement} */
function waitingGame(app, { id, game, title, players, stage, details }) {
  const name = h("strong", {}, GAMES[game].name());
  const label = [name, span("name", title ?? players.join(", ")), h("small", {}, `${stage}, ${details}`)];
  const resume = () => app.start(id.startsWith("table-") ? `/join ${id.slice(6)} watch` : `resume ${id}`);
  return h("li", { "data-key": `item-${id}` }, button(`resume-${id}`, label, resume));
}

/** @param {App} app */
function linkForm(app) {
  return form(
    { class: "short-form" },
    (data) => app.start(`open ${String(data.get("link")).replace(/[;"']/g, "")}`),
    h("label", { for: "link" }, t("Un lien ou un code reçu ?", "Were you sent a link or a code?")),
    h("input", { id: "link", name: "link", required: true, autocomplete: "off", placeholder: "https://…#R10…" }),
    h("button", {}, t("Ouvrir", "Open")),
  );
}

/**
 * @param {App} app
 * @param {() => void} backToGame
 * @param {() => void} showLibrary
 */
export function homeScreen(app, backToGame, showLibrary) {
  const element = div("home column");
  /** @type {Listed[]} */
  let waiting = [];

  function draw() {
    const posters = /** @type {GameName[]} */ (Object.keys(GAMES)).map((name) => poster(app, name));
    const items = waiting.map((listed) => waitingGame(app, listed));
    redraw(
      element,
      h("h1", {}, t("À quoi jouez-vous ?", "What shall we play?")),
      div("posters", posters),
      div(
        "row",
        app.snapshot && button("back", t("Retour à la partie", "Back to the game"), backToGame, { class: "main" }),
        Object.values(GAMES).map((game) => game.homeButton?.(app)),
        button("daily-puzzle", t("Exercice du jour", "Puzzle of the day"), () => app.start("/puzzle daily")),
        button("library", t("Mes parties", "My games"), showLibrary),
        button("stats", t("Statistiques", "Statistics"), () => showStats(app)),
      ),
      items.length > 0 && [
        h("h2", {}, t("Parties à reprendre", "Games to take up")),
        h("ul", { class: "waiting" }, items),
      ],
      div("positions row quiet", ...Object.values(GAMES).map((game) => game.homeTool?.(app))),
      linkForm(app),
      archiveButtons(app, refresh),
    );
  }

  async function refresh() {
    draw();
    waiting = (await app.ask("games")).result?.games ?? waiting;
    draw();
  }

  return { element, refresh };
}
