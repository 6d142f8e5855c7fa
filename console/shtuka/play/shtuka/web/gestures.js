// Drags, pinches, double taps and the wheel, as moves of a camera.

/** @import { Point } from "./camera.js" */

/** @typedef {Point & { at: number }} Touch */

const TAP_SLOP = 12;
const DOUBLE_TAP_SLOP = 40;
const DOUBLE_TAP_MS = 350;
const WHEEL_DOUBLING = 300;
const PIXELS_IN_A_LINE = 30;

/**
 * @param {Point} a
 * @param {Point} b
 */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * @param {Touch} a
 * @param {Touch} b
 */
const isDoubleTap = (a, b) => b.at - a.at < DOUBLE_TAP_MS && distance(a, b) < DOUBLE_TAP_SLOP;

/** @param {Map<number, Point>} fingers */
function grip(fingers) {
  const [a, b = a] = fingers.values();
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: distance(a, b) };
}

/**
 * Points are in the pixels of `origin`.
 * @param {HTMLElement} surface
 * @param {HTMLElement} origin
 * @param {{ move(from: Point, to: Point, factor: number): void, doubleTap(at: Point): void }} listener
 */
export function watchGestures(surface, origin, { move, doubleTap }) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  /** @type {Touch | null} */
  let tap = null;
  /** @type {Touch | null} */
  let lastTap = null;

  /** @param {MouseEvent} event */
  function pointOf(event) {
    const { left, top } = origin.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top, at: event.timeStamp };
  }

  surface.addEventListener("pointerdown", (event) => {
    if (event.button || (event.target instanceof Element && event.target.closest("button"))) return;
    // A surface that was hidden under a finger never heard it lift.
    if (event.isPrimary) fingers.clear();
    surface.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pointOf(event));
    tap = fingers.size === 1 ? pointOf(event) : null;
  });

  surface.addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    const before = grip(fingers);
    fingers.set(event.pointerId, pointOf(event));
    const after = grip(fingers);
    if (tap && distance(tap, after) > TAP_SLOP) tap = null;
    move(before, after, before.spread && after.spread ? after.spread / before.spread : 1);
  });

  surface.addEventListener("pointerup", (event) => {
    if (!fingers.delete(event.pointerId)) return;
    if (tap && lastTap && isDoubleTap(lastTap, tap)) {
      doubleTap(tap);
      lastTap = null;
    } else lastTap = tap;
  });

  surface.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));

  /** @param {WheelEvent} event */
  function turnWheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? PIXELS_IN_A_LINE : 1);
    move(pointOf(event), pointOf(event), 2 ** (-pixels / WHEEL_DOUBLING));
  }

  surface.addEventListener("wheel", turnWheel, { passive: false });
}
