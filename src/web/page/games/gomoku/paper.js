// Paints a sheet of squared paper. It paints only the visible part, so a large sheet costs no more than a small one.

/** @typedef {[x: number, y: number]} Point */
/**
 * A mark of colour 0 is a dot, and a mark of colour 1 is a cross. A mark of the setup has no number.
 * @typedef {{point: Point, colour: number, number: number | null}} Mark
 */
/**
 * The camera centres the window on the point (x, y), and gives the size of a square in pixels.
 * @typedef {{x: number, y: number, square: number}} Camera
 */
/**
 * @typedef {object} Paper
 * @property {Point[]} corners The top left point comes first, then the bottom right.
 * @property {Map<number, Mark>} marks The `key` of its point finds a mark.
 * @property {Point | null} last
 * @property {Point[] | null} line
 * @property {Point[][]} rings Each colour would win at these points.
 * @property {Point[]} threes These marks are part of an open three.
 * @property {Point[]} forbidden Black may not play on these points.
 * @property {Point | null} hint
 * @property {Mark[]} advice The coach advises these marks, numbered by rank or in order of play.
 * @property {boolean} isNumbered
 */

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/** The names of the rows and columns take this many pixels. */
export const MARGIN = 24;

/** @param {Point} point */
export const key = ([x, y]) => x * 8192 + y;

/** @param {number} index */
const counted = (index) => (index < 0 ? index : index + 1);

/** @param {number} x */
function columnName(x) {
  let name = "";
  for (let rest = Math.abs(counted(x)); rest > 0; rest = Math.floor((rest - 1) / 26)) {
    name = String.fromCharCode(65 + ((rest - 1) % 26)) + name;
  }
  return x < 0 ? `-${name}` : name;
}

/** @param {Point} point */
export const pointName = ([x, y]) => columnName(x) + counted(y);

/**
 * @param {string} name
 * @returns {Point}
 */
export function namedPoint(name) {
  const [, minus, letters, row] = /^(-?)([A-Z]+)(-?\d+)$/.exec(name) ?? [];
  const column = [...letters].reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 64, 0);
  return [minus ? -column : column - 1, Number(row) - Number(Number(row) > 0)];
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Paper} paper
 * @param {Camera} camera
 * @param {Point | null} cursor
 */
