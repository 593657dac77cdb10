// Draws the auction of contrée: the calls so far, and the box in which a person picks a value and then a suit.

import { button } from "../../core/controls.js";
import { div, h } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { moveName, suitSign } from "./cards.js";

/** @import {App} from "../../core/app.js" */
/** @import {Child} from "../../core/dom.js" */
/** @import {BeloteSnapshot, Call} from "./types.js" */

/** @type {(call: Call) => Child} */
export function callName({ line, value, suit }) {
  if (value && suit) return [value === "capot" ? "Capot" : value, " ", suitSign(suit)];
  return line === "pass" ? t("Passe", "Pass") : line === "double" ? t("Contre", "Double") : t("Surcontre", "Redouble");
}

/**
 * Writes the highest bid, with its multiplier.
 * @param {BeloteSnapshot} snapshot
 */
export function contractName({ state: { bid } }) {
  return bid && `${bid.value === 250 ? "Capot" : bid.value}${bid.multiplier > 1 ? ` ×${bid.multiplier}` : ""}`;
}

/**
 * Lists every call but the passes, each in the colour of its team.
 * @param {BeloteSnapshot} snapshot
 */
export function auctionList({ state, board, players }) {
  const items = (board.auction ?? []).map((call, at) => {
    const seat = state.bid_seats[at];
    const name = h("span", { class: "name" }, players[seat - 1].name);
    return call.kind !== "pass" && h("li", { class: `side${2 - (seat % 2)}` }, name, h("b", {}, callName(call)));
  });
  return items.some(Boolean) && h("ol", { class: "auction", "aria-label": t("Enchères", "Bidding") }, items);
}

/**
 * Makes the buttons of the calls. The bids of one value show at a time, and two arrows go to the others.
 * @param {App} app
 * @param {Call[]} calls
 * @param {string | null} picked The value that the person has gone to, if any.
 * @param {(value: string) => void} pick
 */
export function biddingBox(app, calls, picked, pick) {
  const values = [...new Set(calls.flatMap(({ value }) => value ?? []))];
  const advised = calls.find(({ line }) => line === app.hint || app.rankOf(line) === 1)?.value;
  const at = Math.max(values.indexOf(picked ?? advised ?? ""), 0);
  /** @type {(call: Call, label: Child) => HTMLElement} */
  const choice = ({ line }, label) =>
    button(line, label, () => app.move(line), {
      class: line === app.hint && "hinted",
      "data-rank": app.rankOf(line),
      "aria-label": moveName(line),
    });
  /** @type {(key: string, sign: string, label: string, to: string | undefined) => HTMLElement} */
  const arrow = (key, sign, label, to) =>
    button(key, sign, () => to && pick(to), { class: "arrow", "aria-label": label, "aria-disabled": !to && "true" });
  const stepper = values.length > 0 && [
    arrow("lower", "−", t("Annoncer moins", "Bid less"), values[at - 1]),
    h("output", { class: "value" }, values[at] === "capot" ? "Capot" : values[at]),
    arrow("higher", "+", t("Annoncer plus", "Bid more"), values[at + 1]),
  ];
  const suits = calls.flatMap((call) =>
    call.value === values[at] && call.suit ? choice(call, suitSign(call.suit)) : [],
  );
  const others = calls.filter(({ value }) => !value).map((call) => choice(call, moveName(call.line)));
  return [stepper && div("bids", stepper, suits), div("others", others)];
}
