// The people at a table: who is there, whose turn it is, and in a race how each is doing.

import { button, classes, h } from "./dom.js";
import { quoted, typedName } from "./seats.js";
import { showInvitation } from "./share.js";
import { recall, remember } from "./storage.js";
import { t } from "./words.js";

/** @import {App} from "./app.js" */
/** @import {Table, TableSeat} from "./types.js" */

/**
 * Takes a seat, under the name last given.
 * @param {App} app
 * @param {string} code
 * @param {number | ""} seat
 */
export function joinTable(app, code, seat = "") {
  const name = recall("name");
  return app.start(`${name ? `/name ${quoted(typedName(name))}; ` : ""}/join ${code} ${seat}`.trim());
}

/** @param {TableSeat[]} seats */
const names = (seats) => seats.map(({ name }) => name).join(", ");

/**
 * Whom the table is waiting for.
 * @param {App} app
 * @param {Table} table
 */
export function waitingFor(app, table) {
  if (app.isCutOff) return t("Connexion perdue. Nouvel essai…", "Connection lost. Trying again…");
  if (table.may_move) return t("À vous de jouer", "Your turn");
  const isPerson = (/** @type {TableSeat} */ it) => it.status === "connected" || it.status === "away";
  const awaited = table.seats.filter((it) => (table.over ? isPerson(it) && !it.is_ready : it.is_to_move));
  if (awaited.some((it) => it.is_own))
    return t("La suite, quand tous seront prêts", "The next round, once all are ready");
  const [{ status, seat } = {}] = awaited;
  if (status === "free") return t(`On attend un invité au siège ${seat}`, `Waiting for a guest in seat ${seat}`);
  const away = awaited.every((it) => it.status === "away") ? t(" (hors ligne)", " (away)") : "";
  return t(`On attend ${names(awaited)}${away}`, `Waiting for ${names(awaited)}${away}`);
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
    seat.race?.tries && t(`${seat.race.tries} essai(s) en tout`, `tries in all: ${seat.race.tries}`),
  ];
  return notes.filter(Boolean).join(" · ");
}

/** @param {string[]} marks */
function colours(marks) {
  const placed = marks.map((row) => row.replace(/[^R]/g, "").length).join(", ");
  const label = t(`Lettres bien placées à chaque essai : ${placed}`, `Letters in place at each try: ${placed}`);
  const row = (/** @type {string} */ tiles) =>
    h(
      "span",
      {},
      [...tiles].map((mark) => h("i", { class: mark })),
    );
  return marks.length > 0 && h("span", { class: "colours", role: "img", "aria-label": label }, marks.map(row));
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
function nameForm(app) {
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const name = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name")).trim();
    if (!name || (await app.command(`/name ${quoted(typedName(name))}`)).error) return;
    remember("name", name);
    app.onChange();
  };
  const input = h("input", { name: "name", required: true, maxlength: 32, autocomplete: "nickname" });
  const field = h("label", { class: "field" }, t("Votre nom", "Your name"), input);
  return h("form", { class: "open", onsubmit }, field, h("button", {}, "OK"));
}

/**
 * @param {App} app
 * @param {Table} table
 */
export function roster(app, table) {
  // A race lists its racers by rank, and one empty seat for someone who is watching.
  const offered = table.seat ? null : table.seats.find((it) => it.is_open);
  const seats = table.seats
    .filter((it) => !table.is_race || it.status !== "free" || it === offered)
    .toSorted((one, other) => (one.race?.rank ?? 9) - (other.race?.rank ?? 9));
  /** @param {TableSeat} seat */
  const item = (seat) => {
    const actions = seatActions(app, table, seat);
    return h(
      "li",
      { class: classes("guest", seat.status, seat.is_to_move && "awaited"), "data-key": `guest${seat.seat}` },
      h("strong", { class: "name" }, Boolean(seat.race?.tries) && `${seat.race?.rank}. `, seat.name),
      h("small", {}, condition(seat)),
      seat.race && !seat.is_own && colours(seat.race.marks),
      actions.length > 0 && h("span", { class: "row quiet" }, actions),
    );
  };
  return [
    table.seat && !recall("name") && nameForm(app),
    h("ul", { class: "guests" }, seats.map(item)),
    table.watchers > 0 && h("p", {}, t(`Spectateurs : ${table.watchers}`, `Watching: ${table.watchers}`)),
    h(
      "div",
      { class: "row quiet" },
      button("invitation", t("Inviter", "Invite"), () => showInvitation(app)),
      button("leave", t("Quitter la table", "Leave the table"), () => app.command("/leave")),
    ),
  ];
}
