// The browser stores the preferences and the offline page's data folder. Play goes on if storage is blocked or full.

/** @import {Change} from "./types.js" */

const FILE = "recre 1 file ";
/** This many characters are kept free for the games that have begun. */
const SPARE = 32 << 10;

/**
 * Runs an access to the storage, and returns the fallback if the browser refuses it.
 * @type {<T>(access: () => T, fallback: T) => T}
 */
function attempt(access, fallback) {
  try {
    return access();
  } catch {
    return fallback;
  }
}

/** @param {string} name */
export const recall = (name) => attempt(() => localStorage.getItem(`recre 1 ${name}`), null);

/**
 * Stores a value, or removes it if it is null. Returns whether the browser accepted the change.
 * @type {(name: string, value: string | null) => boolean}
 */
export const remember = (name, value) =>
  attempt(() => {
    if (value === null) localStorage.removeItem(`recre 1 ${name}`);
    else localStorage.setItem(`recre 1 ${name}`, value);
    return true;
  }, false);

/** Returns whether the storage holds something, and has no room for another game. */
export function isFull() {
  const hasRoom = remember("spare", " ".repeat(SPARE));
  remember("spare", null);
  return !hasRoom && attempt(() => localStorage.length > 0, false);
}

/** Returns this tab's name, which survives a reload. */
export function tabName() {
  const name =
    attempt(() => sessionStorage.getItem("recre 1 tab"), null) ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
  attempt(() => sessionStorage.setItem("recre 1 tab", name), undefined);
  return name;
}

/**
 * Tells the other tabs that a match has moved on.
 * @param {string} match
 */
export function tellTabs(match) {
  remember("moved", `${match} ${Math.random()}`);
}

/**
 * Passes on each value that another tab stores under a name.
 * @type {(name: string, hear: (value: string) => void) => void}
 */
export function watch(name, hear) {
  addEventListener("storage", ({ key, newValue }) => key === `recre 1 ${name}` && hear(newValue ?? ""));
}

/** @param {(match: string) => void} hear */
export const listenToTabs = (hear) => watch("moved", (value) => hear(value.split(" ")[0]));

/**
 * A file is stored as the time that it was written, a line end, and its text.
 * @param {string} stored
 */
const textOf = (stored) => stored.slice(stored.indexOf("\n") + 1);

/** Returns the stored files by key. */
function storedFiles() {
  const names = attempt(() => Object.keys(localStorage), []).filter((name) => name.startsWith(FILE));
  return new Map(names.map((name) => [name.slice(FILE.length), localStorage.getItem(name) ?? ""]));
}

/** Tracks which files of the data folder one worker has seen. Other tabs write to the same folder. */
export class Folder {
  /** @type {Map<string, string>} */
  #known = new Map();
  #lastTime = 0;

  /** Lists the files that the worker has not seen, oldest first, as [key, text or null, time in milliseconds]. */
  news() {
    const now = storedFiles();
    const removed = [...this.#known.keys()].filter((key) => !now.has(key));
    const written = [...now].filter(([key, stored]) => this.#known.get(key) !== stored);
    this.#known = now;
    written.sort(([, one], [, other]) => parseFloat(one) - parseFloat(other));
    return [
      ...removed.map((key) => [key, null]),
      ...written.map(([key, stored]) => [key, textOf(stored), parseFloat(stored)]),
    ];
  }

  /**
   * Stores a change, and returns whether the browser accepted it.
   * @param {Change} change
   */
  apply({ key, text, added }) {
    // Two tabs may each add a line to a log. A journal has a checksum, and can have only one writer.
    const old = ["stats", "puzzles"].includes(key) && added !== null ? recall(`file ${key}`) : null;
    const whole = old === null ? text : textOf(old) + added;
    this.#lastTime = Math.max(this.#lastTime + 1, Date.now());
    const stored = whole === null ? null : `${this.#lastTime}\n${whole}`;
    if (!remember(`file ${key}`, stored)) return false;
    if (stored !== null && whole === text) this.#known.set(key, stored);
    else this.#known.delete(key);
    return true;
  }
}
