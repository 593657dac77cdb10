// Puts the page together: the header, the home or game screen, the messages and the console.

import { arriveAt, replaceByHome, wantedPlace } from "./address.js";
import { App, isOf } from "./app.js";
import { beloteBoard } from "./belote.js";
import { ignoreSecondClicks } from "./clicks.js";
import { button, h, redraw } from "./dom.js";
import { consoleDrawer } from "./drawer.js";
import { tableFeed } from "./feed.js";
import { gomokuBoard } from "./gomoku.js";
import { homeScreen } from "./home.js";
import { morpionBoard } from "./morpion.js";
import { gamePanel } from "./panel.js";
import { listenToTabs, recall, remember, tellTabs } from "./storage.js";
import { sutomBoard } from "./sutom.js";
import { joinTable } from "./table.js";
import { connect } from "./transport.js";
import { capitalised, gameName, plain, t } from "./words.js";

/** @import {Board, Snapshot} from "./types.js" */

const BOARDS = { morpion: morpionBoard, gomoku: gomokuBoard, sutom: sutomBoard, belote: beloteBoard };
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

const app = new App(/** @type {import("./types.js").Transport} */ (transport));
const header = h("header");
const main = h("main", { tabindex: -1 });
const announcer = h("div", { class: "unseen", role: "log" });
const toast = h("div", { class: "toast", role: "alert" });
const drawer = consoleDrawer(app);
const home = homeScreen(
  app,
  () => app.snapshot && visit({ screen: app.snapshot.review ? "review" : "game", match: app.snapshot.match }),
);
const panel = gamePanel(app, goHome);
const updateFeed = tableFeed(app);

/** @type {"home" | "game" | null} */
let screen = null;
/** @type {(Board<Snapshot> & {kind: string}) | null} */
let board = null;
let toastTimer = 0;
/** The page is on its way to the place that its address names. */
let isVisiting = true;

