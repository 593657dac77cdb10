// The panel surrounds a board: the scores and the status go above it, the buttons and the coach beside it.

import { button, confirmation, dialog } from "../core/controls.js";
import { classes, div, h, p, redraw, span } from "../core/dom.js";
import { capitalised, levelName, t } from "../core/words.js";
import { GAMES } from "../games/registry.js";
import { coachBox } from "./coach.js";
import { reviewBar } from "./review.js";
import { newGame } from "./setup.js";
import { savePicture, showInvitation, showLink } from "./share.js";
import { roster, tableStatus } from "./table.js";

/** @import {App} from "../core/app.js" */
/** @import {Child} from "../core/dom.js" */
/** @import {Snapshot} from "../core/types.js" */
/** @import {PanelParts} from "../games/types.js" */

/** @type {(snapshot: Snapshot, parts: PanelParts) => HTMLElement} */
function scoreboard({ state, players }, { sideNames, scoreUnit }) {
  const names = sideNames ?? players.map(({ name, level }) => (level ? `${name} (${levelName(level)})` : name));
  const sides = state.scores.map((score, side) =>
    div(
      classes(`side side${side + 1}`, state.turn !== null && (state.turn - 1) % 2 === side && "to-move"),
      span("name", names[side]),
      h("strong", {}, score),
      h("small", {}, scoreUnit?.(side) ?? "points"),
    ),
  );
  return h("div", { class: "scores", role: "group", "aria-label": "Scores" }, sides);
}

/** @type {(snapshot: Snapshot, parts: PanelParts) => string} */
function subtitle({ state, title, study, unrated, is_practice: isPractice }, parts) {
  if (study) return t("étude, hors match", "study, outside the match");
  const marks = state.puzzle === "open" && state.turn && parts.markNames?.[state.turn - 1];
  if (marks) return t(`exercice, vous jouez les ${marks}`, `puzzle, you play the ${marks}`);
  if (state.puzzle) return t("exercice", "puzzle");
  if (isPractice) return t("entraînement, hors match", "practice, outside the match");
  return (parts.title ?? title) + (unrated ? t(" · hors statistiques", " · not counted") : "");
}

/** @param {App} app */
async function showRules(app) {
  const rules = (await app.ask("rules")).result?.rules;
  if (!rules) return;
  const paragraphs = rules.split(/\n+/).map((words) => p(words));
  dialog(t("Les règles", "The rules"), h("div", { class: "prose", tabindex: 0 }, paragraphs));
}

/** @param {App} app */
function confirmResignation(app) {
  const { match, round, unrated } = app.snapshot ?? {};
  const resign = () =>
    app.snapshot?.match === match && app.snapshot?.round === round
      ? app.command("/resign")
      : app.onNotice(t("Cette partie est déjà terminée.", "That round is over already."));
  const warning = unrated
    ? t(
        "Vous perdrez cette partie, qui reste hors des statistiques.",
        "You will lose this round, which stays out of the statistics.",
      )
    : t("La partie comptera comme perdue.", "The round will count as lost.");
  confirmation(t("Abandonner ?", "Resign?"), [warning], t("Continuer à jouer", "Play on"), [
    "give-up",
    t("Abandonner", "Resign"),
    resign,
  ]);
}

/**
 * Makes the buttons that start the next round.
 * @type {(app: App, snapshot: Snapshot, parts: PanelParts) => Child}
 */
function sequels(app, { state, table, is_practice: isPractice }, { nextRoundLabel, buttons }) {
  if (table && (!table.over || !table.seats.some((seat) => seat.is_own && !seat.is_ready))) return null;
  const isMatchOver = "match_winner" in state && state.match_winner && !isPractice;
  const label = isMatchOver ? t("Nouveau match", "New match") : nextRoundLabel;
  return [button("again", label, () => app.act("again"), { class: "main" }), buttons?.sequel];
}

/**
 * Makes the buttons of a puzzle. While it is open, the coach would give the answer away.
 * @param {App} app
 */
function puzzleActions(app) {
  if (!app.isPuzzleClosed)
    return button("solution", t("Voir la solution", "See the solution"), () => app.act("resign"));
  return [
    button("again", t("Exercice suivant", "Next puzzle"), () => app.act("again"), { class: "main" }),
    button("same", t("Le refaire", "Try it again"), () => app.act("/again same")),
  ];
}