export function paint(canvas, paper, camera, cursor) {
  const { clientWidth: width, clientHeight: height } = canvas;
  const { square } = camera;
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const pixels = [width, height].map((length) => Math.round(length * devicePixelRatio));
  if (canvas.width !== pixels[0] || canvas.height !== pixels[1]) [canvas.width, canvas.height] = pixels;
  const style = getComputedStyle(canvas);
  const colourNames = ["ink", "blue", "red", "card", "squares", "faint", "marker", "desk"];
  const [ink, blue, red, sheet, ruling, faint, marker, desk] = colourNames.map((name) =>
    style.getPropertyValue(`--${name}`),
  );
  /** @type {(point: Point) => Point} */
  const at = ([x, y]) => [
    Math.round((width + MARGIN) / 2 + (x - camera.x) * square),
    Math.round((height + MARGIN) / 2 + (y - camera.y) * square),
  ];
  /** @type {(axis: 0 | 1, centre: number, length: number) => number[]} */
  const visible = (axis, centre, length) => {
    const first = Math.max(paper.corners[0][axis], Math.floor(centre - length / square / 2) - 1);
    const last = Math.min(paper.corners[1][axis], Math.ceil(centre + length / square / 2));
    return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
  };
  const columns = visible(0, camera.x, width);
  const rows = visible(1, camera.y, height);
  /** @type {(colour: string, thickness: number, path: Path2D | string, dashes?: number[]) => void} */
  const stroke = (colour, thickness, path, dashes = []) => {
    Object.assign(pen, { strokeStyle: colour, lineWidth: thickness, lineCap: "round" }).setLineDash(dashes);
    pen.stroke(new Path2D(path));
  };
  /** @type {(point: Point, radius: number) => Path2D} */
  const circle = (point, radius) => {
    const path = new Path2D();
    path.arc(...at(point), radius * square, 0, 2 * Math.PI);
    return path;
  };
  /** @type {(colour: string, path: Path2D | string) => void} */
  const fill = (colour, path) => Object.assign(pen, { fillStyle: colour }).fill(new Path2D(path));
  /** @type {(words: string, place: Point, colour: string, size: number, room?: number) => void} */
  const write = (words, [x, y], colour, size, room) =>
    Object.assign(pen, {
      fillStyle: colour,
      font: `600 ${size}px system-ui, sans-serif`,
      textAlign: "center",
      textBaseline: "middle",
    }).fillText(words, x, y + 1, room);

  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  fill(desk, `M0 0H${width}V${height}H0`);
  const [[left, top], [right, bottom]] = paper.corners
    .map(at)
    .map(([x, y]) => [clamp(x, -square, width + square), clamp(y, -square, height + square)]);
  const half = square / 2;
  fill(sheet, `M${left - half} ${top - half}H${right + half}V${bottom + half}H${left - half}`);
  const verticals = columns.map((x) => `M${at([x, 0])[0] + 0.5} ${top}V${bottom}`);
  const horizontals = rows.map((y) => `M${left} ${at([0, y])[1] + 0.5}H${right}`);
  stroke(ruling, 1, [...verticals, ...horizontals].join(""));
  if (paper.line) stroke(marker, 0.95 * square, `M${paper.line.flatMap(at).join(" ")}`);
  if (paper.hint) fill(marker, circle(paper.hint, 0.46));

  const numberRoom = Math.max(12, 0.66 * square);
  const marks = columns.flatMap((x) => rows.flatMap((y) => paper.marks.get(key([x, y])) ?? []));
  for (const { point, colour, number } of marks) {
    const label = paper.isNumbered && number !== null && String(number);
    const arm = (label ? 0.34 : 0.24) * square;
    const [x, y] = at(point);
    if (colour === 0) {
      fill(ink, circle(point, label ? clamp(8 / square, 0.4, 0.5) : 0.28));
    } else {
      const cross = `M${x - arm} ${y - arm}L${x + arm} ${y + arm}M${x + arm} ${y - arm}L${x - arm} ${y + arm}`;
      stroke(blue, 0.11 * square, cross);
      if (label) fill(sheet, circle(point, Math.max(0.29, 6 / square)));
    }
    if (label) write(label, [x, y], [sheet, blue][colour], Math.max(9, 0.44 * square), numberRoom);
  }
  for (const point of paper.forbidden) {
    fill(red, circle(point, 0.26));
    stroke(sheet, 0.09 * square, `M${at(point)[0] - 0.12 * square} ${at(point)[1]}h${0.24 * square}`);
  }
  const inks = [ink, blue];
  for (const { point, colour, number } of paper.advice) {
    fill(sheet, circle(point, 0.42));
    if (number === 1) fill(marker, circle(point, 0.42));
    stroke(inks[colour], 0.05 * square, circle(point, 0.42), colour === 0 ? [] : [0.14 * square, 0.1 * square]);
    write(String(number), at(point), inks[colour], Math.max(9, 0.48 * square), numberRoom);
  }
  paper.threes.forEach((point) => stroke(red, 0.05 * square, circle(point, 0.44), [0.1 * square, 0.1 * square]));
  if (paper.last) stroke(red, 0.07 * square, circle(paper.last, 0.48));
  paper.rings.forEach((points, side) =>
    points.forEach((point) => stroke(inks[side], 0.08 * square, circle(point, 0.3 + 0.1 * side), [0.1, 0.18 * square])),
  );
  if (cursor) stroke(red, 2, `M${at(cursor)[0] - half} ${at(cursor)[1] - half}h${square}v${square}h${-square}z`);

  // The names stay at the edge of the sheet, or of the window.
  const band = Math.max(0, top - half - MARGIN);
  const side = Math.max(0, left - half - MARGIN);
  fill(desk, `M0 0H${width}V${band + MARGIN}H${side + MARGIN}V${height}H0`);
  const longest = Math.max(columnName(columns[0] ?? 0).length, columnName(columns.at(-1) ?? 0).length);
  const every = Math.ceil((8 + 7 * longest) / square);
  const named = columns.filter((x) => x % every === 0 && at([x, 0])[0] > side + MARGIN);
  const numbered = rows.filter((y) => at([0, y])[1] > band + MARGIN);
  named.forEach((x) => write(columnName(x), [at([x, 0])[0], band + MARGIN / 2], faint, 11));
  numbered.forEach((y) => write(String(counted(y)), [side + MARGIN / 2, at([0, y])[1]], faint, 11, MARGIN - 2));
}
