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

/**
 * A file is stored as the time that it was written, a line end, and its text.
 * @param {string} key
 */
function file(key) {
  const stored = recall(`file ${key}`);
  return stored === null ? null : { key, time: parseFloat(stored), text: stored.slice(stored.indexOf("\n") + 1) };
}

/** The key, the text and the age in seconds of each file, the last one written last. */
export function files() {
  try {
    const keys = Object.keys(localStorage).filter((name) => name.startsWith(FILE));
    const all = keys.flatMap((name) => file(name.slice(FILE.length)) ?? []);
    return all.sort((a, b) => a.time - b.time).map(({ key, text, time }) => [key, text, Math.max(0, Date.now() - time) / 1000]);
  } catch {
    return [];
  }
}

let lastTime = 0;

/** @param {Change} change */
export function apply({ key, text, added }) {
  const old = file(key);
  const whole = old && added !== null ? old.text + added : text;
  lastTime = Math.max(lastTime + 1, Date.now());
  return remember(`file ${key}`, whole === null ? null : `${lastTime}\n${whole}`);
}
