// The controls of a review or a study: buttons, a slider and autoplay.

import { button, h, redraw } from "./dom.js";
import { studyControls } from "./study.js";
import { t } from "./words.js";

/** @import {App} from "./app.js" */
/** @import {Snapshot} from "./types.js" */

/**
 * The step on show and the last one, in the review or else in the study.
 * @param {Snapshot | null} snapshot
 */
const cursorOf = (snapshot) =>
  snapshot?.review ?? (snapshot?.study && { step: snapshot.study.step, steps: snapshot.study.line.length });

/** @param {App} app */
export function reviewBar(app) {
  let timer = 0;
  /** It changes whenever autoplay starts or stops, and is odd while it plays. */
  let playback = 0;
  const isPlaying = () => playback % 2 === 1;
  const slider = h("input", { type: "range", min: 0, "data-key": "slider", oninput: follow });
  const caption = h("div", { class: "row" });
  const buttons = h("div", { class: "row" });
  const extras = h("div", { class: "extras quiet" });
  const element = h("div", { class: "review note" }, caption, slider, buttons, extras);

  /** While the slider moves, only its latest place is asked for. */
  async function follow() {
    stop();
    if (app.isBusy) return;
    const step = Number(slider.value);
    await app.command(`goto ${step}`);
    if (Number(slider.value) !== step) follow();
  }

  function stop() {
    if (isPlaying()) playback += 1;
    clearTimeout(timer);
  }

  async function play() {
    const review = cursorOf(app.snapshot);
    if (!review) return stop();
    const started = playback;
    const { error } = await app.command(`goto ${review.step === review.steps ? 0 : review.step + 1}`);
    if (playback !== started) return;
    if (error || cursorOf(app.snapshot)?.step === review.steps) stop();
    else
      timer = setTimeout(
        play,
        app.snapshot?.state.game === "belote" && app.snapshot.review?.is_by_card === false ? 1800 : 700,
      );
    app.onChange();
  }

  /** @param {Snapshot} snapshot */
  function draw(snapshot) {
    const { review, study, round, title, state } = snapshot;
    const cursor = cursorOf(snapshot);
    element.hidden = !cursor;
    if (!cursor) return stop();
    const { step, steps } = cursor;
    /**
     * Each line names its step, so that a second press before the answer can do no harm.
     * @type {(key: string, sign: string, label: string, line: string, isPossible: boolean) => HTMLElement}
     */
    const go = (key, sign, label, line, isPossible) => {
      const onclick = () => {
        stop();
        if (isPossible) app.command(line);
      };
      return button(key, sign, onclick, {
        class: "round",
        "aria-label": label,
        "aria-disabled": !isPossible && "true",
        "data-repeats": true,
      });
    };
    const toggle = () => {
      if (isPlaying()) stop();
      else if (steps > 0) {
        playback += 1;
        play();
      }
      app.onChange();
    };
    slider.max = String(steps);
    slider.ariaLabel = t("Position dans la revue", "Place in the review");
    if (document.activeElement !== slider) slider.value = String(step);
    if (review) {
      const { rounds, is_by_card: isByCard } = review;
      const hasOthers = rounds[0] < rounds[1];
      const cards = isByCard ? " cards" : "";
      redraw(
        caption,
        hasOthers &&
          go("earlier", "‹", t("Partie précédente", "Earlier round"), `review ${round - 1}${cards}`, round > rounds[0]),
        h("h2", {}, `${t("Revue", "Review")} · ${title} · ${step}/${steps}`),
        hasOthers &&
          go("later", "›", t("Partie suivante", "Later round"), `review ${round + 1}${cards}`, round < rounds[1]),
      );
      const otherPace = isByCard
        ? `review ${round}; goto ${Math.floor(step / 4)}`
        : `review ${round} cards; goto ${state.moves.length}`;
      redraw(
        extras,
        state.game === "belote" &&
          button("by-card", t("Carte par carte", "Card by card"), () => app.command(otherPace), {
            "aria-pressed": String(isByCard),
          }),
      );
    } else if (study) {
      const { variation, variations } = study;
      const hasOthers = variations > 1;
      const place = hasOthers ? `${t("variante", "variation")} ${variation}/${variations} · ` : "";
      redraw(
        caption,
        hasOthers &&
          go(
            "earlier",
            "‹",
            t("Variante précédente", "Earlier variation"),
            `/variation ${variation - 1}`,
            variation > 1,
          ),
        h("h2", {}, `${t("Étude", "Study")} · ${place}${step}/${steps}`),
        hasOthers &&
          go(
            "later",
            "›",
            t("Variante suivante", "Later variation"),
            `/variation ${variation + 1}`,
            variation < variations,
          ),
      );
      redraw(extras, studyControls(app, snapshot, study));
    }
    redraw(
      buttons,
      go("first", "«", t("Début", "Start"), "goto 0", step > 0),
      go("prev", "‹", t("Précédent", "Previous"), `goto ${step - 1}`, step > 0),
      button("auto", isPlaying() ? "Pause" : t("Lecture", "Play"), toggle, { class: "steady" }),
      go("next", "›", t("Suivant", "Next"), `goto ${step + 1}`, step < steps),
      go("last", "»", t("Fin", "End"), `goto ${steps}`, step < steps),
    );
  }

  return { element, draw, stop };
}
