// Keeps the page listening to the table on its screen, and reconnects after a break.

import { recall, remember } from "./storage.js";

/** @import {App} from "./app.js" */
/** @import {Frame} from "./types.js" */

/** A server ends a feed within 25 s. A feed that lasts longer has lost its connection. */
const LONGEST = 30_000;
const RETRY = 700;

/**
 * @param {App} app
 * @returns {() => void} This function starts or stops the feed to suit the screen.
 */
export function tableFeed(app) {
  let followed = "";
  let current = new AbortController();
  /** The generation changes whenever a feed is stopped for good. */
  let generation = 0;

  /** @param {boolean} isCutOff */
  function tell(isCutOff) {
    if (app.isCutOff === isCutOff) return;
    app.isCutOff = isCutOff;
    app.onChange();
  }

  /** @param {string} match */
  async function listen(match) {
    for (const own = generation; own === generation;) {
      const feed = (current = new AbortController());
      const timer = setTimeout(() => feed.abort(), LONGEST);
      let hasHeard = false;
      /** @param {Frame} frame */
      const hear = ({ sight: snapshot, code }) => {
        hasHeard ||= Boolean(snapshot);
        if (snapshot) tell(false);
        else if (snapshot === null || code === "no_such_table") app.ask("look");
      };
      await app.follow(match, feed.signal, hear).catch(() => {});
      clearTimeout(timer);
      if (hasHeard || own !== generation) continue;
      tell(true);
      await new Promise((resolve) => setTimeout(resolve, RETRY));
    }
  }

  function update() {
    const match = app.isInGame && app.snapshot?.table ? app.snapshot.match : "";
    if (match && document.hasFocus() && recall("listener") !== app.tab) remember("listener", app.tab);
    // A browser has only six connections to a server, so a hidden tab keeps its feed only if it was the last one used.
    const wanted = !document.hidden || recall("listener") === app.tab ? match : "";
    if (wanted === followed) return;
    followed = wanted;
    generation += 1;
    current.abort();
    app.isCutOff = false;
    if (wanted) listen(wanted);
  }

  addEventListener("storage", update);
  addEventListener("online", () => current.abort());
  document.addEventListener("visibilitychange", () => {
    update();
    // A phone that has slept may hold a connection that the server has long closed.
    if (!document.hidden) current.abort();
  });
  return update;
}
