// The picture with a frame to drag over it, and the grid within the frame.

import { fill, h, setPixels } from "./dom.js";
import { clamp, framedSize, placeOf, turned, UNCROPPED, WHOLE } from "./draft-geometry.js";
import { photo } from "./draft-photo.js";
import { t } from "./draft-words.js";

/** @import { Box, DraftBoard, Frame } from "./draft-types.js" */

const SMALLEST = WHOLE / 8;
const KEY_STEP = WHOLE / 100;
const EDGES = ["left", "top", "right", "bottom"];
const CORNERS = ["left top", "right top", "right bottom", "left bottom"];
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Cropper {
  element = h(".cropper");
  /** @type {DraftBoard | null} */
  board = null;
  /** @type {{ pointer: number, edges: string, x: number, y: number, box: Box } | null} */
  drag = null;

  /** @param {(frame: Frame) => void} onFrame */
  constructor(onFrame) {
    this.onFrame = onFrame;
    this.element.addEventListener("pointerdown", (event) => this.grab(event));
    this.element.addEventListener("pointermove", (event) => this.follow(event));
    this.element.addEventListener("lostpointercapture", () => {
      this.drag = null;
    });
    // Chrome takes a quick drag for a fling, despite touch-action, and spends the next tap on it.
    // compat: a Mac has no touches
    this.element.addEventListener("touchmove", (event) => event.preventDefault(), {
      passive: false,
    });
    this.element.addEventListener("keydown", (event) => this.nudge(event));
    new ResizeObserver(() => this.fit()).observe(this.element);
  }

  /**
   * @param {string} draft
   * @param {DraftBoard} board
   */
  show(draft, board) {
    this.board = board;
    const { picture, layout } = board;
    const { frame, columns, rows } = layout;
    const box = turned(frame, frame.turns);
    const placing = {
      "--x": box.left / WHOLE,
      "--y": box.top / WHOLE,
      "--w": (box.right - box.left) / WHOLE,
      "--h": (box.bottom - box.top) / WHOLE,
      "--columns": columns,
      "--rows": rows,
    };
    const handles = [
      EDGES.map((edges) => h("i.handle", { "data-edges": edges })),
      CORNERS.map((edges) =>
        h("button.handle", { "data-edges": edges, "aria-label": t("corner") }),
      ),
    ];
    const letters = Array.from(layout.letters.slice(0, columns), (letter) => h("i", {}, letter));
    const numbers = Array.from({ length: rows }, (_none, row) => h("i", {}, row + 1));
    fill(
      this.element,
      h(
        ".cropped",
        placing,
        picture && photo(draft, picture, { ...UNCROPPED, turns: frame.turns }),
        h(".beyond", {}, h("i")),
        h(
          ".crop.ruled",
          { "data-edges": picture && EDGES.join(" ") },
          h(".letters", { "aria-hidden": "true" }, letters),
          h(".numbers", { "aria-hidden": "true" }, numbers),
          h("div", {}, marks(board)),
          picture && handles,
        ),
      ),
    );
    this.fit();
  }

  fit() {
    if (!this.board) return;
    const { picture, layout } = this.board;
    const whole = { ...UNCROPPED, turns: layout.frame.turns };
    const [width, height] = picture ? framedSize(picture, whole) : [layout.columns, layout.rows];
    const scale = Math.min(this.element.clientWidth / width, this.element.clientHeight / height);
    setPixels(this.element, { across: width * scale, down: height * scale });
  }

  /** @param {PointerEvent} event */
  grab(event) {
    const edges = edgesOf(event);
    if (!edges || !this.board || this.drag) return;
    const { frame } = this.board.layout;
    const box = turned(frame, frame.turns);
    this.drag = { pointer: event.pointerId, edges, x: event.clientX, y: event.clientY, box };
    this.element.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  follow(event) {
    const picture = this.element.firstElementChild;
    if (this.drag?.pointer !== event.pointerId || !picture) return;
    const { box, edges, x, y } = this.drag;
    const across = Math.round(((event.clientX - x) / picture.clientWidth) * WHOLE);
    const down = Math.round(((event.clientY - y) / picture.clientHeight) * WHOLE);
    this.move(box, edges, across, down);
  }

  /** @param {KeyboardEvent} event */
  nudge(event) {
    const edges = edgesOf(event);
    const arrow = ARROWS[event.key];
    if (!edges || !arrow || !this.board) return;
    event.preventDefault();
    const { frame } = this.board.layout;
    this.move(turned(frame, frame.turns), edges, arrow[0] * KEY_STEP, arrow[1] * KEY_STEP);
  }

  /**
   * @param {Box} box As it is seen.
   * @param {string} edges
   * @param {number} across
   * @param {number} down
   */
  move(box, edges, across, down) {
    const turns = this.board?.layout.frame.turns ?? 0;
    const has = (/** @type {string} */ edge) => edges.includes(edge);
    const [left, right] = moved(box.left, box.right, has("left"), has("right"), across);
    const [top, bottom] = moved(box.top, box.bottom, has("top"), has("bottom"), down);
    this.onFrame({ ...turned({ left, top, right, bottom }, 4 - turns), turns });
  }
}

/** @param {Event} event */
function edgesOf({ target }) {
  return target instanceof Element && target.closest("[data-edges]")?.getAttribute("data-edges");
}

/**
 * The ends of a side, after one or both of them have been dragged.
 * @param {number} start
 * @param {number} end
 * @param {boolean} startMoves
 * @param {boolean} endMoves
 * @param {number} by
 */
function moved(start, end, startMoves, endMoves, by) {
  const least = startMoves ? -start : start + SMALLEST - end;
  const most = endMoves ? WHOLE - end : end - SMALLEST - start;
  const step = clamp(by, least, most);
  return [startMoves ? start + step : start, endMoves ? end + step : end];
}

/**
 * A dot in each cell that has a task.
 * @param {DraftBoard} board
 */
function marks({ layout, tasks }) {
  const places = tasks.flatMap((task) => placeOf(layout, task) ?? []);
  const cells = new Map(places.map((place) => [`${place.column} ${place.row}`, place]));
  return Array.from(cells.values(), ({ column, row }) =>
    h("i.mark", { "--column": column, "--row": row }),
  );
}
