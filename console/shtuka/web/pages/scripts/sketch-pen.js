// Drawing with a finger, and the pen's tools.

import { h } from "./dom.js";
import { applyInks, COLOURS, isBlank, SIDE, sheet, WIPE } from "./sketch-book.js";
import { sendInk } from "./sketch-outbox.js";
import { emoji, glyph } from "./widgets.js";
import { words } from "./words.js";

/** @import { Ink } from "./sketch-types.js" */

const LEAST_STEP = 4;

let colour = 0;
/** @type {{ pointer: number, last: Ink } | null} */
let pen = null;

/**
 * @param {string} key
 * @param {Partial<Ink>} change
 */
function draw(key, change) {
  const stroke = sheet(key).nextStroke;
  const ink = { sheet: key, stroke, colour, start: 0, points: [], erase: false, ...change };
  if (ink.erase || !sheet(key).isFull) {
    applyInks([ink]);
    sendInk(ink);
  }
  return ink;
}

/**
 * @param {PointerEvent} event
 * @param {HTMLElement} canvas
 */
function placeOf({ clientX, clientY }, canvas) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const shares = [(clientX - left) / width, (clientY - top) / height];
  return shares.map((share) => Math.min(Math.max(Math.round(share * SIDE), 0), SIDE - 1));
}

/**
 * Draws on whichever editable tile the gallery holds. Only the latest finger down draws.
 * @param {HTMLElement} gallery
 */
export function watchPen(gallery) {
  /** @param {Event} event */
  const paper = ({ target }) =>
    target instanceof HTMLElement && target.matches("[data-editable]") ? target : null;

  gallery.addEventListener("pointerdown", (event) => {
    const canvas = paper(event);
    if (!canvas || event.button) return;
    canvas.setPointerCapture(event.pointerId);
    const last = draw(canvas.dataset.sheet ?? "", { points: placeOf(event, canvas) });
    pen = { pointer: event.pointerId, last };
  });
  gallery.addEventListener("pointermove", (event) => {
    const canvas = paper(event);
    if (!canvas || pen?.pointer !== event.pointerId) return;
    const { last } = pen;
    const [x, y] = placeOf(event, canvas);
    if (Math.hypot(x - last.points[0], y - last.points[1]) < LEAST_STEP) return;
    pen.last = draw(last.sheet, { ...last, start: last.start + 1, points: [x, y] });
  });
  for (const kind of ["pointerup", "pointercancel"]) {
    document.addEventListener(kind, (event) => {
      if (pen?.pointer === /** @type {PointerEvent} */ (event).pointerId) pen = null;
    });
  }
}

/** @param {string} key */
export function tools(key) {
  const pens = COLOURS.map((paint, number) => {
    const chosen = number === colour;
    const label = `${words.colour} ${number + 1}`;
    const attributes = { "aria-label": label, "aria-pressed": String(chosen), "--paint": paint };
    return h("button.paint", { ...attributes, "data-tool": number }, chosen && glyph("yes"));
  });
  return [
    pens,
    h("button", { "data-tool": "undo", "aria-label": words.undoStroke }, emoji("↩")),
    h("button", { "data-tool": "clear", "aria-label": words.clear }, emoji("🗑")),
    sheet(key).isFull && h("p", {}, words.sheetFull),
  ];
}

/**
 * @param {string} key
 * @param {string} tool
 */
export function useTool(key, tool) {
  const { lastStroke } = sheet(key);
  if (tool === "undo") {
    if (lastStroke !== null) draw(key, { stroke: lastStroke, erase: true });
  } else if (tool === "clear") {
    if (!isBlank(key)) draw(key, { colour: WIPE, points: [0, 0] });
  } else colour = Number(tool);
}
