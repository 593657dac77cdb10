// Shows who is at a table, whose turn it is, and how far each person has got in a race.

import { button, form, labelled } from "../core/controls.js";
import { classes, div, h, p, span } from "../core/dom.js";
import { recall } from "../core/storage.js";
import { quoted, t, typedName } from "../core/words.js";
import { showInvitation } from "./share.js";

/** @import {App} from "../core/app.js" */
/** @import {Table, TableSeat} from "../core/types.js" */

/**
 * Takes a seat, under the name that the person last gave.
 * @param {App} app
 * @param {string} code
 * @param {number | ""} seat
 */
export function joinTable(app, code, seat = "") {
  const name = app.name ? null : recall("name");
  return app.start(`${name ? `/name ${quoted(typedName(name))}; ` : ""}/join ${code} ${seat}`.trim());
}

/** @type {(app: App, table: Table) => HTMLElement} */
export function tableStatus(app, table) {
  const look = classes("awaiting", table.may_move && "own", app.isCutOff && "cut");
  return h("p", { class: look, role: "status" }, waitingFor(app, table));
}

/** @type {(app: App, table: Table) => string} */
function waitingFor(app, table) {
  if (app.isCutOff) return t("Connexion perdue. Nouvel essai…", "Connection lost. Trying again…");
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
    seat.race?.tries && t(`${seat.race.tries} essai(s) en tout`, `tries in all: ${seat.race.tries}`),
  ];
  return notes.filter(Boolean).join(" · ");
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
  /** @param {FormData} data */
  const rename = async (data) => {
    const name = String(data.get("name")).trim();
    if (!name || (await app.command(`/name ${quoted(typedName(name))}`)).error) return;
    app.onChange();
  };
  const input = h("input", { name: "name", required: true, maxlength: 32, autocomplete: "nickname" });
  return form({ class: "short-form" }, rename, labelled(t("Votre nom", "Your name"), input), h("button", {}, "OK"));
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
      seat.race && !seat.is_own && app.game?.raceProgress?.(seat.race.marks),
      actions.length > 0 && span("row quiet", actions),
    );
  };
  return [
    table.seat && !app.name && nameForm(app),
    h("ul", { class: "guests" }, seats.map(item)),
    table.watchers > 0 && p(t(`Spectateurs : ${table.watchers}`, `Watching: ${table.watchers}`)),
    div(
      "row quiet",
      button("invitation", t("Inviter", "Invite"), () => showInvitation(app)),
      button("leave", t("Quitter la table", "Leave the table"), () => app.command("/leave")),
    ),
  ];
}
