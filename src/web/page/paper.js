// Draws the visible part of a sheet of squared paper, so that its size costs nothing.

/** @typedef {[x: number, y: number]} Point */

/**
 * @typedef {object} Paper
 * @property {Point[]} corners The top left point, and the bottom right.
 * @property {Map<number, number>} numbers Each mark's move number, from 1, by its point's `key`.
 * @property {number} starter The seat of the odd moves.
 * @property {Point | null} last
 * @property {Point[] | null} line
 * @property {Point[][]} rings Each seat's winning points.
 * @property {Point | null} hint
 * @property {{points: Point[], isLine: boolean} | null} advice The best moves in order, or a line of play.
 * @property {boolean} isNumbered
 */

/**
 * @typedef {object} Camera
 * @property {number} x The point at the centre.
 * @property {number} y
 * @property {number} square In pixels.
 */

/** The room kept for the names of the rows and columns. */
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
 * @param {Paper} paper
 * @param {Point} point
 */
export function seatAt({ numbers, starter }, point) {
  const number = numbers.get(key(point));
  return number ? 1 + ((starter + number) % 2) : null;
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
  const [ink, blue, red, sheet, ruling, faint, marker, desk] = [
    "ink",
    "blue",
    "red",
    "card",
    "squares",
    "faint",
    "marker",
    "desk",
  ].map((name) => style.getPropertyValue(`--${name}`));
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
    .map(([x, y]) => [Math.max(-square, Math.min(x, width + square)), Math.max(-square, Math.min(y, height + square))]);
  fill(
    sheet,
    `M${left - square / 2} ${top - square / 2}H${right + square / 2}V${bottom + square / 2}H${left - square / 2}`,
  );
  stroke(
    ruling,
    1,
    [
      ...columns.map((x) => `M${at([x, 0])[0] + 0.5} ${top}V${bottom}`),
      ...rows.map((y) => `M${left} ${at([0, y])[1] + 0.5}H${right}`),
    ].join(""),
  );
  if (paper.line) stroke(marker, 0.95 * square, `M${paper.line.flatMap(at).join(" ")}`);
  if (paper.hint) fill(marker, circle(paper.hint, 0.46));

  /** @param {Point} point */
  const mark = (point) => {
    const seat = seatAt(paper, point);
    const number = paper.isNumbered && String(paper.numbers.get(key(point)));
    const arm = (number ? 0.34 : 0.24) * square;
    const [x, y] = at(point);
    if (seat === 1) fill(ink, circle(point, number ? Math.max(0.4, Math.min(0.5, 8 / square)) : 0.28));
    if (seat === 2)
      stroke(
        blue,
        0.11 * square,
        `M${x - arm} ${y - arm}L${x + arm} ${y + arm}M${x + arm} ${y - arm}L${x - arm} ${y + arm}`,
      );
    if (seat === 2 && number) fill(sheet, circle(point, Math.max(0.29, 6 / square)));
    if (seat && number)
      write(number, [x, y], seat === 1 ? sheet : blue, Math.max(9, 0.44 * square), Math.max(12, 0.66 * square));
  };
  columns.forEach((x) => rows.forEach((y) => paper.numbers.has(key([x, y])) && mark([x, y])));
  paper.advice?.points.forEach((point, index) => {
    const isDot = (paper.starter + paper.numbers.size + (paper.advice?.isLine ? index : 0)) % 2 === 1;
    const colour = isDot ? ink : blue;
    fill(sheet, circle(point, 0.42));
    if (index === 0) fill(marker, circle(point, 0.42));
    stroke(colour, 0.05 * square, circle(point, 0.42), isDot ? [] : [0.14 * square, 0.1 * square]);
    write(String(index + 1), at(point), colour, Math.max(9, 0.48 * square), Math.max(12, 0.66 * square));
  });
  if (paper.last) stroke(red, 0.07 * square, circle(paper.last, 0.48));
  paper.rings.forEach((points, side) =>
    points.forEach((point) =>
      stroke([ink, blue][side], 0.08 * square, circle(point, 0.3 + 0.1 * side), [0.1, 0.18 * square]),
    ),
  );
  if (cursor)
    stroke(
      red,
      2,
      `M${at(cursor)
        .map((place) => place - square / 2)
        .join(" ")}h${square}v${square}h${-square}z`,
    );

  // The names stay at the edge of the sheet, or of the window.
  const band = Math.max(0, top - square / 2 - MARGIN);
  const side = Math.max(0, left - square / 2 - MARGIN);
  fill(desk, `M0 0H${width}V${band + MARGIN}H${side + MARGIN}V${height}H0`);
  const every = Math.ceil(
    (8 + 7 * Math.max(...[columns[0], columns.at(-1)].map((x) => columnName(x ?? 0).length))) / square,
  );
  const named = columns.filter((x) => x % every === 0 && at([x, 0])[0] > side + MARGIN);
  const numbered = rows.filter((y) => at([0, y])[1] > band + MARGIN);
  named.forEach((x) => write(columnName(x), [at([x, 0])[0], band + MARGIN / 2], faint, 11));
  numbered.forEach((y) => write(String(counted(y)), [side + MARGIN / 2, at([0, y])[1]], faint, 11, MARGIN - 2));
}
