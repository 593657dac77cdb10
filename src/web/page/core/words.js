// Formats text for people and for command lines. The page speaks the shell's language, French or English.

/** @import {Measure} from "./types.js" */

/**
 * @template T
 * @param {T} french
 * @param {T} english
 */
export function t(french, english) {
  return document.documentElement.lang === "en" ? english : french;
}

/** @param {string} level */
export function levelName(level) {
  const names = {
    random: t("au hasard", "random"),
    easy: t("facile", "easy"),
    medium: t("moyen", "medium"),
    hard: t("fort", "hard"),
  };
  return Reflect.get(names, level) ?? level;
}

/** @param {string} words */
export const capitalised = (words) => words.charAt(0).toUpperCase() + words.slice(1);

/**
 * Rewrites the shell's refusal with a dialog's labels in place of the options' names.
 * @param {string} cause
 * @param {Record<string, string>} labels
 */
export function explained(cause, labels) {
  /** @type {(option: string, name: string) => string} */
  const label = (option, name) =>
    Object.hasOwn(labels, name) ? t(`« ${labels[name]} »`, `“${labels[name]}”`) : option;
  return capitalised(cause.replace(/\b([a-z]+)=/g, label));
}

/** @param {number} number */
export function decimal(number) {
  return number.toFixed(2).replace("-0.00", "0.00").replace(".", t(",", "."));
}

/** @type {(value: number, measure: Measure) => string} */
export function figure(value, measure) {
  if (measure === "tries") return decimal(value);
  const whole = Math.round(measure === "chance" ? 100 * value : value);
  return measure === "chance" ? `${whole}${t("\u00a0%", "%")}` : `${whole > 0 ? "+" : ""}${whole}`;
}

/**
 * Quotes a value for a command line, if the value needs quotes.
 * @param {string} value
 */
export function quoted(value) {
  if (/^[^\s;#"“”„'‘’«»$=~]*$/.test(value)) return value;
  if (!/['‘’]/.test(value)) return `'${value}'`;
  return /["“”„]/.test(value) ? `«${value}»` : `"${value}"`;
}

/**
 * Escapes a player's name. The shell reads a single @ as a computer, and a comma as the start of the next seat.
 * @param {string} name
 */
export const typedName = (name) => name.replaceAll(",", " ").trim().replace(/^@/, "@@");
