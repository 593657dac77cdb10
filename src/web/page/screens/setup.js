// The new-game dialog takes its fields from the game's options, and writes a `play` line for the shell to check.

import { button, dialog, form, labelled } from "../core/controls.js";
import { div, h } from "../core/dom.js";
import { recall, remember } from "../core/storage.js";
import { explained, quoted, t, typedName } from "../core/words.js";
import { GAMES } from "../games/registry.js";
import { showChallenge, showInvitation } from "./share.js";

/** @import {App} from "../core/app.js" */
/** @import {Field, GameName} from "../core/types.js" */

/** @typedef {Record<string, string>} Values */

/**
 * Lists the seats with their occupants. An occupant is `here`, `invited`, or anything else for a computer.
 * @param {Field[]} fields
 * @param {Values} values
 */
function seats(fields, values) {
  return fields
    .filter((field) => field.control === "player")
    .map((field) => ({ ...field, occupant: field.when ? values[field.when.field] : "here" }));
}

/**
 * Lists the items of `players=`, up to the last seat that differs from the game's default.
 * @param {Field[]} fields
 * @param {Values} values
 */
function players(fields, values) {
  const all = seats(fields, values);
  const isUnusual = (/** @type {(typeof all)[0]} */ it) => all.length > 2 && it.seat > 1 && it.occupant === "here";
  const listed = all.slice(0, all.findLastIndex((it) => values[it.name] || isUnusual(it)) + 1);
  return listed.map((it) => (it.occupant === "here" ? typedName(values[it.name] || it.stand_in) : `@${values.vs}`));
}

/**
 * Writes the command that opens the guests' seats, or an empty string if there is no guest.
 * @param {Field[]} fields
 * @param {Values} values
 */
function invitation(fields, values) {
  const guests = seats(fields, values).flatMap(({ seat, occupant }) => (occupant === "invited" ? seat : []));
  return guests.length > 0 || values.race ? ["/invite", ...guests, values.coach].filter(Boolean).join(" ") : "";
}

/**
 * Writes one field's part of the line.
 * @param {Field} field
 * @param {string | undefined} value The value is undefined if the field is hidden.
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
    return labelled(label, h("input", { name, value, autocomplete: "off", ...limits }));
  }
  const chosen = field.choices.some((choice) => choice.value === value) ? value : field.usual;
  const radios = field.choices.map(({ value, label }) =>
    h("label", {}, h("input", { type: "radio", name, value, checked: value === chosen }), h("span", {}, label)),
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
    control(field, (field.name === "you" ? (app.name ?? recall("name")) : last.get(field.name)) ?? undefined),
  );
  const refusal = h("p", { class: "refusal", role: "alert" });
  const values = () =>
    Object.fromEntries([...new FormData(element)].map(([name, value]) => [name, String(value).trim()]));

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

  /** @type {(data: FormData, submitter: HTMLElement | null) => Promise<unknown>} */
  async function submit(_, submitter) {
    const chosen = values();
    remember(`options ${game}`, new URLSearchParams({ ...chosen, word: "" }).toString());
    box.close();
    const verb = submitter === demo ? "demo" : "play";
    const naming = chosen.you && chosen.you !== app.name ? `/name ${quoted(typedName(chosen.you))}; ` : "";
    const { error, cause, sight: snapshot } = await app.start(naming + line(verb, game, fields, chosen), "form");
    if (!error && snapshot?.table) return showInvitation(app);
    if (!error) return snapshot && verb === "play" && chosen.word && showChallenge(app);
    refusal.textContent = explained(cause ?? error, Object.fromEntries(fields.map((it) => [it.name, it.label])));
    document.body.append(box);
    box.showModal();
  }

  const demo = h("button", { "data-key": "demo" }, t("Regarder une démo", "Watch a demo"));
  const play = h("button", { class: "main", "data-key": "play", autofocus: true }, t("Jouer", "Play"));
  const puzzle = button("puzzle", t("Un exercice", "A puzzle"), () => {
    box.close();
    app.start(`/puzzle ${game} ${GAMES[game].puzzleRules?.(values()) ?? ""}`.trim());
  });
  const element = form(
    { class: "setup", onchange: showWhatApplies },
    submit,
    controls,
    refusal,
    div("row", play, demo, puzzle),
  );
  showWhatApplies();
  const box = dialog(GAMES[game].name(), element);
}