/** @type {(app: App, snapshot: Snapshot, parts: PanelParts, goHome: () => void) => Child} */
function leadingActions(app, snapshot, parts, goHome) {
  const { state, review, study, table, may } = snapshot;
  /** @type {(line: string, label: string, isMain?: boolean) => HTMLElement} */
  const command = (line, label, isMain) => button(line, label, () => app.command(line), { class: isMain && "main" });
  const pauseLabel = app.isPaused ? t("Continuer", "Go on") : "Pause";
  const pause = button("pause", pauseLabel, () => app.setPaused(!app.isPaused), { class: "main steady" });
  if (app.isDemo && app.isComputersTurn) return [pause, button("stop", t("Arrêter", "Stop"), goHome)];
  const isLive = !review && !study;
  if (isLive && state.puzzle) return [app.isOpenToPlay && parts.buttons?.lead, puzzleActions(app)];
  // A question that is asked meanwhile is answered at the person's next turn.
  const isComputerThinking = app.isComputersTurn && !app.isPaused && !snapshot.is_shared;
  const backLabel = review && study ? t("Retour à l'étude", "Back to the study") : t("Retour au jeu", "Back to play");
  return [
    (review || study?.has_game) && command("back", backLabel, true),
    app.isPaused && pause,
    parts.buttons?.lead,
    isLive && (state.over || table?.over) && sequels(app, snapshot, parts),
    !app.isHandHidden && [
      (may.hint || isComputerThinking) && [
        command("hint", t("Conseil", "Hint"), isLive && !app.isPaused),
        command("hint 3", t("Les 3 meilleurs", "The best 3")),
      ],
      may.solve && command("solve", t("Résoudre", "Solve")),
      may.hint && parts.buttons?.coach,
      may.why && command("why", t("Pourquoi ?", "Why?")),
      may.analyse && command("analyse", t("Analyser", "Analyse")),
    ],
    !review && snapshot.is_practice && command("back", t("Retour au match", "Back to the match")),
  ];
}

/**
 * Makes the lesser buttons. They keep their places for a whole game, so that none moves from under the pointer.
 * @type {(app: App, snapshot: Snapshot, parts: PanelParts) => Child}
 */
function otherActions(app, snapshot, { lacksUndo, isOpenToGuests, buttons }) {
  const { state, review, study, round, table, players, may } = snapshot;
  /** @type {(key: string, label: string, isPossible: unknown, act: () => unknown) => HTMLElement} */
  const steady = (key, label, isPossible, act) =>
    button(key, label, () => isPossible && act(), { "aria-disabled": !isPossible && "true" });
  const isLocal = !table && !app.isDemo && (!state.puzzle || Boolean(study));
  const hasUndo = isLocal && (study || snapshot.is_practice || !lacksUndo);
  const hasResign = !app.isDemo && !state.puzzle && (!table || Boolean(table.seat));
  const hasGuestSeats = isOpenToGuests || players.filter((player) => player.is_person).length > 1;
  // A move that is on its way can be taken back too.
  const mayUndo = may.undo || (Boolean(app.acting) && !review);
  // Until a round has its first move, the button reviews the previous round.
  const reviewed = state.moves.length > 0 ? round : round - 1;
  const startReview = () => app.command(reviewed === round ? "review" : `review ${reviewed}`);
  const invite = async () => (await app.command("/invite")).error || showInvitation(app);
  return [
    hasUndo && steady("undo", t("Annuler le coup", "Undo"), mayUndo, () => app.command("/undo")),
    !study && [
      steady("review", t("Revoir", "Review"), !review && reviewed >= snapshot.first_round, startReview),
      steady("try", t("Essayer", "Try"), may.try, () => app.command("/try")),
      snapshot.has_variations &&
        may.try &&
        button("variations", t("Variantes", "Variations"), () => app.command("/variation 1")),
      hasResign &&
        steady("resign", t("Abandonner", "Resign"), may.resign && !app.isHandHidden, () => confirmResignation(app)),
    ],
    buttons?.view,
    (!table || table.over) && button("share", t("Lien", "Link"), () => showLink(app)),
    app.hasTables && isLocal && !study && hasGuestSeats && steady("invite", t("Inviter", "Invite"), may.invite, invite),
    steady("png", t("Image", "Picture"), !app.isHandHidden, () => savePicture(app)),
    buttons?.file,
    button("rules", t("Règles", "Rules"), () => showRules(app)),
    button("new", t("Nouvelle partie", "New game"), () => newGame(app, state.game)),
  ];
}

/**
 * @param {App} app
 * @param {() => void} goHome
 */
export function gamePanel(app, goHome) {
  const head = div("game-head column");
  const leading = div("row");
  const others = div("row quiet");
  const sheet = div("score-sheet note optional");
  const notes = h("ul", { class: "notes note optional" });
  const people = div("roster column optional");
  const comment = h("p", { class: "comment note optional" });
  const review = reviewBar(app);
  const coach = coachBox(app);
  return {
    head,
    element: div("panel column", review.element, comment, leading, coach.element, sheet, people, others, notes),
    hear: coach.hear,
    reword: coach.reword,
    leave: review.stop,
    /** @param {Snapshot} snapshot */
    draw(snapshot) {
      const { state, board, table, study } = snapshot;
      const game = GAMES[state.game];
      const parts = game.panel(app, snapshot);
      const ending = table?.is_race ? table.verdict : parts.finale;
      const finale = !study && !state.puzzle && ending && [" ", h("strong", {}, ending)];
      redraw(
        head,
        h("h1", {}, game.name(), " ", h("small", {}, subtitle(snapshot, parts))),
        !state.puzzle && scoreboard(snapshot, parts),
        h(
          "p",
          { class: classes("status", (state.over || app.isPuzzleClosed) && "over") },
          h("span", {}, capitalised(board.status)),
          finale,
        ),
        table && tableStatus(app, table),
      );
      redraw(people, table && roster(app, table));
      review.draw(snapshot, parts);
      redraw(comment, snapshot.comment);
      redraw(leading, leadingActions(app, snapshot, parts, goHome));
      redraw(others, otherActions(app, snapshot, parts));
      redraw(sheet, parts.scoreSheet);
      redraw(notes, ...(parts.notes ?? []).map((words) => h("li", {}, words)));
    },
  };
}
