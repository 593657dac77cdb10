// Shows the shell's messages: a toast displays warnings, and a hidden log announces moves to screen readers.

import { h, p, redraw } from "../core/dom.js";
import { capitalised, levelName, t } from "../core/words.js";
import { GAMES } from "../games/registry.js";

/** @import {App} from "../core/app.js" */
/** @import {Snapshot} from "../core/types.js" */

/**
 * Replaces the names that are typed at the shell's prompt with the names that the page shows.
 * @param {string} words
 * @param {Snapshot | null} snapshot
 */
export function plain(words, snapshot) {
  /** @type {(typed: string, level: string) => string} */
  const name = (typed, level) =>
    snapshot?.players.find((player) => player.typed === typed)?.name ?? `${t("niveau", "level")} ${levelName(level)}`;
  const named = words.replace(/@(random|easy|medium|hard)( [1-4]\b)?/g, name);
  return Object.values(GAMES).reduce((text, game) => game.reword?.(text) ?? text, named);
}

/** @type {(move: string, snapshot: Snapshot) => string} */
export const moveName = (move, { state }) => GAMES[state.game].moveName?.(move) ?? move.split(" ")[0];

/** @param {App} app */
export function messageAreas(app) {
  const announcer = h("div", { class: "unseen", role: "log" });
  const toast = h("div", { class: "toast", role: "alert" });
  let timer = 0;
  return {
    announcer,
    toast,
    /** @param {Snapshot} snapshot */
    announce({ news, board }) {
      announcer.append(p([...news, board.status].join(" ")));
      if (announcer.childElementCount > 8) announcer.firstElementChild?.remove();
    },
    /** @param {string[]} warnings */
    warn(warnings) {
      clearTimeout(timer);
      redraw(toast, ...warnings.map((words) => p(capitalised(plain(words, app.snapshot)))));
      timer = setTimeout(() => redraw(toast), 7000);
    },
  };
}
