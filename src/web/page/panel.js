// What surrounds a board: the scores and the status above it; the buttons, the review and the coach beside it.

import { isOf } from "./app.js";
import { coachBox } from "./coach.js";
import { button, classes, dialog, h, redraw } from "./dom.js";
import { newGame } from "./setup.js";
import { savePicture, showLink } from "./share.js";
import { gameName, paragraphs, t } from "./words.js";

/** @import {App} from "./app.js" */
/** @import {Frame, Sight} from "./types.js" */

/** @param {Sight} sight */
function scoreboard(sight) {
  const { state, players } = sight;
  const isBelote = state.game === "belote";
  /** @param {number} side */
  const detail = (side) => {
    if (isOf(sight, "gomoku")) return `/${sight.board.manches} · sets ${sight.state.streaks[side]}/${sight.board.sets}`;
    if (state.game === "sutom")
      return state.series
        ? `${t("essais", "tries")} ${state.total} · ${state.words}/${state.series}`
        : t("mots trouvés", "words found");
    return isOf(sight, "belote") && sight.board.target ? `/${sight.board.target}` : "points";
  };
  const sides = state.scores.map((score, side) =>
    h(
      "div",
      { class: classes(`side side${side + 1}`, state.turn !== null && (state.turn - 1) % 2 === side && "to-move") },
      h("span", { class: "name" }, isBelote ? `${t("Équipe", "Team")} ${side + 1}` : players[side].name),
      h("strong", {}, score),
      h("small", {}, detail(side)),
    ),
  );
  return h("div", { class: "scores", role: "group", "aria-label": "Scores" }, sides);
}

/** @param {App} app */
function reviewBar(app) {
  let timer = 0;
  let isPlaying = false;
  const slider = h("input", { type: "range", min: 0, "data-key": "slider", oninput: follow });
  const caption = h("div", { class: "row" });
  const buttons = h("div", { class: "row" });
  const element = h("div", { class: "review note" }, caption, slider, buttons);

  /** While the slider moves, only its latest place is asked for. */
  async function follow() {
    stop();
    if (app.pending) return;
    const step = Number(slider.value);
    await app.command(`goto ${step}`);
    if (Number(slider.value) !== step) follow();
  }

  function stop() {
    isPlaying = false;
    clearTimeout(timer);
  }

  async function play() {
    const review = app.sight?.review;
    if (!review) return stop();
    isPlaying = true;
    await app.command(review.step === review.steps ? "goto 0" : "next");
    if (app.sight?.review?.step === review.steps) stop();
    if (isPlaying) timer = setTimeout(play, app.sight?.state.game === "belote" ? 1800 : 700);
    app.onChange();
  }

  /** @param {Sight} sight */
  function draw({ review, round, title }) {
    element.hidden = !review;
    if (!review) return stop();
    const { step, steps, rounds } = review;
    /** @type {(key: string, sign: string, label: string, line: string, isPossible: boolean) => HTMLElement} */
    const go = (key, sign, label, line, isPossible) => {
      const onclick = () => {
        stop();
        if (isPossible) app.command(line);
      };
      return button(key, sign, onclick, {
        class: "round",
        "aria-label": label,
        "aria-disabled": !isPossible && "true",
      });
    };
    const toggle = () => {
      if (isPlaying) stop();
      else if (steps > 0) play();
      app.onChange();
    };
    slider.max = String(steps);
    slider.ariaLabel = t("Position dans la revue", "Place in the review");
    if (document.activeElement !== slider) slider.value = String(step);
    const hasOthers = rounds[0] < rounds[1];
    redraw(
      caption,
      hasOthers &&
        go("earlier", "‹", t("Partie précédente", "Earlier round"), `review ${round - 1}`, round > rounds[0]),
      h("h2", {}, `${t("Revue", "Review")} · ${title} · ${step}/${steps}`),
      hasOthers && go("later", "›", t("Partie suivante", "Later round"), `review ${round + 1}`, round < rounds[1]),
    );
    redraw(
      buttons,
      go("first", "«", t("Début", "Start"), "goto 0", step > 0),
      go("prev", "‹", t("Précédent", "Previous"), "prev", step > 0),
      button("auto", isPlaying ? "Pause" : t("Lecture", "Play"), toggle),
      go("next", "›", t("Suivant", "Next"), "next", step < steps),
      go("last", "»", t("Fin", "End"), `goto ${steps}`, step < steps),
    );
  }

  return { element, draw };
}

