// The new-game dialog. Its fields come from the game's options. It only writes a `play` line, which the shell judges.

import { dialog, h } from "./dom.js";
import { invitation, ownPlayersOption, players, quoted } from "./seats.js";
import { showChallenge, showInvitation } from "./share.js";
import { recall, remember } from "./storage.js";
import { capitalised, gameName, t } from "./words.js";

/** @import {App} from "./app.js" */
/** @import {Field, GameName} from "./types.js" */
/** @typedef {Record<string, string>} Values */

/**
 * Takes up the word of the day, under the name last given in a dialog.
 * @param {App} app
 */
export function playDaily(app) {
  return app.start(`play sutom daily ${ownPlayersOption()}`.trim());
}

/**
 * A refusal of the line, in the words of the dialog.
 * @param {string} cause
 * @param {Field[]} fields
 */
function explained(cause, fields) {
  /** @type {(option: string, name: string) => string} */
  const label = (option, name) => {
    const field = fields.find((it) => it.name === name);
    return field ? t(`« ${field.label} »`, `“${field.label}”`) : option;
  };
  return capitalised(cause.replace(/\b([a-z]+)=/g, label));
}

/**
 * What one field adds to the line.
 * @param {Field} field
 * @param {string | undefined} value Undefined if the field is hidden.
 */
function option(field, value) {
  if (field.control === "radios") return field.choices.find((choice) => choice.value === value)?.words;
  if (field.control === "number") return value && `${field.name}=${Number(value)}`;
  return field.control !== "player" && value && `${field.name}=${quoted(value)}`;
}

/**
 * @param {"play" | "demo"} verb
 * @param {GameName} game
 * @param {Field[]} fields
 * @param {Values} values
 */
function line(verb, game, fields, values) {
  const names = verb === "play" ? players(fields, values) : [];
  const isFull = names.length === fields.filter((field) => field.control === "player").length;
  const options = fields.map((field) => !(isFull && field.name === "vs") && option(field, values[field.name]));
  const start = [verb, game, ...options, names.length > 0 && `players=${quoted(names.join(","))}`];
  return [start.filter(Boolean).join(" "), verb === "play" && invitation(fields, values)].filter(Boolean).join("; ");
}

/**
 * @param {Field} field
 * @param {string | undefined} value
 */
function control(field, value) {
  const { name, label } = field;
  if (field.control !== "radios") {
    const limits =
      field.control === "number"
        ? { type: "number", min: field.min, max: field.max, placeholder: field.usual }
        : { maxlength: field.max_length };
    return h("label", { class: "field" }, label, h("input", { name, value, autocomplete: "off", ...limits }));
  }
  const chosen = field.choices.some((choice) => choice.value === value) ? value : field.usual;
  const radios = field.choices.map((choice) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name, value: choice.value, checked: choice.value === chosen }),
      h("span", {}, choice.label),
    ),
  );
  return h("fieldset", {}, h("legend", {}, label), radios);
}

/**
 * @param {App} app
 * @param {GameName} game
 */
export function newGame(app, game) {
  const fields = app.forms[document.documentElement.lang]?.[game] ?? [];
  const last = new URLSearchParams(recall(`options ${game}`) ?? "");
  const controls = fields.map((field) =>
    control(field, (field.name === "you" ? recall("name") : last.get(field.name)) ?? undefined),
  );
  const refusal = h("p", { class: "refusal", role: "alert" });
  const values = () => Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value).trim()]));

  function showWhatApplies() {
    fields.forEach((field, at) => {
      const now = values();
      const { when } = field;
      const isHidden = when
        ? !when.values.includes(now[when.field])
        : field.name === "coach" && !invitation(fields, now);
      const isNeeded = field.needed_by.includes(now.mode);
      controls[at].hidden = isHidden;
      for (const input of controls[at].querySelectorAll("input")) {
        const isRuledOut = isNeeded && input.type === "radio" && input.value === "";
        input.disabled = isHidden || isRuledOut;
        input.required = isNeeded || (field.control === "text" && field.required);
        if (input.type === "radio" && input.parentElement) input.parentElement.hidden = isRuledOut;
      }
      // A choice that has been ruled out gives way to the next.
      const next = controls[at].querySelector("label[hidden]:has(:checked) + label input");
      if (next instanceof HTMLInputElement) next.checked = true;
    });
    const mode = fields.find((field) => field.name === "mode");
    demo.hidden =
      mode?.control === "radios" && mode.choices.some((it) => it.value === values().mode && it.needs_person);
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const chosen = values();
    remember(`options ${game}`, new URLSearchParams({ ...chosen, word: "" }).toString());
    if ("you" in chosen) remember("name", chosen.you);
    box.close();
    const verb = event.submitter === demo ? "demo" : "play";
    const { error, cause, sight: snapshot } = await app.start(line(verb, game, fields, chosen), "form");
    if (!error && snapshot?.table) return showInvitation(app);
    if (!error) return snapshot && verb === "play" && chosen.word && showChallenge(app);
    refusal.textContent = explained(cause ?? error, fields);
    document.body.append(box);
    box.showModal();
  }

  const demo = h("button", { "data-key": "demo" }, t("Regarder une démo", "Watch a demo"));
  const buttons = h(
    "div",
    { class: "row" },
    h("button", { class: "main", "data-key": "play", autofocus: true }, t("Jouer", "Play")),
    demo,
  );
  const form = h("form", { class: "setup", onsubmit, onchange: showWhatApplies }, controls, refusal, buttons);
  showWhatApplies();
  const box = dialog(gameName(game), form);
}
