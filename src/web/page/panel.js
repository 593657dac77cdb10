// What surrounds a board: the scores and the status above it; the buttons, the review and the coach beside it.

import { isOf } from "./app.js";
import { beloteNotes, scoreSheet } from "./belote.js";
import { coachBox } from "./coach.js";
import { button, classes, dialog, h, redraw } from "./dom.js";
import { reviewBar } from "./review.js";
import { newGame, playDaily } from "./setup.js";
import { savePicture, showInvitation, showLink } from "./share.js";
import { confirmResignation, showExport } from "./study.js";
import { roster, waitingFor } from "./table.js";
import { capitalised, gameName, levelName, t } from "./words.js";

/** @import {App} from "./app.js" */
/** @import {Snapshot} from "./types.js" */

/** @param {Snapshot} snapshot */
function scoreboard(snapshot) {
  const { state, players } = snapshot;
  /** @param {number} side */
  const name = (side) => {
    const { name, level } = players[side];
    if (state.game === "belote") return `${t("Équipe", "Team")} ${side + 1}`;
    return level ? `${name} (${levelName(level)})` : name;
  };
  /** @param {number} side */
  const detail = (side) => {
    if (isOf(snapshot, "gomoku"))
      return `/${snapshot.board.manches} · sets ${snapshot.state.streaks[side]}/${snapshot.board.sets}`;
    if (state.game !== "sutom")
      return isOf(snapshot, "belote") && snapshot.board.target ? `/${snapshot.board.target}` : "points";
    return t("mots trouvés", "words found");
  };
  const sides = state.scores.map((score, side) =>
    h(
      "div",
      { class: classes(`side side${side + 1}`, state.turn !== null && (state.turn - 1) % 2 === side && "to-move") },
      h("span", { class: "name" }, name(side)),
      h("strong", {}, score),
      h("small", {}, detail(side)),
    ),
  );
  return h("div", { class: "scores", role: "group", "aria-label": "Scores" }, sides);
}

/** @param {Snapshot} snapshot */
function title({ state, title, study, is_practice: isPractice }) {
  if (study) return t("étude, hors match", "study, outside the match");
  if (isPractice) return t("entraînement, hors match", "practice, outside the match");
  if (state.game !== "sutom") return title;
  if (state.day) return `${t("mot du jour n°", "word of the day no.")} ${state.day}`;
  if (!state.series) return title;
  const number = `${state.words + Number(!state.over)}/${state.series}`;
  return t(`mot ${number} · essais au total : ${state.total}`, `word ${number} · tries in all: ${state.total}`);
}

/**
 * What a round that has just ended settles, where its own status does not say so.
 * @param {Snapshot} snapshot
 */
function finale({ state, players, study, is_practice: isPractice }) {
  if (study) return null;
  if (state.game === "belote" && state.match_winner && !isPractice) {
    const [one, other] = [-1, 1].map((offset) => players[Number(state.match_winner) + offset].name);
    return t(`${one} et ${other} gagnent le match !`, `${one} and ${other} win the match!`);
  }
  if (state.game !== "sutom" || !state.over || state.words !== state.series) return null;
  return t(
    `Série terminée : ${state.scores[0]} sur ${state.series}, en ${state.total} essais.`,
    `Series over: ${state.scores[0]} of ${state.series}, in ${state.total} tries.`,
  );
}

/** @param {App} app */
async function showRules(app) {
  const rules = (await app.ask("rules")).result?.rules;
  if (!rules) return;
  const paragraphs = rules.split(/\n+/).map((words) => h("p", {}, words));
  dialog(t("Les règles", "The rules"), h("div", { class: "prose", tabindex: 0 }, paragraphs));
}

/**
 * The buttons that go on from a round that is over.
 * @param {App} app
 * @param {Snapshot} snapshot
 */
function sequels(app, snapshot) {
  const { state } = snapshot;
  const next = {
    morpion: t("Rejouer", "Play again"),
    gomoku: t("Manche suivante", "Next manche"),
    sutom: t("Mot suivant", "Next word"),
    belote: t("Donne suivante", "Next deal"),
  }[state.game];
  const isMatchOver = "match_winner" in state && state.match_winner && !snapshot.is_practice;
  const { table } = snapshot;
  if (table && (!table.over || !table.seats.some((seat) => seat.is_own && !seat.is_ready))) return [];
  const practise = () => app.act("again practice");
  return [
    button("again", isMatchOver ? t("Nouveau match", "New match") : next, () => app.act("again"), { class: "main" }),
    state.game === "belote" &&
      !table &&
      button("again same", t("Même donne, pour s'entraîner", "Same deal, for practice"), practise),
  ];
}

/**
 * @param {App} app
 * @param {Snapshot} snapshot
 * @param {() => void} goHome
 */
