// The story of a round: its curve as a chart, and its turning points.

import { moveName } from "./cards.js";
import { button, classes, h, svg } from "./dom.js";
import { figure, plain, t } from "./words.js";

/** @import {Snapshot, Story, TurningPoint} from "./types.js" */

/**
 * Where the story's buttons lead.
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
  const label = t(
    `Courbe, de ${figure(curve[0], measure)} à ${figure(curve[curve.length - 1], measure)}`,
    `A curve, from ${figure(curve[0], measure)} to ${figure(curve[curve.length - 1], measure)}`,
  );
  return svg(
    "svg",
    { class: "curve", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label, onclick },
    [bottom, middle, top].map((value) => [
      svg("path", { class: "level", d: `M${LEFT} ${y(value)}H${WIDTH - EDGE}` }),
      svg("text", { x: LEFT - 5, y: y(value) + 4 }, measure === "tries" ? value : figure(value, measure)),
    ]),
    svg("path", { class: "area", d: `${path}V${y(measure === "tries" ? bottom : middle)}H${LEFT}z` }),
    svg("path", { class: "line", d: path }),
    shown !== undefined &&
      shown >= first &&
      shown <= last &&
      svg("path", { class: "cursor", d: `M${x(shown)} 0V${HEIGHT}` }),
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
  const { number, step, place, seat, move, better, grade, before, after, reason } = point;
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
      button(`visit${number}`, `${place} · ${moveName(move)}`, () => ways.visit(step), { class: "link" }),
      " ",
      h("strong", {}, grades[grade]),
      snapshot.players.length > 1 && `, ${snapshot.players[seat - 1].name}`,
      " ",
      h("small", {}, `${figure(before, measure)} → ${figure(after, measure)}`),
    ),
    h("p", {}, reason),
    button(`try${number}`, `${t("Essayer", "Try")} ${moveName(better)}`, () => ways.attempt(point)),
  );
}

/**
 * @param {Story} story
 * @param {Snapshot} snapshot The position when it was told.
 * @param {number | undefined} shown
 * @param {Ways} ways
 */
export function tell(story, snapshot, shown, ways) {
  const points = story.turning_points.map((point) => turningPoint(point, story, snapshot, ways));
  return [
    story.curve.length > 0 && [h("p", {}, plain(story.title, snapshot)), chart(story, shown, ways)],
    points.length > 0
      ? h("ul", { class: "turnings quiet" }, points)
      : h("p", {}, t("Aucune erreur trouvée.", "No mistake found.")),
  ];
}
