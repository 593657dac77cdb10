// Shows a window on the sheet of five in a row, and takes moves from the mouse, fingers and the keyboard.
// Points keep their places as the sheet grows, so the window never jumps.

import { button, roundButton } from "../../core/controls.js";
import { div, h, redraw } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { MARGIN, clamp, key, namedPoint, paint, pointName } from "./paper.js";

/** @import {Game} from "../types.js" */
/** @import {Camera, Mark, Paper, Point} from "./paper.js" */
/** @import {GomokuBoard, GomokuSnapshot} from "./types.js" */

/** Zooming keeps a square between these sizes, in pixels. */
const SMALLEST = 14;
const LARGEST = 64;
/** Under this many pixels a finger may miss, so a first touch only places the cursor. */
const FINGER = 32;

/** Gives the colour of the mark that follows so many others. @type {(board: GomokuBoard, count: number) => number} */
const colourAfter = ({ starter }, count) => (starter + count) % 2;

/** Gives the point that a move marks. The choice of a colour has none. @type {(move: string) => Point | null} */
function pointOf(move) {
  const name = /-?[A-Z]+-?\d+$/.exec(move);
  return name && namedPoint(name[0]);
}

/** Lists the marks that some moves make, each with the number of its move. @param {string[]} moves */
const numbered = (moves) =>
  moves.flatMap((move, index) => {
    const point = pointOf(move);
    return point ? [{ point, number: index + 1 }] : [];
  });

/**
 * Lists the marks on the sheet: first those of the setup, then the moves.
 * @type {(snapshot: GomokuSnapshot) => Mark[]}
 */
function marksOf({ state, board }) {
  return [
    ...board.setup.flatMap((names, colour) => names.map((name) => ({ point: namedPoint(name), colour, number: null }))),
    ...numbered(state.moves).map((mark, index) => ({ ...mark, colour: colourAfter(board, index) })),
  ];
}