function leadingActions(app, snapshot, goHome) {
  const { state, review, study } = snapshot;
  /** @type {(line: string, label: string, isMain?: boolean) => HTMLElement} */
  const command = (line, label, isMain) => button(line, label, () => app.command(line), { class: isMain && "main" });
  const pause = button("pause", app.isPaused ? t("Continuer", "Go on") : "Pause", () => app.setPaused(!app.isPaused), {
    class: "main steady",
  });
  if (app.isDemo && app.isComputersTurn) return [pause, button("stop", t("Arrêter", "Stop"), goHome)];
  const isBelote = state.game === "belote";
  const isOldDay = isOf(snapshot, "sutom") && snapshot.board.date && snapshot.board.date < app.today;
  const { table } = snapshot;
  const isCoachOn = table ? table.over || (table.allows_coach && table.seat) : true;
  const mayAsk = Boolean(isCoachOn) && !app.isHandHidden;
  return [
    review &&
      command("back", study ? t("Retour à l'étude", "Back to the study") : t("Retour au jeu", "Back to play"), true),
    !review && study?.has_game && command("back", t("Retour au jeu", "Back to play"), true),
    app.isPaused && pause,
    isOldDay &&
      !study &&
      button("daily", t("Le mot d'aujourd'hui", "Today's word"), () => playDaily(app), { class: "main" }),
    !review && !study && (state.over || table?.over) && sequels(app, snapshot),
    mayAsk && [
      !state.over && command("hint", t("Conseil", "Hint"), !review && !study && !app.isPaused),
      !state.over && command("hint 3", t("Les 3 meilleurs", "The best 3")),
      !state.over && (review || study || !isBelote) && command("solve", t("Résoudre", "Solve")),
      !state.over && state.game === "sutom" && command("words", t("Mots possibles", "Words that fit")),
      (state.over || review || ((study || !isBelote) && state.moves.length > 0)) &&
        command("analyse", t("Analyser", "Analyse")),
    ],
    !review && snapshot.is_practice && command("back", t("Retour au match", "Back to the match")),
  ];
}

/**
 * These keep their places for a whole game, so that none moves from under the pointer.
 * @param {App} app
 * @param {Snapshot} snapshot
 */
function otherActions(app, snapshot) {
  const { state, review, study, round, first_round: firstRound, table, players } = snapshot;
  /** @type {(key: string, label: string, isPossible: unknown, act: () => unknown) => HTMLElement} */
  const steady = (key, label, isPossible, act) =>
    button(key, label, () => isPossible && act(), { "aria-disabled": !isPossible && "true" });
  const hasUndo =
    study || snapshot.is_practice || (isOf(snapshot, "sutom") ? snapshot.board.is_assist : state.game !== "gomoku");
  const mayTry = snapshot.may_try && (!table || table.over || table.allows_coach);
  /** @type {(key: "isNumbered" | "showsThreats", label: string) => HTMLElement} */
  const toggle = (key, label) => {
    const flip = () => {
      app[key] = !app[key];
      app.onChange();
    };
    return button(key, label, flip, { "aria-pressed": String(app[key]) });
  };
  // Before a round's first move, the one to go over is the round before.
  const reviewed = state.moves.length > 0 ? round : round - 1;
  const mayReview = !review && reviewed >= firstRound;
  const startReview = () => app.command(reviewed === round ? "review" : `review ${reviewed}`);
  const hasGuestSeats = state.game === "sutom" || players.filter((player) => player.is_person).length > 1;
  const invite = async () => (await app.command("/invite")).error || showInvitation(app);
  return [
    hasUndo &&
      !table &&
      !app.isDemo &&
      steady("undo", t("Annuler le coup", "Undo"), snapshot.may_undo, () => app.act("/undo")),
    !study && steady("review", t("Revoir", "Review"), mayReview, startReview),
    !study && steady("try", t("Essayer", "Try"), mayTry, () => app.command("/try")),
    !study &&
      snapshot.line_count > 1 &&
      button("variations", t("Variantes", "Variations"), () => app.command("/variation 1")),
    !study &&
      !app.isDemo &&
      !(table && state.game === "belote") &&
      steady("resign", t("Abandonner", "Resign"), app.isOpenToPlay, () => confirmResignation(app)),
    state.game === "gomoku" && toggle("isNumbered", t("Numéros", "Numbers")),
    ["gomoku", "morpion"].includes(state.game) &&
      (!table || table.allows_coach) &&
      toggle("showsThreats", t("Menaces", "Threats")),
    (!table || table.over) && button("share", t("Lien", "Link"), () => showLink(app)),
    app.hasTables &&
      !table &&
      !study &&
      hasGuestSeats &&
      !app.isDemo &&
      button("invite", t("Inviter", "Invite"), invite),
    steady("png", t("Image", "Picture"), !app.isHandHidden, () => savePicture(app)),
    state.game === "gomoku" && button("export", t("Exporter", "Export"), () => showExport(app)),
    button("rules", t("Règles", "Rules"), () => showRules(app)),
    button("new", t("Nouvelle partie", "New game"), () => newGame(app, state.game)),
  ];
}

/**
 * @param {App} app
 * @param {() => void} goHome
 */
export function gamePanel(app, goHome) {
  const head = h("div", { class: "game-head" });
  const leading = h("div", { class: "row" });
  const others = h("div", { class: "row quiet" });
  const sheet = h("div", { class: "score-sheet note" });
  const notes = h("ul", { class: "notes note" });
  const people = h("div", { class: "roster" });
  const review = reviewBar(app);
  const coach = coachBox(app);
  return {
    head,
    element: h("div", { class: "panel" }, review.element, leading, coach.element, sheet, people, others, notes),
    hear: coach.hear,
    leave: review.stop,
    /** @param {Snapshot} snapshot */
    draw(snapshot) {
      const { state, board, table } = snapshot;
      const ending = finale(snapshot);
      redraw(
        head,
        h("h1", {}, gameName(state.game), " ", h("small", {}, title(snapshot))),
        scoreboard(snapshot),
        h(
          "p",
          { class: classes("status", state.over && "over") },
          h("span", {}, capitalised(board.status)),
          ending && [" ", h("strong", {}, ending)],
        ),
        table &&
          h(
            "p",
            { class: classes("awaiting", table.may_move && "own", app.isCutOff && "cut"), role: "status" },
            waitingFor(app, table),
          ),
      );
      redraw(people, table && roster(app, table));
      review.draw(snapshot);
      redraw(leading, leadingActions(app, snapshot, goHome));
      redraw(others, otherActions(app, snapshot));
      redraw(sheet, isOf(snapshot, "belote") && scoreSheet(snapshot));
      redraw(notes, isOf(snapshot, "belote") && beloteNotes(snapshot));
    },
  };
}
