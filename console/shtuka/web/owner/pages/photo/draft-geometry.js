// Where a task is on a board that is cropped, turned and divided. framing.py does the same sums.

/** @import { Box, DraftBoard, DraftPicture, DraftTask, Frame, Layout, Place } from "./draft-types.js" */

export const WHOLE = 10000;
export const UNCROPPED = { left: 0, top: 0, right: WHOLE, bottom: WHOLE };
// A full game needs 30, and some cells of any photo hold nothing worth a task.
const USUAL_CELLS = 48;
const TWINS = ["ABCEHKMOPTXY", "АВСЕНКМОРТХУ"];

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/**
 * Where a box is once the whole picture has made some quarter turns clockwise.
 * @param {Box} box
 * @param {number} turns
 * @returns {Box}
 */
export function turned({ left, top, right, bottom }, turns) {
  if (turns % 4 === 0) return { left, top, right, bottom };
  return turned({ left: WHOLE - bottom, top: left, right: WHOLE - top, bottom: right }, turns - 1);
}

/**
 * The width and height of the framed part, in the picture's pixels.
 * @param {DraftPicture} picture
 * @param {Frame} frame
 */
export function framedSize(picture, frame) {
  const width = (picture.width * (frame.right - frame.left)) / WHOLE;
  const height = (picture.height * (frame.bottom - frame.top)) / WHOLE;
  return frame.turns % 2 ? [height, width] : [width, height];
}

/**
 * A cell's width over its height.
 * @param {DraftBoard} board
 */
export function cellShape({ picture, layout }) {
  if (!picture) return 1;
  const [width, height] = framedSize(picture, layout.frame);
  return width / layout.columns / (height / layout.rows);
}

/**
 * Nearly square cells, and enough of them for a full game.
 * @param {number[]} size
 * @param {{ columns: number, rows: number }} most
 */
export function fittingGrid([width, height], most) {
  const side = Math.sqrt((width * height) / USUAL_CELLS);
  const few = Math.max(2, Math.round(Math.min(width, height) / side));
  const many = Math.max(Math.round(USUAL_CELLS / few), few);
  const [columns, rows] = width >= height ? [many, few] : [few, many];
  return { columns: Math.min(columns, most.columns), rows: Math.min(rows, most.rows) };
}

/**
 * The spot of the picture under a point of the board, whose sides run from 0 to 1.
 * @param {Frame} frame
 * @param {number} across
 * @param {number} down
 */
export function spotAt(frame, across, down) {
  const box = turned(frame, frame.turns);
  const x = Math.round(box.left + across * (box.right - box.left));
  const y = Math.round(box.top + down * (box.bottom - box.top));
  const spot = turned({ left: x, top: y, right: x, bottom: y }, 4 - frame.turns);
  return [spot.left, spot.top];
}

/**
 * Null if the task is outside the grid.
 * @param {Layout} layout
 * @param {DraftTask} task
 * @returns {Place | null}
 */
export function placeOf(layout, task) {
  const place = layout.pinned && task.spot ? holding(layout, task.spot) : named(layout, task.cell);
  return place && isInside(layout, place) ? place : null;
}

/** @type {(layout: Layout, place: Place) => boolean} */
export const isInside = ({ columns, rows }, { column, row }) =>
  column >= 0 && column < columns && row >= 0 && row < rows;

/**
 * @param {Layout} layout
 * @param {number[]} spot
 */
function holding({ frame, columns, rows }, [x, y]) {
  const box = turned(frame, frame.turns);
  const { left, top } = turned({ left: x, top: y, right: x, bottom: y }, frame.turns);
  if (left < box.left || left > box.right || top < box.top || top > box.bottom) return null;
  const column = Math.floor(((left - box.left) * columns) / (box.right - box.left));
  const row = Math.floor(((top - box.top) * rows) / (box.bottom - box.top));
  return { column: Math.min(column, columns - 1), row: Math.min(row, rows - 1) };
}

/**
 * @param {Layout} layout
 * @param {string} cell
 */
function named({ letters }, cell) {
  const twin = Math.max(...TWINS.map((alphabet) => alphabet.indexOf(cell[0])));
  const spellings = twin < 0 ? [cell[0]] : TWINS.map((alphabet) => alphabet[twin]);
  const column = Math.max(...spellings.map((letter) => letters.indexOf(letter)));
  return { column, row: Number(cell.slice(1)) - 1 };
}

/** @type {(layout: Layout, place: Place) => string} */
export const cellName = (layout, { column, row }) => `${layout.letters[column]}${row + 1}`;

/** @type {(layout: Layout, index: number) => Place} */
export const placeAt = ({ columns }, index) => ({
  column: index % columns,
  row: Math.floor(index / columns),
});

/** @type {(layout: Layout, place: Place) => number} */
export const indexOf = ({ columns }, { column, row }) => row * columns + column;

/**
 * The tasks of each cell, in reading order, and those that are outside the grid.
 * @param {DraftBoard} board
 */
export function sortedTasks({ layout, tasks }) {
  /** @type {DraftTask[][]} */
  const cells = Array.from({ length: layout.columns * layout.rows }, () => []);
  /** @type {DraftTask[]} */
  const outside = [];
  for (const task of tasks) {
    const place = placeOf(layout, task);
    (place ? cells[indexOf(layout, place)] : outside).push(task);
  }
  return { cells, outside };
}

/**
 * What puts a task in a cell. The point, if given, is where in the cell it was touched.
 * @param {DraftBoard} board
 * @param {Place} place
 * @param {number[]} [point]
 */
export function address({ layout, picture }, place, point = [0.5, 0.5]) {
  const [across, down] = point;
  // Well inside, so that rounding cannot move it next door.
  const x = (place.column + clamp(across, 0.15, 0.85)) / layout.columns;
  const y = (place.row + clamp(down, 0.15, 0.85)) / layout.rows;
  return { cell: cellName(layout, place), spot: picture ? spotAt(layout.frame, x, y) : null };
}
