// Draws a curve: that of an analysed round, or the course of a rating.

import { svg } from "../core/dom.js";
import { t } from "../core/words.js";

/**
 * @typedef {object} Chart
 * @property {number[]} curve
 * @property {number} first The step of the curve's first figure.
 * @property {[number, number]} scale The bottom and the top.
 * @property {(value: number) => string} spell
 * @property {boolean} isFilledFromMiddle
 * @property {{step: number, grade: string}[]} [points] These steps get a dot.
 * @property {number} [shown] The step on the screen.
 * @property {(step: number) => void} [visit] A click on the chart calls this.
 */

const [WIDTH, HEIGHT, LEFT, EDGE] = [320, 120, 40, 8];

/** @param {Chart} chart */
export function chart({ curve, first, scale: [bottom, top], spell, isFilledFromMiddle, points = [], shown, visit }) {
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
    visit?.(Math.max(first, Math.min(step, last)));
  };
  const [from, to] = [curve[0], curve[curve.length - 1]].map(spell);
  const label = t(`Courbe, de ${from} à ${to}`, `A curve, from ${from} to ${to}`);
  const isShown = shown !== undefined && shown >= first && shown <= last;
  return svg(
    "svg",
    { class: "curve", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label, onclick },
    [bottom, middle, top].map((value) => [
      svg("path", { class: "level", d: `M${LEFT} ${y(value)}H${WIDTH - EDGE}` }),
      svg("text", { x: LEFT - 5, y: y(value) + 4 }, spell(value)),
    ]),
    svg("path", { class: "area", d: `${path}V${y(isFilledFromMiddle ? middle : bottom)}H${LEFT}z` }),
    svg("path", { class: "line", d: path }),
    isShown && svg("path", { class: "cursor", d: `M${x(shown)} 0V${HEIGHT}` }),
    points.map(({ step, grade }) => svg("circle", { class: grade, cx: x(step), cy: y(curve[step - first]), r: 4 })),
  );
}
