// Draws and names the 32 cards.

import { classes, drawing, h, svg } from "../../core/dom.js";
import { t } from "../../core/words.js";

/** Each suit's sign is twenty units tall, and centred on the origin. @type {Record<string, string>} */
const SIGNS = {
  "♠": "M0-10C14 0 9 7 4.5 6.5Q2.2 6.4 1 4.6L2.8 10H-2.8L-1 4.6Q-2.2 6.4-4.5 6.5C-9 7-14 0 0-10Z",
  "♥": "M0 9.5C-14-1-9-10-4-9Q0-8.5 0-4.5Q0-8.5 4-9C9-10 14-1 0 9.5Z",
  "♦": "M0-10Q3-4 8 0Q3 4 0 10Q-3 4-8 0Q-3-4 0-10Z",
  "♣": "M-3.2-2.4A4.5 4.5 0 1 1 3.2-2.4A4.5 4.5 0 1 1 1 4L2.8 10H-2.8L-1 4A4.5 4.5 0 1 1-3.2-2.4Z",
};

/** The indices are pen strokes nine units wide, so they do not depend on fonts. @type {Record<string, string>} */
const LETTERS = {
  7: "M.5 0H8.5L3 12",
  8: "M4.5 5.4a3.2 2.7 0 1 1 .1 0a3.9 3.3 0 1 1-.2 0",
  9: "M8.3 3.8a3.8 3.7 0 1 0 0 .2C8.5 10 6 13 1.5 11.5",
  10: "M-2 2L0 0V12M7 0c-4.5 0-4.5 12 0 12s4.5-12 0-12",
  A: "M0 12L4.5 0L9 12M1.7 8.3H7.3",
  D: "M.5 0V12H3c8 0 8-12 0-12z",
  J: "M3 0H7.5V8.5c0 4.5-6.5 4.5-6.5 .5",
  K: "M1 0V12M8.5 0L1 7M3.6 5L8.8 12",
  Q: "M4.5 0c-6 0-6 11.5 0 11.5s6-11.5 0-11.5M5 8.5L9 13",
  R: "M1 12V0H4.5c4.7 0 4.7 6.5 0 6.5H1M4.5 6.5L8.7 12",
  V: "M0 0L4.5 12L9 0",
};

/** Places two pips at each height. @param {number[]} heights */
const pairs = (heights) => heights.flatMap((y) => [26, 46].map((x) => [x, y]));
const SIX = pairs([30, 49, 68]);
const EIGHT = pairs([26, 41.5, 56.5, 72]);
/** @type {Record<string, number[][]>} */
const PIPS = {
  7: [...SIX, [36, 39.5]],
  8: [...SIX, [36, 39.5], [36, 58.5]],
  9: [...EIGHT, [36, 49]],
  10: [...EIGHT, [36, 33.5], [36, 64.5]],
};

/** Each court figure has a path for its hair and one for its hat. @type {Record<string, [string, string]>} */
const FIGURES = {
  J: ["M26 40q-2 10 2 13h16q4-3 2-13z", "M24 39q2-11 15-10 9 1 9 10zM44 31q2-9 8-10 0 8-8 10z"],
  Q: ["M26 38q-6 15-1 22h22q5-7-1-22z", "M27 38l-1-8 6 4 4-9 4 9 6-4-1 8z"],
  K: ["M27 40q-2 14 9 23 11-9 9-23z", "M26 39l-2-14 7 6 5-9 5 9 7-6-2 14z"],
};

/** @param {string} card */
const parts = (card) => [card.slice(0, -1), card.slice(-1)];

/**
 * Returns the index in a card's corner. The `cards` command chooses French or English letters.
 * @param {string} rank
 */
function index(rank) {
  return document.documentElement.dataset.cards === "vdr" ? ({ J: "V", Q: "D", K: "R" }[rank] ?? rank) : rank;
}

/**
 * Names a card as its corner does: `V♥` or `J♥`.
 * @param {string} card
 */
export function cardName(card) {
  const [rank, suit] = parts(card);
  return index(rank) + suit;
}

/**
 * Names a bid or a card as its button does.
 * @param {string} move
 */
export function moveName(move) {
  const [verb, suit, bidSuit] = move.split(" ");
  if (verb === "bid") return `${suit === "capot" ? "Capot" : suit} ${bidSuit}`;
  if (verb === "double") return t("Contrer", "Double");
  if (verb === "redouble") return t("Surcontrer", "Redouble");
  if (verb === "pass") return t("Passer", "Pass");
  if (verb === "take") return `${t("Prendre", "Take")} ${suit}`;
  if (verb === "trump") return `${t("Atout", "Trump")} ${suit}`;
  return /[♠♥♦♣]$/.test(move) ? cardName(move) : verb;
}

/** @param {string} suit */
export function suitName(suit) {
  return t(["pique", "cœur", "carreau", "trèfle"], ["spades", "hearts", "diamonds", "clubs"])["♠♥♦♣".indexOf(suit)];
}

/** @param {string} suit */
export const suitSign = (suit) =>
  h("span", { class: classes("suit", "♥♦".includes(suit) && "red"), role: "img", "aria-label": suitName(suit) }, suit);

/** @param {string} card */
export function spokenName(card) {
  const [rank, suit] = parts(card);
  const word = t(["valet", "dame", "roi", "as"], ["jack", "queen", "king", "ace"])["JQKA".indexOf(rank)] ?? rank;
  return `${word} ${t("de", "of")} ${suitName(suit)}`;
}

/** @param {string} card */
export function cardFace(card) {
  const [rank, suit] = parts(card);
  const ink = "♥♦".includes(suit) ? "#c62733" : "#1d2230";
  /** @type {(x: number, y: number, scale: number, fill?: string) => SVGElement} */
  const sign = (x, y, scale, fill) =>
    svg("path", { d: SIGNS[suit], fill, transform: `translate(${x} ${y}) scale(${scale})` });
  const pen = { fill: "none", stroke: ink, "stroke-width": 2, "stroke-linecap": "round", "stroke-linejoin": "round" };
  const corner = () => [
    svg("path", { d: LETTERS[index(rank)], transform: "translate(6.5 5.5)", ...pen }),
    sign(11, 27, 0.62),
  ];
  const [hair, hat] = FIGURES[rank] ?? [];
  const figure = () => [
    svg("rect", { x: 19.5, y: 19, width: 33, height: 60, rx: 3, fill: "#f6ecd0" }),
    svg("path", { d: "M20 79q-1-21 16-23 17 2 16 23z" }),
    svg("path", { d: hair, fill: rank === "K" ? "#b9bcc6" : "#8a5a2b" }),
    svg("ellipse", { cx: 36, cy: 45, rx: 7.5, ry: rank === "K" ? 7.5 : 9, fill: "#f3cfa8" }),
    svg("path", { ...pen, d: "M33 44v1m6-1v1m-5 4.5q2 1.5 4 0", stroke: "#1d2230", "stroke-width": 1.1 }),
    svg("path", { d: hat, fill: rank === "J" ? "#1f4fc4" : "#e3a81c" }),
    sign(36, 70.5, 0.55, "#fff"),
  ];
  const middle = hat ? figure() : (PIPS[rank]?.map(([x, y]) => sign(x, y, 0.58)) ?? sign(36, 49, 1.6));
  const upsideDown = svg("g", { transform: "rotate(180 36 49)" }, corner());
  return drawing("0 0 72 98", svg("g", { fill: ink }, corner(), upsideDown, middle));
}
