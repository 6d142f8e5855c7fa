// The drawings on a phone: the pad, those beside the board or the card, and the result's gallery.

import { closeupTile } from "./closeup.js";
import { fill, h } from "./dom.js";
import { onInk } from "./sketch-book.js";
import { setOpenSheet } from "./sketch-outbox.js";
import { tools, useTool, watchPen } from "./sketch-pen.js";
import { gallery, inUse, paintTiles, tile } from "./sketch-tiles.js";

/** @import { ShtukaPhoneView } from "./views.js" */

const tiles = gallery("div");
const toolbar = h(".pen-tools");
/** @type {string | null} */
let pad = null;

export const drawings = h("div", { id: "drawings", hidden: true }, tiles, toolbar);

function drawTools() {
  fill(toolbar, pad && tools(pad));
  toolbar.hidden = !pad;
}

/** @param {ShtukaPhoneView | null} view */
export function showDrawings(view) {
  const sheets = inUse(view?.sheets ?? []);
  const isResult = Boolean(view?.card?.cell && view.card.picture);
  pad = sheets.find((sheet) => sheet.editable)?.key ?? null;
  setOpenSheet(pad);
  drawings.hidden = !sheets.length;
  const use = pad ? "pad" : isResult ? "result" : "beside";
  document.body.dataset.drawings = sheets.length ? use : "";
  const signed = (view?.sheets.length ?? 0) > 1 || isResult;
  fill(
    tiles,
    sheets.length > 0 && isResult && closeupTile(view?.card ?? null),
    sheets.map((sheet) => tile(sheet, signed)),
  );
  drawTools();
  paintTiles();
}

/** @param {Event} event */
function pickTool({ target }) {
  const tool = target instanceof Element && target.closest("button")?.dataset.tool;
  if (pad && tool) useTool(pad, tool);
  drawTools();
}

watchPen(tiles);
onInk(drawTools);
// Chrome drops a click that follows a quick stroke. A keyboard's click has no `detail`.
toolbar.addEventListener("pointerdown", pickTool);
toolbar.addEventListener("click", (event) => event.detail || pickTool(event));
