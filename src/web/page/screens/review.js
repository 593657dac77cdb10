// The review bar steps through a review or a study, with buttons, a slider and autoplay.

import { button, roundButton } from "../core/controls.js";
import { div, h, redraw } from "../core/dom.js";
import { t } from "../core/words.js";
import { studyControls } from "./study.js";

/** @import {App} from "../core/app.js" */
/** @import {Snapshot} from "../core/types.js" */
/** @import {PanelParts} from "../games/types.js" */

/**
 * Returns the current step and the number of steps, of the review or else of the study.
 * @param {Snapshot | null} snapshot
 */
const cursorOf = (snapshot) =>
  snapshot?.review ?? (snapshot?.study && { step: snapshot.study.step, steps: snapshot.study.line.length });

/** @param {App} app */
export function reviewBar(app) {
  let timer = 0;
  let delay = 0;
  /** This counter goes up whenever autoplay starts or stops, so it is odd during autoplay. */
  let playback = 0;
  const isPlaying = () => playback % 2 === 1;
  const slider = h("input", { type: "range", min: 0, "data-key": "slider", oninput: follow });
  const caption = div("bar");
  const buttons = div("bar");
  const extras = div("extras row quiet optional");
  const element = div("review note", caption, slider, buttons, extras);

  /** Follows the slider, and skips the steps that it passes while a request is under way. */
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
    else timer = setTimeout(play, delay);
    app.onChange();
  }

  function toggle() {
    if (isPlaying()) stop();
    else if (cursorOf(app.snapshot)?.steps) {
      playback += 1;
      play();
    }
    app.onChange();
  }

  /**
   * Makes an arrow button. Its line names an absolute step, so a second press before the answer does no harm.
   * @type {(key: string, sign: string, label: string, line: string, isPossible: boolean) => HTMLElement}
   */
  function arrow(key, sign, label, line, isPossible) {
    const onclick = () => {
      stop();
      if (isPossible) app.command(line);
    };
    return roundButton(key, sign, label, onclick, { "aria-disabled": !isPossible && "true", "data-repeats": true });
  }

  /**
   * Draws the heading, between arrows to the other rounds or variations if there are any.
   * @type {(heading: string, labels: string[], at: number, range: number[], line: (at: number) => string) => void}
   */
  function drawCaption(heading, [earlier, later], at, [first, last], line) {
    redraw(
      caption,
      first < last && arrow("earlier", "‹", earlier, line(at - 1), at > first),
      h("h2", {}, heading),
      first < last && arrow("later", "›", later, line(at + 1), at < last),
    );
  }

  /** @type {(snapshot: Snapshot, parts: PanelParts) => void} */
  function draw(snapshot, parts) {
    const { review, study, round, title } = snapshot;
    const cursor = cursorOf(snapshot);
    element.hidden = !cursor;
    if (!cursor) return stop();
    const { step, steps } = cursor;
    delay = parts.autoplayDelay ?? 700;
    slider.max = String(steps);
    slider.ariaLabel = t("Position dans la revue", "Place in the review");
    if (document.activeElement !== slider) slider.value = String(step);
    if (review) {
      const heading = `${t("Revue", "Review")} · ${title} · ${step}/${steps}`;
      const labels = t(["Partie précédente", "Partie suivante"], ["Earlier round", "Later round"]);
      drawCaption(heading, labels, round, review.rounds, (at) => `review ${at}${review.is_by_card ? " cards" : ""}`);
      redraw(extras, parts.buttons?.review);
    } else if (study) {
      const { variation, variations } = study;
      const place = variations > 1 ? `${t("variante", "variation")} ${variation}/${variations} · ` : "";
      const heading = `${t("Étude", "Study")} · ${place}${step}/${steps}`;
      const labels = t(["Variante précédente", "Variante suivante"], ["Earlier variation", "Later variation"]);
      drawCaption(heading, labels, variation, [1, variations], (at) => `/variation ${at}`);
      redraw(extras, studyControls(app, snapshot, study));
    }
    redraw(
      buttons,
      arrow("first", "«", t("Début", "Start"), "goto 0", step > 0),
      arrow("prev", "‹", t("Précédent", "Previous"), `goto ${step - 1}`, step > 0),
      button("auto", isPlaying() ? "Pause" : t("Lecture", "Play"), toggle, { class: "steady" }),
      arrow("next", "›", t("Suivant", "Next"), `goto ${step + 1}`, step < steps),
      arrow("last", "»", t("Fin", "End"), `goto ${steps}`, step < steps),
    );
  }

  return { element, draw, stop };
}
