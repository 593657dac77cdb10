// Shows who is at a table, whose turn it is, and how far each person has got in a race.

import { button, confirmation, dialog, form, labelled } from "../core/controls.js";
import { classes, div, h, p, span } from "../core/dom.js";
import { recall } from "../core/storage.js";
import { quoted, t, typedName } from "../core/words.js";
import { showInvitation } from "./share.js";

/** @import {App} from "../core/app.js" */
/** @import {Standing, Table, TableSeat} from "../core/types.js" */

/**
 * Takes a seat, under the name that the person last gave. Someone who has none is asked for it.
 * @param {App} app
 * @param {string} code
 * @param {number | ""} seat
 */
export async function joinTable(app, code, seat = "") {
  const name = app.name ? null : recall("name");
  const frame = await app.start(`${name ? `/name ${quoted(typedName(name))}; ` : ""}/join ${code} ${seat}`.trim());
  if (!frame.error && frame.sight?.table?.seats.some((it) => it.is_own && !it.has_name)) askName(app);
  return frame;
}

/** @type {(app: App, table: Table) => HTMLElement} */
export function tableStatus(app, table) {
  const look = classes("awaiting", table.may_move && "own", (app.isCutOff || app.isRetrying) && "cut");
  const watching = !table.seat && t("Vous regardez la partie. ", "You are watching the game. ");
  return h("p", { class: look, role: "status" }, watching, waitingFor(app, table));
}

/** @type {(app: App, table: Table) => string} */
function waitingFor(app, table) {
  if (app.isCutOff || app.isRetrying) return t("Connexion perdue. Nouvel essai…", "Connection lost. Trying again…");
  if (table.may_move) return t("À vous de jouer", "Your turn");
  const isPerson = (/** @type {TableSeat} */ it) => it.status === "connected" || it.status === "away";
  const awaited = table.seats.filter((it) => (table.over ? isPerson(it) && !it.is_ready : it.is_to_move));
  if (awaited.some((it) => it.is_own))
    return t("La suite, quand tous seront prêts", "The next round, once all are ready");
  const [{ status, seat } = {}] = awaited;
  if (status === "free") return t(`On attend un invité au siège ${seat}`, `Waiting for a guest in seat ${seat}`);
  const away = awaited.every((it) => it.status === "away") ? t(" (hors ligne)", " (away)") : "";
  return `${t("On attend", "Waiting for")} ${awaited.map(({ name }) => name).join(", ")}${away}`;
}

/** @param {TableSeat} seat */
function condition(seat) {
  const status = {
    free: t("libre", "free"),
    computer: t("ordinateur", "computer"),
    connected: seat.is_own ? t("vous", "you") : t("en ligne", "connected"),
    away: t("hors ligne", "away"),
  }[seat.status];
  const notes = [
    status,
    seat.is_host && t("hôte", "host"),
    seat.is_ready && t("veut continuer", "ready"),
    seat.has_used_coach && t("a pris conseil", "used the coach"),
  ];
  return [...notes, ...raceNotes(seat.race)].filter(Boolean).join(" · ");
}

/** @param {Standing | null} race */
const raceNotes = (race) => [
  race?.has_resigned && t("a abandonné", "resigned"),
  race?.tries && t(`${race.tries} essai(s) en tout`, `tries in all: ${race.tries}`),
];

/** @type {(name: string, race: Standing | null) => HTMLElement} */
const rankedName = (name, race) => h("strong", { class: "name" }, Boolean(race?.tries) && `${race?.rank}. `, name);

/** @param {Table["departed"][number]} racer */
function departedItem({ name, race }) {
  const notes = [t("a quitté la table", "has left"), ...raceNotes({ ...race, has_resigned: false })];
  return h("li", { class: "guest away" }, rankedName(name, race), h("small", {}, notes.filter(Boolean).join(" · ")));
}

/** @type {(app: App, table: Table) => unknown} */
function confirmLeaving(app, { seat, seats }) {
  const leave = () => app.command("/leave");
  if (!seat) return leave();
  const isLast = seats.every((it) => it.is_own || it.status === "free" || it.status === "computer");
  const warning = isLast
    ? t("Il n'y a que vous : la table sera fermée.", "You are the only one here: the table will close.")
    : t("Votre place sera libérée. Le lien permet de revenir.", "Your seat will be freed. The link lets you return.");
  return confirmation(t("Quitter la table ?", "Leave the table?"), [warning], t("Rester", "Stay"), [
    "depart",
    t("Quitter", "Leave"),
    leave,
  ]);
}

/**
 * @param {App} app
 * @param {Table} table
 * @param {TableSeat} seat
 */
function seatActions(app, table, { seat, status, is_open: isOpen, is_vacant: isVacant }) {
  /** @type {(to: string, label: string) => HTMLElement} */
  const give = (to, label) => button(`seat ${seat} ${to}`, label, () => app.command(`seat ${seat} ${to}`));
  const mayGive = table.may_seat_others && isVacant;
  const sit = table.seat ? t("Changer de place", "Move here") : t("S'asseoir", "Sit here");
  return [
    isOpen && button(`sit ${seat}`, sit, () => joinTable(app, table.code, seat)),
    mayGive && status !== "computer" && give("@medium", t("Mettre un ordinateur", "Seat a computer")),
    mayGive && status !== "free" && give("free", t("Libérer", "Free the seat")),
  ].filter(Boolean);
}

/** @param {App} app */
function askName(app) {
  /** @param {FormData} data */
  const rename = async (data) => {
    const name = typedName(String(data.get("name")));
    if (!name) return;
    box.close();
    await app.command(`/name ${quoted(name)}`);
  };
  const input = h("input", { name: "name", required: true, maxlength: 32, autocomplete: "nickname", autofocus: true });
  const box = dialog(
    t("Bienvenue à la table", "Welcome to the table"),
    form(
      { class: "short-form" },
      rename,
      labelled(t("Votre nom", "Your name"), input),
      h("button", { class: "main" }, "OK"),
    ),
  );
}

/**
 * @param {App} app
 * @param {Table} table
 */
export function roster(app, table) {
  // A race lists its racers by rank, and one empty seat for someone who is watching.
  const offered = table.seat ? null : table.seats.find((it) => it.is_open);
  const seats = table.seats.filter((it) => !table.is_race || it.status !== "free" || it === offered);
  const people = [...seats, ...table.departed].toSorted(
    (one, other) => (one.race?.rank ?? 99) - (other.race?.rank ?? 99),
  );
  /** @param {TableSeat} seat */
  const item = (seat) => {
    const actions = seatActions(app, table, seat);
    return h(
      "li",
      { class: classes("guest", seat.status, seat.is_to_move && "awaited"), "data-key": `guest${seat.seat}` },
      rankedName(seat.name, seat.race),
      h("small", {}, condition(seat)),
      seat.race && !seat.is_own && app.game?.raceProgress?.(seat.race.marks),
      actions.length > 0 && span("row quiet", actions),
    );
  };
  return [
    h(
      "ul",
      { class: "guests" },
      people.map((it) => ("seat" in it ? item(it) : departedItem(it))),
    ),
    table.watchers > 0 && p(t(`Spectateurs : ${table.watchers}`, `Watching: ${table.watchers}`)),
    div(
      "row quiet",
      button("invitation", t("Inviter", "Invite"), () => showInvitation(app)),
      table.seat && !app.name && button("name", t("Donner mon nom", "Give my name"), () => askName(app)),
      button("leave", t("Quitter la table", "Leave the table"), () => confirmLeaving(app, table)),
    ),
  ];
}
