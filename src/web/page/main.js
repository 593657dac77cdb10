// Puts the page together, and switches between the home screen, the library and the game screen.

import { arriveAt, replaceByHome, wantedPlace } from "./core/address.js";
import { App } from "./core/app.js";
import { ignoreSecondClicks } from "./core/clicks.js";
import { div, h } from "./core/dom.js";
import { tableFeed } from "./core/feed.js";
import { listenToTabs, recall, remember, tellTabs, watch } from "./core/storage.js";
import { connect } from "./core/transport.js";
import { t } from "./core/words.js";
import { GAMES } from "./games/registry.js";
import { consoleDrawer } from "./screens/console.js";
import { pageHeader } from "./screens/header.js";
import { homeScreen } from "./screens/home.js";
import { libraryScreen } from "./screens/library.js";
import { messageAreas } from "./screens/messages.js";
import { gamePanel } from "./screens/panel.js";
import { joinTable } from "./screens/table.js";

/** @import {Frame, Snapshot, Transport} from "./core/types.js" */
/** @import {Board} from "./games/types.js" */

const root = document.documentElement;
root.lang = recall("lang") ?? "fr";
root.dataset.theme = recall("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

const transport = connect();
const tooOld = document.querySelector(".too-old");
if (!transport) {
  tooOld?.classList.add("for-sure");
  await new Promise(() => {});
}
tooOld?.remove();

/** The app holds the state of the game. This object holds the rest of the page's state. */
const page = {
  /** @type {"home" | "games" | "game" | null} */
  screen: null,
  /** A new board is made when its `kind` changes. @type {(Board<Snapshot> & {kind: string}) | null} */
  board: null,
  /** The page is on its way to the place that its address names. */
  isVisiting: true,
  /** The last frame showed this match and this position. */
  match: "",
  position: "",
  /** The console holds the dialogue of this hand's owner. @type {string | null} */
  hand: null,
  /** The round on the screen counted for the statistics, and was over or not. @type {{over: boolean} | null} */
  rated: null,
  /** The other tabs were last told of this match and revision. */
  told: "",
};

const app = new App(/** @type {Transport} */ (transport), GAMES);
const main = h("main", { tabindex: -1 });
const messages = messageAreas(app);
const drawer = consoleDrawer(app);
const header = pageHeader(app, drawer, goHome);
/** These screens show no game, and read what they show from the shell. */
const lists = {
  home: homeScreen(
    app,
    () => app.snapshot && visit(placeOf(app.snapshot)),
    () => goTo("games"),
  ),
  games: libraryScreen(app),
};
const panel = gamePanel(app, goHome);
const updateFeed = tableFeed(app);

/** @type {(snapshot: Snapshot) => {screen: "game" | "review", match: string}} */
const placeOf = ({ review, match }) => ({ screen: review ? "review" : "game", match });

/** @param {"home" | "games" | "game"} wanted */
function showScreen(wanted) {
  const isFirst = page.screen === null;
  if (page.screen === wanted) return;
  page.screen = wanted;
  app.isInGame = wanted === "game";
  page.board = null;
  if (wanted !== "game") {
    app.leave();
    panel.leave();
    main.replaceChildren(lists[wanted].element);
    document.title = "recre";
    lists[wanted].refresh();
  }
  app.goOn();
  draw();
  if (!isFirst) main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @param {"home" | "games"} screen */
function goTo(screen) {
  showScreen(screen);
  arriveAt({ screen });
}

function goHome() {
  goTo("home");
}

function draw() {
  const { snapshot } = app;
  updateFeed();
  header.draw();
  if (app.isRetrying)
    messages.warn([
      t(
        "Le serveur ne répond pas : votre coup est renvoyé…",
        "The server is not answering: your move is being sent again…",
      ),
    ]);
  main.setAttribute("aria-busy", String(app.isBusy || page.isVisiting));
  if (page.screen !== "game") return;
  if (!snapshot) return goHome();
  if (!page.isVisiting) arriveAt(placeOf(snapshot));
  const name = snapshot.state.game;
  const kind = [name, root.lang, root.dataset.cards].join();
  if (page.board?.kind !== kind) {
    page.board = { ...GAMES[name].board(app), kind };
    main.replaceChildren(div(`game ${name}`, panel.head, div("stage", page.board.element), panel.element));
  }
  document.title = `${snapshot.table?.may_move ? t("À vous ! ", "Your turn! ") : ""}${GAMES[name].name()} · recre`;
  page.board.draw(snapshot);
  panel.draw(snapshot);
}

const gameIsGone = () => t("Cette partie n'est plus ici.", "That game is no longer here.");

/** These commands bring up the game screen, even for a match that was already in progress. */
const OPENERS = ["play", "demo", "open", "load", "resume", "join", "import", "puzzle"];

/** @param {string} lang */
function switchLang(lang) {
  root.lang = lang;
  remember("lang", lang);
  drawer.draw();
  if (page.screen === "game") panel.reword();
  else refresh();
}

/** Brings this tab's sitting to the language that was last chosen in any tab. @param {string | undefined} spoken */
async function followLang(spoken) {
  const chosen = recall("lang") ?? root.lang;
  if (spoken && spoken !== chosen) await app.run(`/lang ${chosen}`);
}

/**
 * Says so when a round stops counting for the statistics, or is a day that never will.
 * @type {(frame: Frame, isOtherMatch: boolean) => string | undefined}
 */
function ratingNews({ command }, isOtherMatch) {
  const { unrated, state, review, study } = app.snapshot ?? {};
  const before = page.rated;
  if (!review && !study) page.rated = state && !unrated ? { over: state.over } : null;
  if (unrated === "foreign_day" && isOtherMatch) {
    return t(
      "Cette grille du jour n'est pas la vôtre : elle ne compte ni dans votre série ni dans vos statistiques.",
      "This grid of the day is not yours: it counts neither for your streak nor for your statistics.",
    );
  }
  if (command !== "undo" || !before || page.rated) return undefined;
  return before.over
    ? t(
        "Le résultat de cette partie est retiré des statistiques.",
        "This round's result is taken out of the statistics.",
      )
    : t("Cette partie ne comptera pas dans les statistiques.", "This round stays out of the statistics.");
}

app.dwell = (snapshot) => page.board?.dwell?.(snapshot) ?? 300;
app.onChange = draw;
app.onNotice = (words) => messages.warn([words]);
app.onFrame = (frame, source) => {
  const { snapshot } = app;
  const isUnasked = source === "ask" || source === "push";
  if (frame.lang && frame.lang !== root.lang && !isUnasked) switchLang(frame.lang);
  if (frame.name !== undefined) app.name = frame.name;
  if (frame.cards) root.dataset.cards = frame.cards;
  if (frame.today) app.today = frame.today;
  const isOtherMatch = (snapshot?.match ?? "") !== page.match;
  page.match = snapshot?.match ?? "";
  const { revision, round, review, study } = snapshot ?? {};
  const now = snapshot ? JSON.stringify([page.match, revision, round, review, study]) : "";
  const hasMoved = now !== page.position;
  page.position = now;
  if (hasMoved) app.hint = app.advice = null;
  if (snapshot && hasMoved && page.screen === "game") messages.announce(snapshot);
  panel.hear(frame, hasMoved);

  const isOwnDoing = !isUnasked && frame.code !== "stale";
  if (page.hand !== app.privateHand || app.isHandHidden) drawer.clear();
  page.hand = app.privateHand;
  if (!app.isHandHidden && (frame.blocks?.length || source === "typed")) drawer.add(frame);
  else if (source === "typed") drawer.tellOfHiddenHand();
  if (frame.done && isOwnDoing && (page.told !== `${page.match} ${revision}` || frame.command === "delete")) {
    page.told = `${page.match} ${revision}`;
    tellTabs(page.match);
  }
  const isOpened = isOtherMatch || (!frame.error && OPENERS.includes(frame.command ?? ""));
  if (snapshot && isOpened && isOwnDoing && source !== "left") showScreen("game");

  // Forms and the console show their own refusals.
  const isShown = source === "action" || source === "ask";
  const refusal = isShown && (frame.cause ?? frame.error);
  const warnings = [refusal || [], frame.notices ?? [], ratingNews(frame, isOtherMatch) ?? []].flat();
  if (isOtherMatch && !isOwnDoing && page.screen === "game" && !page.isVisiting) {
    warnings.push(gameIsGone());
    replaceByHome();
    showScreen("home");
  }
  if (source !== "left" && (warnings.length > 0 || (!isUnasked && frame.done))) messages.warn(warnings);
  draw();
};

/**
 * Shows a game or its review, or the home screen if that game is gone.
 * @param {{screen: "game" | "review", match: string}} place
 */
async function visit(place) {
  page.isVisiting = true;
  app.leave();
  panel.leave();
  const { sight: snapshot } = await app.ask("look", { match: place.match });
  if (snapshot?.match === place.match) {
    if (Boolean(snapshot.review) !== (place.screen === "review")) await app.run(snapshot.review ? "/back" : "/review");
    showScreen("game");
  } else if (snapshot !== undefined) {
    replaceByHome();
    showScreen("home");
    messages.warn([gameIsGone()]);
  } else if (page.screen === null) {
    showScreen("home");
  }
  page.isVisiting = false;
  draw();
}

/** Goes to the place that the address names. A link is opened once, then the game's address replaces it. */
async function route() {
  document.querySelectorAll("dialog").forEach((box) => box.close());
  const place = wantedPlace();
  if (place?.screen === "game" || place?.screen === "review") return visit(place);
  if (place?.screen === "games") {
    page.isVisiting = false;
    return showScreen("games");
  }
  // The home screen goes into the history before a game that the page opens by itself, so that Back stays on the site.
  replaceByHome();
  const { snapshot } = app;
  const isResumable = snapshot && !app.game?.isOutdated?.(snapshot, app.today);
  page.isVisiting = true;
  const opened =
    (place?.screen === "link" && (await app.start(`open ${place.code}`))) ||
    (place?.screen === "join" && (await joinTable(app, place.code)));
  const hasGame = opened ? !opened.error : !place && page.screen === null && isResumable;
  page.isVisiting = false;
  showScreen(hasGame ? "game" : "home");
  draw();
}

/** Catches up with the other tabs, or with a new day. */
function refresh() {
  if (page.screen === "game") app.ask("look");
  else if (page.screen) lists[page.screen].refresh();
}

document.body.append(header.element, main, drawer.element, messages.toast, messages.announcer);
ignoreSecondClicks();
// The shell resumes the last game if the request has no `match` key. An empty `match` prevents that.
const { result, lang } = await app.ask("hello", wantedPlace() ? {} : { match: undefined });
app.forms = result?.forms ?? {};
app.hasTables = Boolean(result?.has_tables);
if (!app.snapshot?.is_shared) drawer.recap(result?.dialogue ?? "");
await followLang(lang);
watch("lang", () => followLang(root.lang));
addEventListener("hashchange", route);
listenToTabs((moved) => (page.screen !== "game" || moved === page.match) && refresh());
document.addEventListener("visibilitychange", () => document.hidden || refresh());
await route();