/** @param {"home" | "game"} wanted */
function showScreen(wanted) {
  const isFirst = screen === null;
  if (screen === wanted) return;
  screen = wanted;
  app.isInGame = wanted === "game";
  board = null;
  if (wanted === "home") {
    app.leave();
    panel.leave();
    main.replaceChildren(home.element);
    document.title = "recre";
    home.refresh();
  }
  app.goOn();
  draw();
  if (!isFirst) main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

function goHome() {
  showScreen("home");
  arriveAt({ screen: "home" });
}

function draw() {
  const { snapshot } = app;
  updateFeed();
  drawHeader();
  main.setAttribute("aria-busy", String(app.isBusy || isVisiting));
  if (screen !== "game") return;
  if (!snapshot) return goHome();
  if (!isVisiting) arriveAt({ screen: snapshot.review ? "review" : "game", match: snapshot.match });
  const { game } = snapshot.state;
  const kind = [game, root.lang, root.dataset.cards].join();
  if (board?.kind !== kind) {
    // The board is made anew whenever the game changes, so it is only ever given snapshots of its own game.
    board = { .../** @type {Board<Snapshot>} */ (BOARDS[game](app)), kind };
    const stage = h("div", { class: "stage" }, board.element);
    main.replaceChildren(h("div", { class: `game ${game}` }, panel.head, stage, panel.element));
  }
  document.title = `${snapshot.table?.may_move ? t("À vous ! ", "Your turn! ") : ""}${gameName(game)} · recre`;
  board.draw(snapshot);
  panel.draw(snapshot);
}

function drawHeader() {
  const isDark = root.dataset.theme === "dark";
  const switchTheme = () => {
    root.dataset.theme = isDark ? "light" : "dark";
    remember("theme", root.dataset.theme);
    draw();
  };
  const switchConsole = () => {
    drawer.toggle();
    drawHeader();
  };
  const tiles = [..."récré"].map((letter) => h("span", {}, letter));
  redraw(
    header,
    button("home", tiles, goHome, {
      class: "logo",
      "aria-label": t("récré : accueil", "récré: home"),
    }),
    button("lang", t("EN", "FR"), () => app.run(t("lang en", "lang fr")), {
      class: "round",
      lang: t("en", "fr"),
      "aria-label": t("EN: in English", "FR : en français"),
    }),
    button("theme", isDark ? "☀" : "☾", switchTheme, {
      class: "round",
      "aria-label": isDark
        ? t("Passer au cahier, clair", "Switch to light")
        : t("Passer à l'ardoise, sombre", "Switch to dark"),
    }),
    button("console", h("span", {}, "Console"), switchConsole, {
      class: "console",
      "aria-label": "Console",
      "aria-expanded": String(!drawer.element.hidden),
    }),
  );
}

/** @param {string} words */
function announce(words) {
  announcer.append(h("p", {}, words));
  if (announcer.childElementCount > 8) announcer.firstElementChild?.remove();
}

/** @param {string[]} messages */
function warn(messages) {
  clearTimeout(toastTimer);
  redraw(
    toast,
    messages.map((words) => h("p", {}, capitalised(plain(words, app.snapshot)))),
  );
  toastTimer = setTimeout(() => redraw(toast), 7000);
}

const gameIsGone = () =>
  t("Cette partie est terminée, ou n'est plus gardée.", "That game is over, or is no longer kept.");

/** The commands that bring a game forward, even one that was already in progress. */
const OPENERS = ["play", "demo", "open", "load", "resume", "join", "import"];
let position = "";
let match = "";
/** The match and the revision that the other tabs were last told of. */
let told = "";

app.dwell = (snapshot) => board?.dwell?.(snapshot) ?? 300;
app.onChange = draw;
app.onFrame = (frame, source) => {
  const { snapshot } = app;
  if (frame.lang && frame.lang !== root.lang) {
    root.lang = frame.lang;
    remember("lang", frame.lang);
    drawer.draw();
    if (screen === "home") home.refresh();
  }
  if (frame.cards) root.dataset.cards = frame.cards;
  if (frame.today) app.today = frame.today;
  const isOtherMatch = (snapshot?.match ?? "") !== match;
  match = snapshot?.match ?? "";
  const now = snapshot
    ? JSON.stringify([match, snapshot.revision, snapshot.round, snapshot.review, snapshot.study])
    : "";
  const hasMoved = now !== position;
  position = now;
  if (hasMoved) app.hint = app.advice = null;
  if (snapshot && hasMoved && screen === "game") announce([...snapshot.news, snapshot.board.status].join(" "));
  panel.hear(frame, hasMoved);

  const isUnasked = source === "ask" || source === "push";
  const isOwnDoing = !isUnasked && frame.code !== "stale";
  if (app.isHandHidden) {
    app.handShown = null;
    drawer.clear();
  } else if (frame.blocks?.length || source === "typed") {
    drawer.add(frame);
  }
  if (frame.done && isOwnDoing && told !== `${match} ${snapshot?.revision}`) {
    told = `${match} ${snapshot?.revision}`;
    tellTabs(match);
  }
  const isOpened = isOtherMatch || (!frame.error && OPENERS.includes(frame.command ?? ""));
  if (snapshot && isOpened && isOwnDoing && source !== "left") showScreen("game");

  // A stale request needs no word: the screen now shows why. The console and a form show their own refusals.
  const isShown = frame.code !== "stale" && (source === "action" || source === "ask");
  const messages = [(isShown && (frame.cause ?? frame.error)) || [], frame.notices ?? []].flat();
  if (isOtherMatch && !isOwnDoing && screen === "game" && !isVisiting) {
    messages.push(gameIsGone());
    replaceByHome();
    showScreen("home");
  }
  if (source !== "left" && (messages.length > 0 || (!isUnasked && frame.done))) warn(messages);
  draw();
};

/**
 * Shows a game or its review, or the home screen if that game is gone.
 * @param {{screen: "game" | "review", match: string}} place
 */
async function visit(place) {
  isVisiting = true;
  app.leave();
  panel.leave();
  const { sight: snapshot } = await app.ask("look", { match: place.match });
  if (snapshot?.match === place.match) {
    if (Boolean(snapshot.review) !== (place.screen === "review")) await app.run(snapshot.review ? "/back" : "/review");
    showScreen("game");
  } else if (snapshot !== undefined) {
    replaceByHome();
    showScreen("home");
    warn([gameIsGone()]);
  } else if (screen === null) {
    showScreen("home");
  }
  isVisiting = false;
  draw();
}

/** Goes where the address says. A link is opened once: after that, the address is that of the game. */
async function route() {
  document.querySelectorAll("dialog").forEach((box) => box.close());
  const place = wantedPlace();
  if (place?.screen === "game" || place?.screen === "review") return visit(place);
  // The home screen lies under a game that the page opens by itself, so that Back stays on the site.
  replaceByHome();
  const { snapshot } = app;
  const isOldDay = isOf(snapshot, "sutom") && snapshot.board.date && snapshot.board.date < app.today;
  isVisiting = true;
  const opened =
    (place?.screen === "link" && (await app.start(`open ${place.code}`))) ||
    (place?.screen === "join" && (await joinTable(app, place.code)));
  const hasGame = opened ? !opened.error : !place && screen === null && snapshot && !isOldDay;
  isVisiting = false;
  showScreen(hasGame ? "game" : "home");
  draw();
}

/** Takes in what other tabs have done, or what a new day brings. */
function refresh() {
  if (screen === "home") home.refresh();
  else if (screen === "game") app.ask("look");
}

document.body.append(header, main, drawer.element, toast, announcer);
ignoreSecondClicks();
// Without a match, not even an empty one, the shell goes on with the last game.
const { result } = await app.ask("hello", wantedPlace() ? {} : { match: undefined });
app.forms = result?.forms ?? {};
app.hasTables = Boolean(result?.has_tables);
if (!app.snapshot?.is_shared) drawer.recap(result?.dialogue ?? "");
addEventListener("hashchange", route);
listenToTabs((moved) => (screen === "home" || moved === match) && refresh());
document.addEventListener("visibilitychange", () => document.hidden || refresh());
await route();
