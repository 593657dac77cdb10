// Tells the story of an analysed round, as a chart of its curve and a list of its turning points.

import { button } from "../core/controls.js";
import { classes, h, p, svg } from "../core/dom.js";
import { figure, t } from "../core/words.js";
import { moveName, plain } from "./messages.js";

/** @import {Snapshot, Story, TurningPoint} from "../core/types.js" */

/**
 * The story's buttons call these actions, to review a step or to try a better move.
 * @typedef {{visit: (step: number) => void, attempt: (point: TurningPoint) => void}} Ways
 */

const [WIDTH, HEIGHT, LEFT, EDGE] = [320, 120, 40, 8];

/**
 * @param {Story} story
 * @param {number | undefined} shown The step on the screen.
 * @param {Ways} ways
 */
function chart({ measure, curve, first_step: first, scale: [bottom, top], turning_points: points }, shown, ways) {
  const pitch = (WIDTH - LEFT - EDGE) / Math.max(1, curve.length - 1);
  const x = (/** @type {number} */ step) => LEFT + (step - first) * pitch;
  const y = (/** @type {number} */ value) => EDGE + ((top - value) / (top - bottom)) * (HEIGHT - 2 * EDGE);
  const middle = (bottom + top) / 2;
  const path = `M${curve.map((value, at) => `${x(first + at)} ${y(value)}`).join("L")}`;
  const last = first + curve.length - 1;
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    const { left, width } = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    const step = first + Math.round((((event.clientX - left) * WIDTH) / width - LEFT) / pitch);
    ways.visit(Math.max(first, Math.min(step, last)));
  };
  const [from, to] = [curve[0], curve[curve.length - 1]].map((value) => figure(value, measure));
  const label = t(`Courbe, de ${from} à ${to}`, `A curve, from ${from} to ${to}`);
  const isShown = shown !== undefined && shown >= first && shown <= last;
  return svg(
    "svg",
    { class: "curve", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label, onclick },
    [bottom, middle, top].map((value) => [
      svg("path", { class: "level", d: `M${LEFT} ${y(value)}H${WIDTH - EDGE}` }),
      svg("text", { x: LEFT - 5, y: y(value) + 4 }, measure === "tries" ? value : figure(value, measure)),
    ]),
    svg("path", { class: "area", d: `${path}V${y(measure === "tries" ? bottom : middle)}H${LEFT}z` }),
    svg("path", { class: "line", d: path }),
    isShown && svg("path", { class: "cursor", d: `M${x(shown)} 0V${HEIGHT}` }),
    points.map(({ step, grade }) => svg("circle", { class: grade, cx: x(step), cy: y(curve[step - first]), r: 4 })),
  );
}

/**
 * @param {TurningPoint} point
 * @param {Story} story
 * @param {Snapshot} snapshot
 * @param {Ways} ways
 */
function turningPoint(point, { measure }, snapshot, ways) {
  const { number, step, place, seat, move, better, grade, before, after, cost, reason } = point;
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
      h("small", {}, cost === null ? `${figure(before, measure)} → ${figure(after, measure)}` : `−${cost} points`),
    ),
    p(reason),
    button(`try${number}`, `${t("Essayer", "Try")} ${moveName(better, snapshot)}`, () => ways.attempt(point)),
  );
}

/**
 * @param {Story} story
 * @param {Snapshot} snapshot The analysis was made in this position.
 * @param {number | undefined} shown
 * @param {Ways} ways
 */
export function tell(story, snapshot, shown, ways) {
  const points = story.turning_points.map((point) => turningPoint(point, story, snapshot, ways));
  return [
    story.curve.length > 0 && [p(plain(story.title, snapshot)), chart(story, shown, ways)],
    points.length > 0
      ? h("ul", { class: "turnings quiet" }, points)
      : p(t("Aucune erreur trouvée.", "No mistake found.")),
  ];
}
