// The home screen: the four games, the matches to take up, and a box for a friend's link.

import { loadArchive, saveArchive } from "./archive.js";
import { cardFace } from "./cards.js";
import { button, dialog, drawing, h, redraw, svg } from "./dom.js";
import { importGame, shouldITake } from "./positions.js";
import { newGame, playDaily } from "./setup.js";
import { showStats } from "./stats.js";
import { gameName, t } from "./words.js";

/** @import {App} from "./app.js" */
/** @import {GameName, Listed} from "./types.js" */

/** @type {(name: string, d: string) => SVGElement} */
const stroke = (name, d) => svg("path", { class: `pen ${name}`, d });
/** @type {(x: number, y: number, arm: number) => string} */
const cross = (x, y, arm) => `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;

/** @type {Record<GameName, () => Element>} */
const PICTURES = {
  morpion: () =>
    drawing(
      "0 0 160 110",
      stroke("ink", "M64 8q-2 45 1 94M96 7q2 50-1 96M32 40q50-3 96-1M31 71q45 3 98 0"),
      stroke("red", cross(48, 23, 8) + cross(80, 55, 8) + cross(112, 87, 8)),
      [
        [112, 23],
        [48, 55],
      ].map(([cx, cy]) => svg("circle", { class: "pen blue", cx, cy, r: 9 })),
    ),
  gomoku: () =>
    drawing(
      "0 0 160 110",
      stroke("grid", [0, 1, 2, 3, 4, 5, 6, 7, 8].map((n) => `M${8 + 18 * n} 0V110M0 ${1 + 18 * n}H160`).join("")),
      stroke("marker", "M44 91 116 19"),
      [
        [44, 91],
        [62, 73],
        [80, 55],
        [98, 37],
        [116, 19],
        [62, 37],
      ].map(([cx, cy]) => svg("circle", { class: "dot", cx, cy, r: 5.5 })),
      stroke(
        "blue",
        [
          [62, 55],
          [80, 73],
          [98, 55],
          [80, 37],
          [98, 91],
        ]
          .map(([x, y]) => cross(x, y, 4.5))
          .join(""),
      ),
    ),
  sutom: () =>
    h(
      "span",
      { class: "tiles", "aria-hidden": "true", "--columns": 6 },
      [..."CAHIERCLASSECRAYON"].map((letter, at) => h("span", { class: `tile ${"RJBBBJRBRBBBRRRRRR"[at]}` }, letter)),
    ),
  belote: () =>
    h(
      "span",
      { class: "bouquet" },
      ["9♥", "J♥", "A♠"].map((card, at) => h("span", { class: "card", "--at": at - 1 }, cardFace(card))),
    ),
};

/** @param {GameName} game */
function tagline(game) {
  return {
    morpion: t("Trois cases alignées, et c'est gagné.", "Three in a line wins."),
    gomoku: t("Sur une feuille à carreaux qui grandit.", "On squared paper that keeps growing."),
    sutom: t("Un mot à trouver en six essais.", "Find a French word in six tries."),
    belote: t("Deux équipes, un atout, et dix de der.", "Two teams, one trump, 32 cards."),
  }[game];
}

/**
 * @param {App} app
 * @param {() => void} backToGame
 */
export function homeScreen(app, backToGame) {
  const element = h("div", { class: "home" });

  /** @param {GameName} game */
  const poster = (game) => {
    const picture = h("span", { class: "picture" }, PICTURES[game]());
    return button(
      game,
      [picture, h("strong", {}, gameName(game)), h("span", {}, tagline(game))],
      () => newGame(app, game),
      { class: "poster" },
    );
  };

  function linkForm() {
    const input = h("input", {
      id: "link",
      name: "link",
      required: true,
      autocomplete: "off",
      placeholder: "https://…#R10…",
    });
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      const link = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("link");
      app.start(`open ${String(link).replace(/[;"']/g, "")}`);
    };
    const label = h("label", { for: "link" }, t("Un lien ou un code reçu ?", "Were you sent a link or a code?"));
    return h("form", { class: "open", onsubmit }, label, input, h("button", {}, t("Ouvrir", "Open")));
  }

  function archiveButtons() {
    /** @param {Event} event */
    const onchange = async (event) => {
      const input = /** @type {HTMLInputElement} */ (event.target);
      const [file] = input.files ?? [];
      if (!file) return;
      const outcome = await loadArchive(app, file);
      input.value = "";
      await refresh();
      dialog(t("Charger des parties", "Load games"), outcome);
    };
    const choose = () => element.querySelector("input[type=file]")?.dispatchEvent(new MouseEvent("click"));
    return h(
      "div",
      { class: "archive row quiet" },
      button("export", t("Télécharger mes parties", "Download my games"), () => saveArchive(app)),
      button("import", t("Charger des parties", "Load games"), choose),
      h("input", { type: "file", accept: ".json,application/json", hidden: true, onchange }),
    );
  }

  /** @param {Listed} game */
  function waitingGame({ id, game, players, stage, details }) {
    const label = [
      h("strong", {}, gameName(game)),
      h("span", { class: "name" }, players.join(", ")),
      h("small", {}, `${stage}, ${details}`),
    ];
    return h(
      "li",
      { "data-key": `item-${id}` },
      button(`resume-${id}`, label, () =>
        app.start(id.startsWith("table-") ? `/join ${id.slice(6)} watch` : `resume ${id}`),
      ),
    );
  }

  /** @type {Listed[]} */
  let waiting = [];

  function draw() {
    const { snapshot } = app;
    redraw(
      element,
      h("h1", {}, t("À quoi jouez-vous ?", "What shall we play?")),
      h("div", { class: "posters" }, /** @type {GameName[]} */ (Object.keys(PICTURES)).map(poster)),
      h(
        "div",
        { class: "row" },
        snapshot && button("back", t("Retour à la partie", "Back to the game"), backToGame, { class: "main" }),
        button("daily", t("Le mot du jour", "The word of the day"), () => playDaily(app), {
          class: !snapshot && "main",
        }),
        button("stats", t("Statistiques", "Statistics"), () => showStats(app)),
      ),
      waiting.length > 0 && [
        h("h2", {}, t("Parties à reprendre", "Games to take up")),
        h("ul", { class: "waiting" }, waiting.map(waitingGame)),
      ],
      h(
        "div",
        { class: "positions row quiet" },
        button("position", t("Étudier une partie de cinq en ligne", "Study a game of five in a row"), () =>
          importGame(app),
        ),
        button("bid", t("Belote : dois-je prendre ?", "Belote: should I take?"), () => shouldITake(app)),
      ),
      linkForm(),
      archiveButtons(),
    );
  }

  async function refresh() {
    draw();
    waiting = (await app.ask("games")).result?.games ?? waiting;
    draw();
  }

  return { element, refresh };
}
