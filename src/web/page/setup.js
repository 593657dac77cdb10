// The new-game dialog. It only writes a `play` line: the shell judges it.

import { dialog, h } from "./dom.js";
import { recall, remember } from "./storage.js";
import { gameName, t } from "./words.js";

/** @import {App} from "./app.js" */
/** @import {GameName} from "./types.js" */
/** @typedef {Record<string, string>} Values */

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {[value: string, words: string][]} [choices] The first is the default.
 * @property {Record<string, unknown>} [input] Without choices: the attributes of its text box.
 * @property {(values: Values) => boolean} [when]
 */

/** @returns {[string, string][]} */
const levels = () => [
  ["medium", t("Moyen", "Medium")],
  ["easy", t("Facile", "Easy")],
  ["hard", t("Fort", "Hard")],
];
/** @returns {[string, string][]} */
const yesOrNo = () => [
  ["", t("Oui", "Yes")],
  ["no", t("Non", "No")],
];

/** @returns {Field[]} */
const duel = () => [
  { name: "vs", label: t("Adversaire", "Opponent"), choices: [...levels(), ["", t("Une personne", "A person")]] },
  { name: "you", label: t("Votre nom", "Your name"), input: { maxlength: 32 } },
  { name: "other", label: t("Son nom", "Their name"), input: { maxlength: 32 }, when: ({ vs }) => !vs },
];

/** @type {Record<GameName, () => Field[]>} */
const FIELDS = {
  morpion: duel,
  gomoku: () => [
    ...duel(),
    {
      name: "size",
      label: t("Feuille, en carreaux", "Sheet, in squares"),
      choices: [
        ["", "14×14"],
        ["10x10", "10×10"],
        ["12x12", "12×12"],
        ["20x10", "20×10"],
      ],
    },
    { name: "grow", label: t("La feuille grandit", "The sheet grows"), choices: yesOrNo() },
    {
      name: "manches",
      label: t("Manches par set", "Manches in a set"),
      input: { type: "number", min: 1, max: 99, placeholder: 3 },
    },
    {
      name: "sets",
      label: t("Sets d'affilée", "Sets in a row"),
      input: { type: "number", min: 1, max: 99, placeholder: 5 },
    },
  ],
  sutom: () => [
    {
      name: "mode",
      label: t("Partie", "Game"),
      choices: [
        ["", t("Un mot", "One word")],
        ["daily", t("Mot du jour", "Word of the day")],
        ["series=5", t("Série de 5", "Series of 5")],
        ["secret", t("Défi", "Challenge")],
        ["assist", "Assistant"],
      ],
    },
    {
      name: "word",
      label: t("Le mot à faire deviner", "The word to be guessed"),
      input: { required: true, maxlength: 9 },
      when: ({ mode }) => mode === "secret",
    },
    {
      name: "length",
      label: t("Lettres", "Letters"),
      choices: [
        ["", t("Au hasard", "Any")],
        ...["6", "7", "8", "9"].map((n) => /** @type {[string, string]} */ ([n, n])),
      ],
      when: ({ mode }) => !["daily", "secret"].includes(mode),
    },
    {
      name: "letter",
      label: t("Première lettre", "First letter"),
      input: { maxlength: 1 },
      when: ({ mode }) => !["daily", "secret"].includes(mode),
    },
  ],
  belote: () => [
    {
      name: "rules",
      label: t("Règles", "Rules"),
      choices: [
        ["classique", t("Classiques, avec enchères", "Classic, with bidding")],
        ["", t("Simples", "Simple")],
      ],
    },
    { name: "vs", label: t("Les trois autres", "The three others"), choices: levels() },
    {
      name: "declarations",
      label: t("Annonces", "Declarations"),
      choices: yesOrNo(),
      when: ({ rules }) => Boolean(rules),
    },
    {
      name: "undertrump",
      label: t("Obligation de sous-couper", "Must undertrump"),
      choices: yesOrNo(),
      when: ({ rules }) => Boolean(rules),
    },
    { name: "you", label: t("Votre nom", "Your name"), input: { maxlength: 32 } },
    {
      name: "target",
      label: t("Points du match", "Points of the match"),
      input: { type: "number", min: 1, placeholder: 1000 },
      when: ({ rules }) => Boolean(rules),
    },
  ],
};

/** @param {string} value */
function quoted(value) {
  if (/^[^\s;#"']*$/.test(value)) return value;
  return value.includes("'") ? `"${value.replaceAll('"', "''")}"` : `'${value}'`;
}

/**
 * @param {"play" | "demo"} verb
 * @param {GameName} game
 * @param {Values} values
 */
function line(verb, game, { you = "", other = "", mode = "", ...options }) {
  const names = [you || (other && t("Joueur 1", "Player 1")), other]
    .filter(Boolean)
    .map((name) => name.replaceAll(",", " "));
  const given = Object.entries({ ...options, players: verb === "play" ? names.join(",") : "" }).filter(
    ([, value]) => value,
  );
  return [verb, game, mode === "secret" ? "" : mode, ...given.map(([key, value]) => `${key}=${quoted(value)}`)]
    .filter(Boolean)
    .join(" ");
}

/**
 * @param {Field} field
 * @param {string | undefined} value
 */
function control({ name, label, choices, input }, value) {
  if (!choices)
    return h("label", { class: "field" }, label, h("input", { name, value, autocomplete: "off", ...input }));
  const chosen = choices.some(([choice]) => choice === value) ? value : choices[0][0];
  const radios = choices.map(([choice, words]) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name, value: choice, checked: choice === chosen }),
      h("span", {}, words),
    ),
  );
  return h("fieldset", {}, h("legend", {}, label), radios);
}

/**
 * @param {App} app
 * @param {GameName} game
 */
export function newGame(app, game) {
  const fields = FIELDS[game]();
  const last = new URLSearchParams(recall(`options ${game}`) ?? "");
  const controls = fields.map((field) =>
    control(field, (field.name === "you" ? recall("name") : last.get(field.name)) ?? undefined),
  );
  const refusal = h("p", { class: "refusal", role: "alert" });
  const values = () => Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value).trim()]));

  function showWhatApplies() {
    const now = values();
    fields.forEach(({ when }, at) => {
      controls[at].hidden = when ? !when(now) : false;
      controls[at].querySelectorAll("input").forEach((input) => (input.disabled = Boolean(controls[at].hidden)));
    });
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const chosen = values();
    remember(`options ${game}`, new URLSearchParams({ ...chosen, word: "" }).toString());
    if ("you" in chosen) remember("name", chosen.you);
    box.close();
    const { error } = await app.run(line(event.submitter?.dataset.key === "demo" ? "demo" : "play", game, chosen));
    if (!error) return;
    refusal.textContent = error;
    document.body.append(box);
    box.showModal();
  }

  const buttons = h(
    "div",
    { class: "row" },
    h("button", { class: "main", "data-key": "play", autofocus: true }, t("Jouer", "Play")),
    h("button", { "data-key": "demo" }, t("Regarder une démo", "Watch a demo")),
  );
  const form = h("form", { class: "setup", onsubmit, onchange: showWhatApplies }, controls, refusal, buttons);
  showWhatApplies();
  const box = dialog(gameName(game), form);
}
