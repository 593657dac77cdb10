// Each screen has an address, so that Back, a reload and a bookmark work. Any other fragment is a friend's link.

/** @typedef {{screen: "home" | "games"} | {screen: "game" | "review", match: string}} Place */

/** @returns {Place | {screen: "link" | "join", code: string} | null} The result is null if the address is bare. */
export function wantedPlace() {
  const [, screen, match] = /^#(game|review)=([\w-]+)$/.exec(location.hash) ?? [];
  if (screen === "game" || screen === "review") return { screen, match };
  if (location.hash === "#home") return { screen: "home" };
  if (location.hash === "#games") return { screen: "games" };
  const isInvitation = location.hash.startsWith("#join=");
  const code = location.hash.replace(/^#join=|%[0-9a-f]{2}|[^0-9a-z]/gi, "");
  return code ? { screen: isInvitation ? "join" : "link", code } : null;
}

/** @param {Place} place */
const fragment = (place) => ("match" in place ? `#${place.screen}=${place.match}` : `#${place.screen}`);

/**
 * Adds a place to the history, unless the page is already there.
 * @param {Place} place
 */
export function arriveAt(place) {
  if (location.hash !== fragment(place)) history.pushState(null, "", fragment(place));
}

/** Replaces the current address with that of the home screen, so that Back does not return to it. */
export function replaceByHome() {
  history.replaceState(null, "", fragment({ screen: "home" }));
}