/** @param {App} app */
async function showRules(app) {
  const rules = paragraphs(await app.command("rules")).map((words) => h("p", {}, words));
  dialog(t("Les règles", "The rules"), h("div", { class: "prose", tabindex: 0 }, rules));
}

/**
 * @param {App} app
 * @param {Sight} sight
 */
function actions(app, { state, review }) {
  /** @type {(line: string, label: string, isMain?: boolean) => HTMLElement} */
  const command = (line, label, isMain) => button(line, label, () => app.command(line), { class: isMain && "main" });
  /** @type {(key: "isNumbered" | "showsThreats", label: string) => HTMLElement} */
  const toggle = (key, label) => {
    const flip = () => {
      app[key] = !app[key];
      app.onChange();
    };
    return button(key, label, flip, { "aria-pressed": String(app[key]) });
  };
  const isBelote = state.game === "belote";
  const isPaused = !review && !state.over && !app.isOpenToPlay && !app.pending;
  const next = {
    morpion: t("Rejouer", "Play again"),
    gomoku: t("Manche suivante", "Next manche"),
    sutom: t("Mot suivant", "Next word"),
    belote: t("Donne suivante", "Next deal"),
  };
  const leading = [
    review && command("back", t("Retour au jeu", "Back to play"), true),
    isPaused && command("resume", t("Continuer", "Go on"), true),
    !review &&
      state.over &&
      command(
        "again",
        "match_winner" in state && state.match_winner ? t("Nouveau match", "New match") : next[state.game],
        true,
      ),
    !review && state.over && isBelote && command("again same", t("Même donne", "Same deal")),
    !state.over && command("hint", t("Conseil", "Hint"), !review && !isPaused),
    !state.over && (review || !isBelote) && command("solve", t("Résoudre", "Solve")),
    (state.over || review || (!isBelote && state.moves.length > 0)) && command("analyse", t("Analyser", "Analyse")),
  ];
  const others = [
    !review && state.moves.length > 0 && command("review", t("Revoir", "Review")),
    state.game === "gomoku" && toggle("isNumbered", t("Numéros", "Numbers")),
    ["gomoku", "morpion"].includes(state.game) && toggle("showsThreats", t("Menaces", "Threats")),
    button("share", t("Lien", "Link"), () => showLink(app)),
    button("png", t("Image", "Picture"), () => savePicture(app)),
    button("rules", t("Règles", "Rules"), () => showRules(app)),
    button("new", t("Nouvelle partie", "New game"), () => newGame(app, state.game)),
  ];
  return [leading, others];
}

/** @param {App} app */
export function gamePanel(app) {
  const head = h("div", { class: "game-head" });
  const rows = [h("div", { class: "row" }), h("div", { class: "row quiet" })];
  const review = reviewBar(app);
  const coach = coachBox(app);
  return {
    head,
    element: h("div", { class: "panel" }, review.element, rows[0], coach.element, rows[1]),
    hear: coach.hear,
    /** @param {Sight} sight */
    draw(sight) {
      const { state, board } = sight;
      const title =
        "day" in state && state.day ? `${t("mot du jour n°", "word of the day no.")} ${state.day}` : sight.title;
      redraw(
        head,
        h("h1", {}, gameName(state.game), " ", h("small", {}, title)),
        scoreboard(sight),
        h(
          "p",
          { class: classes("status", state.over && "over") },
          h("span", {}, board.status[0].toUpperCase() + board.status.slice(1)),
        ),
      );
      review.draw(sight);
      actions(app, sight).forEach((buttons, row) => redraw(rows[row], buttons));
    },
  };
}
