// Five in a row: a window on the sheet, for the mouse, fingers and the keyboard.
// Points keep their places as the sheet grows, so the window never jumps.

import { button, h } from "./dom.js";
import { MARGIN, key, namedPoint, paint, pointName, seatAt } from "./paper.js";
import { t } from "./words.js";

/** @import {App} from "./app.js" */
/** @import {Paper, Point} from "./paper.js" */
/** @import {Board, Snapshots} from "./types.js" */
/** @typedef {Snapshots["gomoku"]} Snapshot */

/** The sizes that a square can be zoomed to, in pixels. */
const SMALLEST = 14;
const LARGEST = 64;
/** Under this many pixels a finger may miss, so a first touch only places the cursor. */
const FINGER = 32;

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/**
 * @param {App} app
 * @returns {Board<Snapshot>}
 */
export function gomokuBoard(app) {
  const camera = { x: 0, y: 0, square: 0 };
  /** @type {Paper} */
  let paper;
  /** @type {Snapshot | null} */
  let drawn = null;
  /** @type {Point | null} */
  let cursor = null;
  /** @type {Map<number, PointerEvent>} */
  const pressed = new Map();
  let travelled = 0;
  let isTouch = false;
  /** The view of the game, while a review moves the camera. @type {typeof camera | null} */
  let viewBeforeReview = null;
  let isPaintDue = false;

  const label = t(
    "Feuille. Les flèches déplacent le curseur, Entrée joue.",
    "Sheet. The arrows move the cursor, Enter plays.",
  );
  const canvas = h("canvas", {
    tabindex: 0,
    role: "application",
    "aria-label": label,
    onkeydown,
    onpointerdown,
    onpointermove,
    onpointerup: release,
    onclick,
    "data-repeats": true,
    onpointercancel: release,
    onpointerleave,
    onfocus,
    onwheel,
  });
  const voice = h("p", { class: "unseen", "aria-live": "polite" });
  const zoomButtons = [
    button("out", "−", () => zoom(0.8), {
      class: "round",
      "aria-label": t("Réduire", "Zoom out"),
      "data-repeats": true,
    }),
    button("in", "+", () => zoom(1.25), {
      class: "round",
      "aria-label": t("Agrandir", "Zoom in"),
      "data-repeats": true,
    }),
  ];
  const tip = h("p", { class: "tip" });
  const element = h(
    "div",
    { class: "sheet" },
    canvas,
    h("div", { class: "under-sheet" }, tip, h("div", { class: "zoom" }, zoomButtons)),
    voice,
  );
  new ResizeObserver(repaint).observe(canvas);

  /** How many squares show on each side of the centre. */
  const reach = () => [canvas.clientWidth, canvas.clientHeight].map((length) => (length - MARGIN) / camera.square / 2);

  function repaint() {
    if (isPaintDue) return;
    isPaintDue = true;
    requestAnimationFrame(() => {
      isPaintDue = false;
      paint(canvas, paper, camera, cursor);
      tip.textContent = advice();
    });
  }

  function advice() {
    const mustAim = matchMedia("(pointer: coarse)").matches && camera.square < FINGER;
    if (mustAim && isTouch && cursor) {
      return t(`Touchez encore ${pointName(cursor)} pour y jouer.`, `Touch ${pointName(cursor)} again to play there.`);
    }
    const aim = t("Touchez une fois pour viser, une seconde pour jouer.", "Touch once to aim, and again to play.");
    const growth = t("La feuille grandit quand on joue près d'un bord.", "The sheet grows when you play near an edge.");
    return [mustAim && aim, drawn?.board.grows && growth].filter(Boolean).join(" ");
  }

  /** @param {Point} point */
  function play(point) {
    if (!seatAt(paper, point)) app.move(pointName(point));
  }

  /** @type {(x: number, y: number) => void} */
  function lookAt(x, y) {
    const [min, max] = paper.corners;
    Object.assign(camera, { x: clamp(x, min[0], max[0]), y: clamp(y, min[1], max[1]) });
    repaint();
  }

  /** @param {number} factor */
  function zoom(factor) {
    camera.square = clamp(camera.square * factor, SMALLEST, LARGEST);
    repaint();
  }

  /** Shows a new sheet whole, if it can be. */
  function frame() {
    const [[left, top], [right, bottom]] = paper.corners;
    const fitting = Math.min(
      (canvas.clientWidth - MARGIN) / (right - left + 1.2),
      (canvas.clientHeight - MARGIN) / (bottom - top + 1.2),
    );
    camera.square = fitting < SMALLEST ? 28 : Math.floor(Math.min(fitting, 48));
    lookAt((left + right) / 2, (top + bottom) / 2);
  }

  /**
   * Moves the window only if a point is out of sight, and then no further than it must.
   * @param {Point} point
   */
  function reveal([x, y]) {
    /** @type {(centre: number, wanted: number, half: number) => number} */
    const near = (centre, wanted, half) =>
      Math.abs(wanted - centre) <= half - 0.4 ? centre : clamp(centre, wanted - half + 2, wanted + half - 2);
    lookAt(near(camera.x, x, reach()[0]), near(camera.y, y, reach()[1]));
  }

  /**
   * @param {MouseEvent} event
   * @returns {Point | null}
   */
  function pointUnder({ offsetX, offsetY }) {
    const [min, max] = paper.corners;
    const x = Math.round(camera.x + (offsetX - (canvas.clientWidth + MARGIN) / 2) / camera.square);
    const y = Math.round(camera.y + (offsetY - (canvas.clientHeight + MARGIN) / 2) / camera.square);
    return Math.min(offsetX, offsetY) > MARGIN && x === clamp(x, min[0], max[0]) && y === clamp(y, min[1], max[1])
      ? [x, y]
      : null;
  }

  /** @param {Point} point */
  function moveCursor([x, y]) {
    const [min, max] = paper.corners;
    cursor = [clamp(x, min[0], max[0]), clamp(y, min[1], max[1])];
    const seat = seatAt(paper, cursor);
    voice.textContent = `${pointName(cursor)}, ${seat ? app.snapshot?.players[seat - 1].name : t("libre", "free")}`;
    reveal(cursor);
  }

  function onfocus() {
    if (canvas.matches(":focus-visible"))
      moveCursor(cursor ?? paper.last ?? [Math.round(camera.x), Math.round(camera.y)]);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const [x, y] = cursor ?? paper.last ?? [Math.round(camera.x), Math.round(camera.y)];
    const step = event.shiftKey ? 5 : 1;
    const way = { ArrowLeft: [-step, 0], ArrowRight: [step, 0], ArrowUp: [0, -step], ArrowDown: [0, step] }[event.key];
    if (way) moveCursor([x + way[0], y + way[1]]);
    else if (cursor && ["Enter", " "].includes(event.key)) play(cursor);
    else return;
    event.preventDefault();
  }

  /** @param {WheelEvent} event */
  function onwheel(event) {
    event.preventDefault();
    if (event.ctrlKey) zoom(event.deltaY < 0 ? 1.1 : 1 / 1.1);
    else lookAt(camera.x + event.deltaX / camera.square, camera.y + event.deltaY / camera.square);
  }

  /** @param {PointerEvent} event */
  function onpointerdown(event) {
    if (event.button !== 0) return;
    isTouch = event.pointerType === "touch";
    travelled = pressed.size > 0 ? Infinity : 0;
    pressed.set(event.pointerId, event);
    canvas.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  function onpointermove(event) {
    const before = pressed.get(event.pointerId);
    if (!before) {
      cursor = app.isOpenToPlay ? pointUnder(event) : null;
      return repaint();
    }
    /** @type {(a: PointerEvent, b: PointerEvent) => number} */
    const gap = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    const other = [...pressed.values()].find((finger) => finger !== before);
    pressed.set(event.pointerId, event);
    travelled += gap(event, before);
    if (other) zoom((gap(event, other) + 1) / (gap(before, other) + 1));
    else if (travelled > 8)
      lookAt(
        camera.x - (event.clientX - before.clientX) / camera.square,
        camera.y - (event.clientY - before.clientY) / camera.square,
      );
  }

  /** @param {MouseEvent} event */
  function onclick(event) {
    const point = travelled <= 8 && app.isOpenToPlay && pointUnder(event);
    if (!point) return;
    const needsAim = isTouch && camera.square < FINGER && (!cursor || key(cursor) !== key(point));
    cursor = needsAim || !isTouch ? point : null;
    if (!needsAim) play(point);
    repaint();
  }

  /** @param {PointerEvent} event */
  function release(event) {
    pressed.delete(event.pointerId);
  }

  /** @param {PointerEvent} event */
  function onpointerleave(event) {
    if (event.pointerType === "mouse" && !canvas.matches(":focus-visible")) cursor = null;
    repaint();
  }

  return {
    element,
    draw(snapshot) {
      const { state, board, review } = snapshot;
      const last = state.moves.at(-1);
      const isNew = drawn?.match !== snapshot.match || (!review && !drawn.review && drawn.round !== snapshot.round);
      const oldHint = paper?.hint;
      const hasMoved = last !== drawn?.state.moves.at(-1);
      const isOtherRound = Boolean(review) && drawn?.round !== snapshot.round;
      paper = {
        corners: board.corners.map(namedPoint),
        numbers:
          snapshot === drawn
            ? paper.numbers
            : new Map(state.moves.map((name, index) => [key(namedPoint(name)), index + 1])),
        starter: board.starter,
        last: last ? namedPoint(last) : null,
        line: board.line?.map(namedPoint) ?? null,
        rings: app.showsThreats || review ? board.threats.map((names) => names.map(namedPoint)) : [],
        hint: app.hint ? namedPoint(app.hint) : null,
        advice: app.advice && { points: app.advice.moves.map(namedPoint), isLine: app.advice.isLine },
        isNumbered: !app.advice && (app.isNumbered || Boolean(review ?? snapshot.study)),
      };
      drawn = snapshot;
      if (review) viewBeforeReview ??= { ...camera };
      if (!review && viewBeforeReview?.square) Object.assign(camera, viewBeforeReview);
      else if (isNew || isOtherRound) frame();
      else if (paper.last && hasMoved) reveal(paper.last);
      if (!review) viewBeforeReview = null;
      if (isNew && paper.last) reveal(paper.last);
      if (paper.hint && !oldHint) reveal(paper.hint);
      repaint();
    },
  };
}
