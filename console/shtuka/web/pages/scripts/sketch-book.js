// The page's copy of the drawings. It follows sketch/sheet.py, so a change may safely be repeated.

import { link } from "./link.js";

/** @import { Ink } from "./sketch-types.js" */

export const SIDE = 1000;
export const PEN_WIDTH = 14;
export const COLOURS = ["#34163e", "#e2323c", "#1e6ee6", "#14a050", "#ffaa14"];
export const WIPE = COLOURS.length;
const MAX_STROKES = 2000;
const MAX_POINTS = 60000;
const MAX_SHEETS = 32;

class Sheet {
  version = 0;
  nextStroke = 0;
  /** @type {Map<number, { colour: number, points: number[] }>} */
  #strokes = new Map();
  #erased = new Set();
  #points = 0;

  get isFull() {
    return this.nextStroke >= MAX_STROKES || this.#points >= MAX_POINTS;
  }

  get lastStroke() {
    return this.#strokes.size ? Math.max(...this.#strokes.keys()) : null;
  }

  visible() {
    const strokes = [...this.#strokes].sort(([a], [b]) => a - b).map(([, stroke]) => stroke);
    return strokes.slice(strokes.map((stroke) => stroke.colour).lastIndexOf(WIPE) + 1);
  }

  /** The numbering goes on, so that a new stroke cannot be taken for more of an old one. */
  forget() {
    this.#strokes.clear();
    this.#erased.clear();
    this.#points = 0;
    this.version += 1;
  }

  /** @param {Ink} ink */
  apply({ stroke: number, colour, start, points, erase }) {
    if (this.#erased.has(number)) return;
    this.nextStroke = Math.max(this.nextStroke, number + 1);
    const stroke = this.#strokes.get(number) ?? { colour, points: [] };
    const known = stroke.points.length - 2 * start;
    if (erase) {
      this.#erased.add(number);
      this.#strokes.delete(number);
    } else if (known >= 0 && known < points.length) {
      for (const value of points.slice(known)) stroke.points.push(value);
      this.#points += (points.length - known) / 2;
      this.#strokes.set(number, stroke);
    } else return;
    this.version += 1;
  }
}

/** @type {Map<string, Sheet>} */
const sheets = new Map();
/** @type {(() => void)[]} */
const listeners = [];

/** @param {string} key */
export function sheet(key) {
  const found = sheets.get(key) ?? new Sheet();
  sheets.delete(key);
  sheets.set(key, found);
  if (sheets.size > MAX_SHEETS) sheets.delete([...sheets.keys()][0]);
  return found;
}

/** @param {string} key */
export const isBlank = (key) => sheet(key).visible().length === 0;

/** @param {Ink[]} inks */
export function applyInks(inks) {
  for (const ink of inks) sheet(ink.sheet).apply(ink);
  for (const listener of listeners) listener();
}

/** @param {() => void} listener */
export function onInk(listener) {
  listeners.push(listener);
}

// The server sends each sheet whole to a new socket, and after a restart it has none.
link.on("open", () => {
  for (const each of sheets.values()) each.forget();
  applyInks([]);
});
link.on("ink", ({ ink }) => applyInks(ink));
