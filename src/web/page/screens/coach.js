// The coach's note shows a hint or a solution in the shell's own words, the best moves, an analysis, or
// the verdict on the last move.

import { button } from "../core/controls.js";
import { h, p, redraw } from "../core/dom.js";
import { figure, t } from "../core/words.js";
import { GAMES } from "../games/registry.js";
import { moveName, plain } from "./messages.js";
import { tell, turningPoints } from "./story.js";

/** @import {App} from "../core/app.js" */
/** @import {Frame, Snapshot, Story, TurningPoint} from "../core/types.js" */
/** @import {Ways} from "./story.js" */

/**
 * Makes the actions that lead from the current screen to a step of the analysed round.
 * @param {App} app
 * @param {Snapshot} analysed
 * @returns {Ways}
 */
function waysInto(app, { round, study, state }) {
  /** @param {string[]} lines */
  const go = async (...lines) => {
    const leavesStudy = app.snapshot?.study && !study;
    const leavesReview = app.snapshot?.study && app.snapshot.review;
    const all = [leavesReview ? "back" : [], leavesStudy ? "back" : [], lines].flat();
    await app.command(all.map((line) => `/${line}`).join("; "));
    document.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
  };
  const review = `review ${round}${GAMES[state.game].isAnalysedByCard ? " cards" : ""}`;
  return {
    visit: (step) => go(review, `goto ${step}`),
    attempt: (point) => go(...(study ? [] : [review]), point.try),
  };
}

/**
 * @param {App} app
 * @param {Snapshot} snapshot The coach spoke about this position.
 * @param {Frame} frame
 */
function content(app, snapshot, frame) {
  const game = GAMES[snapshot.state.game];
  const result = frame.result ?? {};
  const { moves, measure, title } = result;
  const paragraphs = (frame.blocks ?? []).filter(({ kind, spans }) => kind === "paragraph" && spans.length > 0);
  const prose = paragraphs.map(({ spans }) => spans.map(([words]) => words).join(""));
  const said = (/** @type {string[]} */ words) => words.map((it) => p(plain(it, snapshot)));
  if (title) {
    const { review, study } = app.snapshot ?? snapshot;
    const isOnCurve = Boolean(study) === Boolean(snapshot.study) && (!game.isAnalysedByCard || review?.is_by_card);
    const storyStart = prose.findIndex((words) => words.startsWith(title));
    // The shell's text opens with a heading and two paragraphs for each decisive move, which the story shows.
    const decisive = result.turning_points?.filter((point) => point.decisive).length ?? 0;
    const findingsStart = decisive && 1 + 2 * decisive;
    return [
      tell(/** @type {Story} */ (result), snapshot, isOnCurve ? review?.step : undefined, waysInto(app, snapshot)),
      game.analysisTable?.(result, snapshot),
      said(prose.slice(findingsStart, storyStart < 0 ? findingsStart + 1 : storyStart)),
    ];
  }
  if (result.grade) return turningPoints([/** @type {TurningPoint} */ (result)], snapshot, waysInto(app, snapshot));
  if (moves && measure) {
    const isPlayable = app.isOpenToPlay && !game.isAdviceReadOnly?.(snapshot);
    const items = moves.map(({ move, value, reason }) => {
      const name = moveName(move, snapshot);
      const lead = isPlayable ? button(`rank${move}`, name, () => app.move(move), { class: "link bare" }) : name;
      return h("li", {}, lead, " ", h("strong", {}, figure(value, measure)), ` ${reason}`);
    });
    return [said(prose.slice(-1)), h("ol", { class: "ranking" }, items)];
  }
  const words = game.wordList?.(result);
  if (words) return words;
  const solution = game.solutionTable?.(result);
  if (solution) return [said(prose.slice(0, 1)), solution];
  // The page shows only the last paragraph about a winning line. The earlier ones concern the board's edges.
  return said(result.line ? prose.slice(-1) : prose);
}

/**
 * An analysis holds while its round is unchanged, in review or in study. A study's analysis holds for the same line.
 * @param {Snapshot} analysed
 * @param {Snapshot} now
 */
function holds(analysed, now) {
  if (analysed.match !== now.match || analysed.round !== now.round) return false;
  if (analysed.study) return String(analysed.study.line) === String(now.study?.line);
  if (now.study) return true;
  return analysed.is_practice === now.is_practice && (Boolean(now.review) || analysed.revision === now.revision);
}

/** @param {App} app */
export function coachBox(app) {
  const element = h("div", { class: "coach note", role: "status" });
  /** @type {{snapshot: Snapshot, frame: Frame} | null} */
  let analysis = null;
  /** This line has asked for the note, and would give it again. @type {string | null} */
  let question = null;
  let isWaiting = false;
  return {
    element,
    /** Asks for the note again, in the page's new language. */
    reword() {
      const isElsewhere = analysis && Boolean(analysis.snapshot.study) !== Boolean(app.snapshot?.study);
      if (question && !isElsewhere) app.command(question);
      analysis = null;
      redraw(element);
    },
    /**
     * Updates the note. An analysis stays as long as it holds; any other advice goes when the position changes.
     * @param {Frame} frame
     * @param {boolean} hasMoved
     */
    hear(frame, hasMoved) {
      const { snapshot } = app;
      const { result, progress } = frame;
      if (app.isHandHidden) {
        analysis = question = app.hint = app.advice = null;
        redraw(element);
      } else if (progress !== undefined) {
        const label = t("Analyse en cours…", "Analysing…");
        redraw(element, h("label", {}, label, h("progress", { max: 1000, value: progress })));
      } else if (["hint", "solve", "analyse", "why", "words"].includes(frame.command ?? "") && result && snapshot) {
        analysis = frame.command === "analyse" ? { snapshot, frame } : null;
        question = result.moves ? `/hint ${result.moves.length}` : `/${frame.command}`;
        const advised = result.line ?? result.moves?.map((it) => it.move);
        app.hint = frame.command === "why" ? null : (result.move ?? result.line?.[0] ?? null);
        app.advice = advised ? { moves: advised, isLine: Boolean(result.line) } : null;
        redraw(element, content(app, snapshot, frame));
        element.scrollIntoView({ block: "nearest" });
      } else if (hasMoved || isWaiting) {
        if (analysis && !(snapshot && holds(analysis.snapshot, snapshot))) analysis = null;
        if (!analysis) question = null;
        redraw(element, analysis && content(app, analysis.snapshot, analysis.frame));
      }
      isWaiting = progress !== undefined;
    },
  };
}
