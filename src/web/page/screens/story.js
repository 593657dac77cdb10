// Tells the story of an analysed round, as a chart of its curve and a list of its turning points.

import { button } from "../core/controls.js";
import { classes, h, p } from "../core/dom.js";
import { figure, t } from "../core/words.js";
import { chart } from "./chart.js";
import { moveName, plain } from "./messages.js";

/** @import {Snapshot, Story, TurningPoint} from "../core/types.js" */

/**
 * The story's buttons call these actions, to review a step or to try a better move.
 * @typedef {{visit: (step: number) => void, attempt: (point: TurningPoint) => void}} Ways
 */

/**
 * @param {Story} story
 * @param {number | undefined} shown The step on the screen.
 * @param {Ways} ways
 */
function storyChart({ measure, curve, first_step: first, scale, turning_points: points }, shown, { visit }) {
  const isCount = measure === "tries";
  const spell = (/** @type {number} */ value) => (isCount ? String(value) : figure(value, measure));
  return chart({ curve, first, scale, spell, isFilledFromMiddle: !isCount, points, shown, visit });
}

/**
 * @param {TurningPoint} point
 * @param {Snapshot} snapshot
 * @param {Ways} ways
 */
function turningPoint(point, snapshot, ways) {
  const { number, step, place, seat, move, better, grade, change, reason } = point;
  const grades = {
    inaccuracy: t("imprécision", "inaccuracy"),
    mistake: t("erreur", "mistake"),
    blunder: t("gaffe", "blunder"),
  };
  return h(
    "li",
    { class: classes("turning", grade), "data-key": `turning${number}` },
    h(
      "p",
      {},
      button(`visit${number}`, `${place} · ${moveName(move, snapshot)}`, () => ways.visit(step), {
        class: "link bare",
      }),
      " ",
      h("strong", {}, grades[grade]),
      snapshot.players.length > 1 && `, ${snapshot.players[seat - 1].name}`,
      " ",
      h("small", {}, change.replace(/^-/, "−")),
    ),
    p(reason),
    button(`try${number}`, `${t("Essayer", "Try")} ${moveName(better, snapshot)}`, () => ways.attempt(point)),
  );
}

/** @type {(points: TurningPoint[], snapshot: Snapshot, ways: Ways) => HTMLElement | false} */
export function turningPoints(points, snapshot, ways) {
  const items = points.map((point) => turningPoint(point, snapshot, ways));
  return items.length > 0 && h("ul", { class: "turnings quiet" }, items);
}

/**
 * @param {Story} story
 * @param {Snapshot} snapshot The analysis was made in this position.
 * @param {number | undefined} shown
 * @param {Ways} ways
 */
export function tell(story, snapshot, shown, ways) {
  const { turning_points: points } = story;
  const [leading, others] = [true, false].map((isDecisive) => points.filter((it) => it.decisive === isDecisive));
  return [
    leading.length > 0 && h("p", {}, h("strong", {}, t("Ce qui a le plus compté", "What mattered most"))),
    turningPoints(leading, snapshot, ways),
    story.curve.length > 0 && [p(plain(story.title, snapshot)), storyChart(story, shown, ways)],
    turningPoints(others, snapshot, ways),
    points.length === 0 && p(t("Aucune erreur trouvée.", "No mistake found.")),
  ];
}
