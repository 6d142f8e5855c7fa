// Drawings on the page, as square tiles that share whatever room they are given.

import { now, redrawAt } from "./clock.js";
import { h, setPixels } from "./dom.js";
import { COLOURS, isBlank, onInk, PEN_WIDTH, SIDE, sheet } from "./sketch-book.js";
import { faceToken } from "./widgets.js";

/** @import { SheetView } from "./sketch-types.js" */

const GAP = 6;
const SHARPEST = 2;
const THINNEST = 2;

/** @type {WeakMap<HTMLCanvasElement, string>} */
const painted = new WeakMap();
/** @type {Set<HTMLElement>} */
const galleries = new Set();
/** @type {Map<string, boolean>} */
let wasBlank = new Map();
let frame = 0;

/**
 * Those worth showing. A blank one is left out, since its artist may be using paper.
 * @param {SheetView[]} sheets
 */
export function inUse(sheets) {
  wasBlank = new Map(sheets.map(({ key }) => [key, isBlank(key)]));
  return sheets.filter(({ key, editable }) => editable || !wasBlank.get(key));
}

/**
 * @param {SheetView} view
 * @param {boolean} signed
 */
export function tile({ key, artist, editable }, signed) {
  const attributes = {
    "data-sheet": key,
    "data-editable": editable,
    role: "img",
    "aria-label": artist.name,
  };
  return h(".tile", {}, h("canvas", attributes), signed && faceToken(artist));
}

/**
 * An element that sizes its tiles. Call `paintTiles` after filling it.
 * @param {string} selector
 */
export function gallery(selector) {
  const element = h(`${selector}.gallery`);
  galleries.add(element);
  new ResizeObserver(paintTiles).observe(element);
  return element;
}

export function paintTiles() {
  for (const element of galleries) {
    const { clientWidth, clientHeight, childElementCount: count } = element;
    const sides = Array.from({ length: count }, (_, index) => {
      const [columns, rows] = [index + 1, Math.ceil(count / (index + 1))];
      return Math.min((clientWidth + GAP) / columns, (clientHeight + GAP) / rows) - GAP;
    });
    const largest = Math.max(0, ...sides);
    const side = Math.max(0, Math.floor(largest) - 1);
    element.style.setProperty("--columns", String(sides.indexOf(largest) + 1 || 1));
    setPixels(element, { tile: side });
    for (const canvas of element.querySelectorAll("canvas")) paint(canvas);
  }
}

/** @param {HTMLCanvasElement} canvas */
function paint(canvas) {
  const key = canvas.dataset.sheet ?? "";
  const side = Math.round(canvas.clientWidth * Math.min(devicePixelRatio, SHARPEST));
  const state = `${key} ${sheet(key).version}`;
  const context = canvas.getContext("2d");
  if (!context || (painted.get(canvas) === state && canvas.height === side)) return;
  painted.set(canvas, state);
  canvas.width = canvas.height = side;
  context.scale(side / SIDE, side / SIDE);
  context.lineWidth = Math.max(PEN_WIDTH, (THINNEST * SIDE) / side);
  context.lineCap = context.lineJoin = "round";
  for (const { colour, points } of sheet(key).visible()) {
    context.strokeStyle = COLOURS[colour];
    context.beginPath();
    // Safari draws nothing for a line of no length.
    context.moveTo(points[0] - 0.1, points[1]);
    for (let at = 0; at < points.length; at += 2) context.lineTo(points[at], points[at + 1]);
    context.stroke();
  }
}

onInk(() => {
  if (frame) return;
  frame = requestAnimationFrame(() => {
    frame = 0;
    if ([...wasBlank].some(([key, blank]) => blank !== isBlank(key))) redrawAt(now() + 0.001);
    paintTiles();
  });
});
