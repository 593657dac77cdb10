// What the new-game dialog's seats add to its line: `players=`, and `invite`.

import { recall } from "./storage.js";

/** @import {Field} from "./types.js" */
/** @typedef {Record<string, string>} Values */

/** @param {string} value */
export function quoted(value) {
  if (/^[^\s;#"'$=~]*$/.test(value)) return value;
  return value.includes("'") ? `"${value.replaceAll('"', "''")}"` : `'${value}'`;
}

/**
 * One @ would stand for a computer, and a comma for the next seat.
 * @param {string} name
 */
export const typedName = (name) => name.replaceAll(",", " ").trim().replace(/^@/, "@@");

/** The name last given in a dialog, as an option of `play`. */
export function ownPlayersOption() {
  const name = recall("name");
  return name ? `players=${quoted(typedName(name))}` : "";
}

/**
 * Each seat, with who has it: `here`, `invited`, or anything else for a computer.
 * @param {Field[]} fields
 * @param {Values} values
 */
function seats(fields, values) {
  return fields
    .filter((field) => field.control === "player")
    .map((field) => ({ ...field, occupant: field.when ? values[field.when.field] : "here" }));
}

/**
 * The items of `players=`, as far as the game's usual seats will not do.
 * @param {Field[]} fields
 * @param {Values} values
 */
export function players(fields, values) {
  const all = seats(fields, values);
  const isUnusual = (/** @type {(typeof all)[0]} */ it) => all.length > 2 && it.seat > 1 && it.occupant === "here";
  const listed = all.slice(0, all.findLastIndex((it) => values[it.name] || isUnusual(it)) + 1);
  return listed.map((it) => (it.occupant === "here" ? typedName(values[it.name] || it.stand_in) : `@${values.vs}`));
}

/**
 * The command that opens the guests' seats, or nothing if there is no guest.
 * @param {Field[]} fields
 * @param {Values} values
 */
export function invitation(fields, values) {
  const guests = seats(fields, values).flatMap(({ seat, occupant }) => (occupant === "invited" ? seat : []));
  return guests.length > 0 || values.race ? ["/invite", ...guests, values.coach].filter(Boolean).join(" ") : "";
}
