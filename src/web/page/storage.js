// The browser's storage: preferences, and the offline page's data folder. Play goes on if it is blocked or full.

/** @import {Change} from "./types.js" */

const FILE = "recre 1 file ";

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(`recre 1 ${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string | null} value Null forgets it.
 * @returns {boolean} Whether it could be stored.
 */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(`recre 1 ${name}`);
    else localStorage.setItem(`recre 1 ${name}`, value);
    return true;
  } catch {
    return false;
  }
}

/** A name for this tab, which lasts through a reload. */
export function tabName() {
  const fresh = crypto.getRandomValues(new Uint32Array(2)).join("-");
  try {
    const name = sessionStorage.getItem("recre 1 tab") ?? fresh;
    sessionStorage.setItem("recre 1 tab", name);
    return name;
  } catch {
    return fresh;
  }
}

/**
 * Tells the other tabs that a match has moved on.
 * @param {string} match
 */
export function tellTabs(match) {
  remember("moved", `${match} ${Math.random()}`);
}

/** @param {(match: string) => void} hear */
export function listenToTabs(hear) {
  addEventListener("storage", ({ key, newValue }) => key === "recre 1 moved" && hear(newValue?.split(" ")[0] ?? ""));
}

/**
 * A file is stored as the time that it was written, a line end, and its text.
 * @param {string} stored
 */
const textOf = (stored) => stored.slice(stored.indexOf("\n") + 1);

/** Each stored file, by its key. */
function storedFiles() {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(FILE));
    return new Map(names.map((name) => [name.slice(FILE.length), localStorage.getItem(name) ?? ""]));
  } catch {
    return new Map();
  }
}

/** The data folder, as one worker knows it. Other tabs write to it too. */
export class Folder {
  /** @type {Map<string, string>} */
  #known = new Map();
  #lastTime = 0;

  /** The files that the worker has not seen: the key, the text or null, and the age in seconds, the oldest first. */
  news() {
    const now = storedFiles();
    const removed = [...this.#known.keys()].filter((key) => !now.has(key));
    const written = [...now].filter(([key, stored]) => this.#known.get(key) !== stored);
    this.#known = now;
    const age = (/** @type {string} */ stored) => Math.max(0, Date.now() - parseFloat(stored)) / 1000;
    written.sort(([, one], [, other]) => parseFloat(one) - parseFloat(other));
    return [
      ...removed.map((key) => [key, null]),
      ...written.map(([key, stored]) => [key, textOf(stored), age(stored)]),
    ];
  }

  /**
   * @param {Change} change
   * @returns {boolean} Whether it could be stored.
   */
  apply({ key, text, added }) {
    // Two tabs may each add a round to the statistics. A journal has a checksum, and can have only one writer.
    const old = key === "stats" && added !== null ? recall(`file ${key}`) : null;
    const whole = old === null ? text : textOf(old) + added;
    this.#lastTime = Math.max(this.#lastTime + 1, Date.now());
    const stored = whole === null ? null : `${this.#lastTime}\n${whole}`;
    if (!remember(`file ${key}`, stored)) return false;
    if (stored !== null && whole === text) this.#known.set(key, stored);
    else this.#known.delete(key);
    return true;
  }
}
