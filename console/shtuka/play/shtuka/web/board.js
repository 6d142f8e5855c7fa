// The board in its window, with rulers that follow it.

import { BoardPicture } from "./board-picture.js";
import { Camera } from "./camera.js";
import { byId, h, setPixels } from "./dom.js";
import { watchGestures } from "./gestures.js";
import { recall, remember } from "./storage.js";
import { glyph } from "./widgets.js";
import { words } from "./words.js";

/** @import { Point } from "./camera.js" */
/** @import { Board } from "./views.js" */

const LEAST_MARK = 13;
const ZOOMED = 1.05;
const ROOM_FOR_A_HINT = 40;
const STORE_AFTER_MS = 200;

/** @type {BoardWindow | null} */
let kept = null;

/** @param {Board} board */
const identityOf = ({ key, grid, cell_shape }) => JSON.stringify([key, grid, cell_shape]);

/**
 * @param {"columns" | "rows"} direction
 * @param {(string | number)[]} names
 */
function ruler(direction, names) {
  return h(
    `.ruler.${direction}`,
    {},
    names.map((name) => h("span", {}, name)),
  );
}

/**
 * Each mark covers the part of its cell that is in sight, so its name never scrolls away.
 * @param {HTMLCollection} marks
 * @param {number} start
 * @param {number} length
 * @param {number} visible
 */
function placeMarks(marks, start, length, visible) {
  const pitch = length / marks.length;
  const step = Math.ceil(LEAST_MARK / pitch);
  Array.from(marks).forEach((mark, index) => {
    const from = Math.max(0, start + index * pitch);
    const to = Math.min(visible, start + (index + 1) * pitch);
    if (!(mark instanceof HTMLElement)) return;
    mark.hidden = to - from < 0.5;
    mark.toggleAttribute(
      "data-mute",
      index % step > 0 || to - from < Math.min(pitch - 1, LEAST_MARK),
    );
    setPixels(mark, { from: from - Math.max(0, start), size: to - from });
  });
}

class BoardWindow {
  storing = 0;

  /** @param {Board} board */
  constructor(board) {
    const { key, title, grid, cell_shape } = board;
    this.identity = identityOf(board);
    const letters = Array.from(grid.columns);
    this.camera = new Camera(letters.length, grid.rows, cell_shape);
    const stored = recall("zoom");
    if (stored?.identity === this.identity) this.camera.pose = stored.pose;
    this.columns = ruler("columns", letters);
    this.rows = ruler(
      "rows",
      Array.from({ length: grid.rows }, (_, row) => row + 1),
    );
    this.button = h("button.zoom");
    this.picture = new BoardPicture(key, title);
    const mount = h(".mount", {}, this.columns, this.rows, this.picture.element);
    this.hint = h("p.hint");
    this.frame = h(".frame", {}, mount, this.hint);
    this.element = h(".viewer", {}, this.frame, this.button);
    this.element.style.setProperty("--cells", `${200 / letters.length}% ${200 / grid.rows}%`);

    watchGestures(this.element, this.frame, {
      move: (from, to, factor) => this.move(from, to, factor),
      doubleTap: (point) => this.toggleZoom(point),
    });
    this.button.addEventListener("click", () => {
      this.toggleZoom({ x: this.frame.clientWidth / 2, y: this.frame.clientHeight / 2 });
    });
    this.observer = new ResizeObserver(() => this.draw());
    this.observer.observe(this.frame);
  }

  /**
   * @param {Point} from
   * @param {Point} to
   * @param {number} factor
   */
  move(from, to, factor) {
    this.camera.move(from, to, factor);
    this.draw();
    clearTimeout(this.storing);
    this.storing = setTimeout(() => this.store(), STORE_AFTER_MS);
  }

  store() {
    remember("zoom", { identity: this.identity, pose: this.camera.pose });
  }

  /** @param {Point} point */
  toggleZoom(point) {
    const { zoom, closeZoom } = this.camera;
    this.move(point, point, (zoom > ZOOMED ? 1 : closeZoom) / zoom);
  }

  draw() {
    if (!this.element.isConnected) return;
    const frame = this.frame.getBoundingClientRect();
    this.camera.resize(frame.width, frame.height);
    const { x, y, width, height } = this.camera.box;
    setPixels(this.frame, { x, y, width, height });
    placeMarks(this.columns.children, x, width, frame.width);
    placeMarks(this.rows.children, y, height, frame.height);
    const zoomed = this.camera.zoom > ZOOMED;
    this.button.setAttribute("aria-label", zoomed ? words.wholeBoard : words.zoomIn);
    this.button.replaceChildren(glyph(zoomed ? "minus" : "plus"));
    const hasRoom = frame.height - y - height >= ROOM_FOR_A_HINT;
    this.hint.textContent = hasRoom && !zoomed ? words.zoomHint : "";
  }

  discard() {
    this.picture.discard();
    this.observer.disconnect();
    this.element.remove();
  }
}

/**
 * The latest board is kept, with its picture and its zoom, but is in the page only while it shows.
 * @param {Board | null} board
 * @param {Board | null} coming
 */
export function showBoard(board, coming = null) {
  const listed = board ?? coming;
  if (listed && identityOf(listed) !== kept?.identity) {
    kept?.discard();
    kept = new BoardWindow(listed);
  }
  if (!kept) return;
  kept.picture.setListed(Boolean(listed));
  kept.element.toggleAttribute("data-veiled", Boolean(board?.veiled));
  if (!board) kept.element.remove();
  else if (!kept.element.isConnected) {
    byId("board").append(kept.element);
    kept.draw();
  }
}

window.addEventListener("pagehide", () => kept?.storing && kept.store());