/** @type {Game<GomokuSnapshot>["board"]} */
export function gomokuBoard(app) {
  const camera = { x: 0, y: 0, square: 0 };
  /** @type {Paper} */
  let paper;
  /** @type {GomokuSnapshot | null} */
  let drawn = null;
  /** @type {Point | null} */
  let cursor = null;
  /** @type {Map<number, PointerEvent>} */
  const pressed = new Map();
  let travelled = 0;
  let isTouch = false;
  /** This view is restored when a review ends. @type {Camera | null} */
  let viewBeforeReview = null;
  let isPaintDue = false;

  const release = (/** @type {PointerEvent} */ event) => void pressed.delete(event.pointerId);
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
    roundButton("out", "−", t("Réduire", "Zoom out"), () => zoom(0.8), { "data-repeats": true }),
    roundButton("in", "+", t("Agrandir", "Zoom in"), () => zoom(1.25), { "data-repeats": true }),
  ];
  const tip = h("p", { class: "tip" });
  const choices = div("colours bar");
  const element = div("sheet", canvas, div("under-sheet bar", tip, choices, div("zoom bar", zoomButtons)), voice);
  new ResizeObserver(repaint).observe(canvas);

  /** Counts the squares that show on each side of the centre. */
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
    if (app.isOpenToPlay && drawn?.state.phase === "choice") {
      return t("Ou ajoutez deux marques, et laissez ce choix.", "Or add two marks, and leave that choice.");
    }
    const aim = t("Touchez une fois pour viser, une seconde pour jouer.", "Touch once to aim, and again to play.");
    const growth = t("La feuille grandit quand on joue près d'un bord.", "The sheet grows when you play near an edge.");
    return [mustAim && aim, drawn?.board.grows && growth].filter(Boolean).join(" ");
  }

  /** @param {Point} point */
  function play(point) {
    if (!paper.marks.has(key(point))) app.move(pointName(point));
  }

  /** Returns the nearest point that is on the sheet. @type {(x: number, y: number) => Point} */
  function onSheet(x, y) {
    const [[left, top], [right, bottom]] = paper.corners;
    return [clamp(x, left, right), clamp(y, top, bottom)];
  }

  /** @type {(x: number, y: number) => void} */
  function lookAt(x, y) {
    [camera.x, camera.y] = onSheet(x, y);
    repaint();
  }

  /** Moves the window by so many pixels. @type {(right: number, down: number) => void} */
  const pan = (right, down) => lookAt(camera.x + right / camera.square, camera.y + down / camera.square);

  /** @param {number} factor */
  function zoom(factor) {
    camera.square = clamp(camera.square * factor, SMALLEST, LARGEST);
    repaint();
  }

  /** Fits the whole sheet in the window, unless its squares would be too small. */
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
    const x = Math.round(camera.x + (offsetX - (canvas.clientWidth + MARGIN) / 2) / camera.square);
    const y = Math.round(camera.y + (offsetY - (canvas.clientHeight + MARGIN) / 2) / camera.square);
    return Math.min(offsetX, offsetY) > MARGIN && key(onSheet(x, y)) === key([x, y]) ? [x, y] : null;
  }

  /** Moves the cursor by so many squares, and says what lies under it. @type {(right: number, down: number) => void} */
  function moveCursor(right, down) {
    const [x, y] = cursor ?? paper.last ?? [Math.round(camera.x), Math.round(camera.y)];
    cursor = onSheet(x + right, y + down);
    const mark = paper.marks.get(key(cursor));
    const owner = mark && drawn?.players[drawn.board.seats[mark.colour] - 1].name;
    const isForbidden = drawn?.state.forbidden.includes(pointName(cursor));
    const vacancy = isForbidden ? t("interdit aux noirs", "forbidden to black") : t("libre", "free");
    voice.textContent = `${pointName(cursor)}, ${owner ?? vacancy}`;
    reveal(cursor);
  }

  /** @param {string} colour */
  function choice(colour) {
    const label =
      colour === "black" ? t("Prendre les noirs ●", "Take black ●") : t("Prendre les blancs ✕", "Take white ✕");
    return button(colour, label, () => app.move(colour), { class: colour === app.hint && "main" });
  }

  function onfocus() {
    if (canvas.matches(":focus-visible")) moveCursor(0, 0);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const step = event.shiftKey ? 5 : 1;
    const way = { ArrowLeft: [-step, 0], ArrowRight: [step, 0], ArrowUp: [0, -step], ArrowDown: [0, step] }[event.key];
    if (way) moveCursor(way[0], way[1]);
    else if (cursor && ["Enter", " "].includes(event.key)) play(cursor);
    else return;
    event.preventDefault();
  }

  /** @param {WheelEvent} event */
  function onwheel(event) {
    event.preventDefault();
    if (event.ctrlKey) zoom(event.deltaY < 0 ? 1.1 : 1 / 1.1);
    else pan(event.deltaX, event.deltaY);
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
    else if (travelled > 8) pan(before.clientX - event.clientX, before.clientY - event.clientY);
  }

  /** @param {MouseEvent} event */
  function onclick(event) {
    const point = travelled <= 8 && pointUnder(event);
    if (!point) return;
    if (!app.isOpenToPlay) return play(point);
    const needsAim = isTouch && camera.square < FINGER && (!cursor || key(cursor) !== key(point));
    cursor = needsAim || !isTouch ? point : null;
    if (!needsAim) play(point);
    repaint();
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
      const marks =
        snapshot === drawn ? paper.marks : new Map(marksOf(snapshot).map((mark) => [key(mark.point), mark]));
      const played = marks.size - board.setup.flat().length;
      const isNew = drawn?.match !== snapshot.match || (!review && !drawn.review && drawn.round !== snapshot.round);
      const oldHint = paper?.hint;
      const hasMoved = state.moves.at(-1) !== drawn?.state.moves.at(-1);
      const isOtherRound = Boolean(review) && drawn?.round !== snapshot.round;
      paper = {
        corners: board.corners.map(namedPoint),
        marks,
        last: numbered(state.moves.slice(-2)).at(-1)?.point ?? null,
        line: board.line?.map(namedPoint) ?? null,
        rings: app.showsThreats ? board.threats.map((names) => names.map(namedPoint)) : [],
        threes: app.showsThreats ? board.threes.map(namedPoint) : [],
        forbidden: state.forbidden.map(namedPoint),
        hint: pointOf(app.hint ?? ""),
        advice: numbered(app.advice?.moves ?? []).map((mark, index) => ({
          ...mark,
          colour: colourAfter(board, played + (app.advice?.isLine ? index : 0)),
        })),
        isNumbered: !app.advice && app.overlays.isNumbered,
      };
      drawn = snapshot;
      element.dataset.black = String(state.black);
      redraw(choices, app.isOpenToPlay && board.choices.map(choice));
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
