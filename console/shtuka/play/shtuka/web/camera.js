// Which part of the board is in the window. It touches no element.

/** @typedef {{ x: number, y: number }} Point */

const LARGEST_CELL = 0.7; // of the window's shorter side
const LEAST_CLOSE_ZOOM = 2.5;

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class Camera {
  zoom = 1;
  // The point in the middle of the window, in shares of the board, so that it outlasts a resize.
  #centre = { x: 0.5, y: 0.5 };
  #window = { width: 1, height: 1 };
  #columns;
  #rows;
  #shape;

  /**
   * @param {number} columns
   * @param {number} rows
   * @param {number} cellShape
   */
  constructor(columns, rows, cellShape) {
    this.#columns = columns;
    this.#rows = rows;
    this.#shape = (columns * cellShape) / rows;
  }

  /** The board's box, in the window's pixels. */
  get box() {
    const { width, height } = this.#sizeAt(this.zoom);
    const centre = this.#within(this.#centre);
    const x = this.#window.width / 2 - centre.x * width;
    const y = this.#window.height / 2 - centre.y * height;
    return { x, y, width, height };
  }

  /** Where it is looking, as plain numbers to store. */
  get pose() {
    return [this.zoom, this.#centre.x, this.#centre.y];
  }

  /** @param {number[]} pose */
  set pose([zoom, x, y]) {
    if (![zoom, x, y].every(Number.isFinite)) return;
    this.zoom = Math.max(1, zoom);
    this.#centre = { x, y };
  }

  /** Where a double tap goes. */
  get closeZoom() {
    const whole = this.#sizeAt(1);
    const filling = Math.max(this.#window.width / whole.width, this.#window.height / whole.height);
    return Math.max(LEAST_CLOSE_ZOOM, filling);
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    this.#window = { width: Math.max(1, width), height: Math.max(1, height) };
  }

  /**
   * Carries the point under `from` to `to`, growing the board by `factor` on the way.
   * @param {Point} from
   * @param {Point} to
   * @param {number} factor
   */
  move(from, to, factor) {
    const before = this.box;
    this.zoom = clamp(this.zoom * factor, 1, Math.max(this.zoom, this.#greatestZoom()));
    const { width, height } = this.#sizeAt(this.zoom);
    this.#centre = this.#within({
      x: (from.x - before.x) / before.width + (this.#window.width / 2 - to.x) / width,
      y: (from.y - before.y) / before.height + (this.#window.height / 2 - to.y) / height,
    });
  }

  /** @param {number} zoom */
  #sizeAt(zoom) {
    const width = zoom * Math.min(this.#window.width, this.#window.height * this.#shape);
    return { width, height: width / this.#shape };
  }

  #greatestZoom() {
    const whole = this.#sizeAt(1);
    const cell = Math.min(whole.width / this.#columns, whole.height / this.#rows);
    const side = Math.min(this.#window.width, this.#window.height);
    return Math.max(this.closeZoom, (LARGEST_CELL * side) / cell);
  }

  /** @param {Point} centre */
  #within({ x, y }) {
    const { width, height } = this.#sizeAt(this.zoom);
    const across = Math.min(0.5, this.#window.width / width / 2);
    const down = Math.min(0.5, this.#window.height / height / 2);
    return { x: clamp(x, across, 1 - across), y: clamp(y, down, 1 - down) };
  }
}
