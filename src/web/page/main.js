// Puts the page together: the header, the home or game screen, the messages and the console.

import { App } from "./app.js";
import { beloteBoard } from "./belote.js";
import { button, h, redraw } from "./dom.js";
import { consoleDrawer } from "./drawer.js";
import { gomokuBoard } from "./gomoku.js";
import { homeScreen } from "./home.js";
import { morpionBoard } from "./morpion.js";
import { gamePanel } from "./panel.js";
import { recall, remember } from "./storage.js";
import { sutomBoard } from "./sutom.js";
import { connect } from "./transport.js";
import { gameName, t } from "./words.js";

/** @import {Board, Frame, Sight} from "./types.js" */

const BOARDS = { morpion: morpionBoard, gomoku: gomokuBoard, sutom: sutomBoard, belote: beloteBoard };
const root = document.documentElement;
root.lang = recall("lang") ?? "fr";
root.dataset.theme = recall("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

const app = new App(connect());
const header = h("header");
const main = h("main", { tabindex: -1 });
const announcer = h("div", { class: "unseen", role: "log" });
const toast = h("div", { class: "toast", role: "alert" });
const drawer = consoleDrawer(app);
const home = homeScreen(app, () => showScreen("game"));
const panel = gamePanel(app);

/** @type {"home" | "game" | null} */
let screen = null;
/** @type {(Board<Sight> & {kind: string}) | null} */
let board = null;
let toastTimer = 0;

/** @param {"home" | "game"} wanted */
function showScreen(wanted) {
  const isFirst = screen === null;
  if (screen === wanted) return;
  screen = wanted;
  board = null;
  if (wanted === "home") {
    main.replaceChildren(home.element);
    document.title = "recre";
    home.refresh();
  }
  draw();
  if (!isFirst) main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

function draw() {
  const { sight } = app;
  drawHeader();
  main.setAttribute("aria-busy", String(app.pending > 0));
  if (screen !== "game") return;
  if (!sight) return showScreen("home");
  const { game } = sight.state;
  const kind = [game, root.lang, root.dataset.cards].join();
  if (board?.kind !== kind) {
    // The board is made anew whenever the game changes, so it is only ever given sights of its own game.
    board = { .../** @type {Board<Sight>} */ (BOARDS[game](app)), kind };
    const stage = h("div", { class: "stage" }, board.element);
    main.replaceChildren(h("div", { class: `game ${game}` }, panel.head, stage, panel.element));
    document.title = `${gameName(game)} · recre`;
  }
  board.draw(sight);
  panel.draw(sight);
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
    button("home", tiles, () => showScreen("home"), {
      class: "logo",
      "aria-label": t("récré : accueil", "récré: home"),
    }),
    button("lang", t("EN", "FR"), () => app.command(t("lang en", "lang fr")), {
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

/** @param {Frame} frame */
function warn({ error, notices = [] }) {
  const messages = [error ?? [], notices].flat();
  clearTimeout(toastTimer);
  redraw(
    toast,
    messages.map((words) => h("p", {}, words[0].toUpperCase() + words.slice(1))),
  );
  toastTimer = setTimeout(() => redraw(toast), 7000);
}

/** The commands that bring a game forward, even one that was already in progress. */
const OPENERS = ["play", "demo", "open", "load", "resume"];
let position = "";
let match = 0;

app.dwell = (sight) => board?.dwell?.(sight) ?? 300;
app.onChange = draw;
app.onFrame = (frame, line) => {
  const { sight } = app;
  if (frame.lang && frame.lang !== root.lang) {
    root.lang = frame.lang;
    remember("lang", frame.lang);
    drawer.draw();
    if (screen === "home") home.refresh();
  }
  if (frame.cards) root.dataset.cards = frame.cards;
  const isOtherMatch = sight && sight.match !== match;
  match = sight?.match ?? 0;
  const now = sight ? JSON.stringify([match, sight.revision, sight.round, sight.review]) : "";
  const hasMoved = now !== position;
  position = now;
  if (hasMoved) app.hint = null;
  if (line !== null) {
    drawer.add(frame);
    panel.hear(frame, hasMoved);
    if (sight && hasMoved) announce([...sight.news, sight.board.status].join(" "));
    if (isOtherMatch || (sight && !frame.error && OPENERS.includes(frame.command ?? ""))) showScreen("game");
  }
  if (line !== null || frame.error || frame.notices?.length) warn(frame);
  draw();
};

/** Opens the game in the address, once: after a reload it goes on from where it was left. */
async function openLink() {
  const code = location.hash.replace(/%[0-9a-f]{2}|[^0-9a-z]/gi, "");
  if (!code) return;
  history.replaceState(null, "", location.pathname + location.search);
  await app.run(`open ${code}`);
}

document.body.append(header, main, drawer.element, toast, announcer);
addEventListener("hashchange", openLink);
const { result } = await app.ask("hello");
app.forms = result?.forms ?? {};
drawer.recap(result?.dialogue ?? "");
await openLink();
showScreen(app.sight ? "game" : "home");
