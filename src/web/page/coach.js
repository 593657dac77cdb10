// The coach's note: a hint or a solution in the shell's own words, the best moves, or an analysis.

import { cardName, moveName } from "./cards.js";
import { button, h, redraw, table } from "./dom.js";
import { tell } from "./story.js";
import { decimal, figure, paragraphs, plain, t } from "./words.js";

/** @import {App} from "./app.js" */
/** @import {Ways} from "./story.js" */
/** @import {CardReport, Frame, GuessReport, Snapshot, Story} from "./types.js" */

/**
 * The lines that lead from wherever the screen now is to a place in the round that was analysed.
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
  const review = `review ${round}${state.game === "belote" ? " cards" : ""}`;
  return {
    visit: (step) => go(review, `goto ${step}`),
    attempt: (point) => go(...(study ? [] : [review]), point.try),
  };
}

/**
 * @param {CardReport[]} cards
 * @param {Snapshot} snapshot
 */
function cardTable(cards, { players }) {
  /** @type {(cost: number, better: string | null) => string} */
  const loss = (cost, better) => (cost && better ? `−${cost} (${cardName(better)})` : "0");
  const isOneSeat = cards.every((it) => it.seat === cards[0].seat);
  /** @param {CardReport} it */
  const row = (it) => [
    [`${it.trick}. ${cardName(it.move)}`, !isOneSeat && h("small", {}, ` ${players[it.seat - 1].name}`)],
    loss(it.fair_cost, it.fair_better),
    loss(it.cost, it.better),
  ];
  const listed = cards.filter((it) => isOneSeat || it.cost + it.fair_cost > 0);
  const heads = [t("Pli", "Trick"), t("De sa place", "From that seat"), t("Cartes sur table", "All hands open")];
  return listed.length > 0 && table(heads, listed.map(row));
}

/** @param {GuessReport[]} guesses */
function guessTable(guesses) {
  /** @param {GuessReport} it */
  const row = (it) => [
    `${it.move} ${decimal(it.expected)}`,
    `${it.before} → ${it.after}`,
    `${it.best} ${decimal(it.best_expected)}`,
    decimal(it.luck),
  ];
  return table([t("Essai", "Guess"), t("Mots", "Words"), t("Meilleur", "Best"), t("Chance", "Luck")], guesses.map(row));
}

/**
 * @param {App} app
 * @param {Snapshot} snapshot The position that the coach spoke of.
 * @param {Frame} frame
 */
function content(app, snapshot, frame) {
  const { moves, measure, cards, guesses, values, title } = frame.result ?? {};
  const prose = paragraphs(frame);
  /** @param {string[]} words */
  const said = (words) => words.map((it) => h("p", {}, plain(it, snapshot)));
  if (title) {
    const story = /** @type {Story} */ (frame.result);
    const { review, study } = app.snapshot ?? snapshot;
    const isOnCurve = review && Boolean(study) === Boolean(snapshot.study) && (!cards || review.is_by_card);
    const storyStart = prose.findIndex((words) => words.startsWith(title));
    return [
      tell(story, snapshot, isOnCurve ? review.step : undefined, waysInto(app, snapshot)),
      cards && cardTable(cards, snapshot),
      guesses && guessTable(guesses),
      said(prose.slice(0, storyStart < 0 ? 1 : storyStart)),
    ];
  }
  if (moves && measure) {
    const isPlayable = app.isOpenToPlay && !("is_assist" in snapshot.board && snapshot.board.is_assist);
    const line = (/** @type {string} */ move) => (snapshot.state.game === "sutom" ? `guess ${move}` : move);
    const items = moves.map(({ move, value, reason }) =>
      h(
        "li",
        {},
        isPlayable
          ? button(`rank${move}`, moveName(move), () => app.move(line(move)), { class: "link" })
          : moveName(move),
        " ",
        h("strong", {}, figure(value, measure)),
        ` ${reason}`,
      ),
    );
    return [said(prose.slice(-1)), h("ol", { class: "ranking" }, items)];
  }
  if (values) {
    const rows = Object.entries(values).map(([card, points]) => [cardName(card), String(points)]);
    return [said(prose.slice(0, 1)), table([t("Carte", "Card"), "Points"], rows)];
  }
  // What a solved sheet says of its edges is of no use on the page.
  return said(frame.result?.line ? prose.slice(-1) : prose);
}

/**
 * Whether an analysis still speaks of what is on the screen: its round in review, in study or over, or its study's line.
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
  let isWaiting = false;
  return {
    element,
    /**
     * An analysis stays while its round is gone over; anything else goes when the position changes.
     * @param {Frame} frame
     * @param {boolean} hasMoved
     */
    hear(frame, hasMoved) {
      const { snapshot } = app;
      const { result, progress } = frame;
      if (progress !== undefined) {
        const label = t("Analyse en cours…", "Analysing…");
        redraw(element, h("label", {}, label, h("progress", { max: 1000, value: progress })));
      } else if (["hint", "solve", "analyse", "words"].includes(frame.command ?? "") && result && snapshot) {
        analysis = frame.command === "analyse" ? { snapshot, frame } : null;
        const advised = result.line ?? result.moves?.map((it) => it.move);
        app.hint = result.move ?? result.line?.[0] ?? null;
        app.advice = advised ? { moves: advised, isLine: Boolean(result.line) } : null;
        redraw(element, content(app, snapshot, frame));
        element.scrollIntoView({ block: "nearest" });
      } else if (hasMoved || isWaiting) {
        if (analysis && !(snapshot && holds(analysis.snapshot, snapshot))) analysis = null;
        redraw(element, analysis && content(app, analysis.snapshot, analysis.frame));
      }
      isWaiting = progress !== undefined;
    },
  };
}
