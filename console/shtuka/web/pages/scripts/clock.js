// The console's clock, in seconds, and an alarm for redrawing by it.

import { Alignment } from "./alignment.js";

const NOTICEABLE = 0.005;

const alignment = new Alignment();
let alarm = { at: Infinity, timer: 0 };
let ring = () => {};

export const ownNow = () => performance.now() / 1000;
export const now = () => ownNow() + alignment.offset;

/** @param {number} consoleNow */
export function setClock(consoleNow) {
  alignment.addReading(consoleNow, ownNow());
}

/**
 * Gives the seconds until the next round trip should start.
 * @param {number} sentAt By `ownNow`.
 * @param {number} consoleNow
 */
export function noteRoundTrip(sentAt, consoleNow) {
  const before = alignment.offset;
  alignment.addTrip(sentAt, consoleNow, ownNow());
  if (Math.abs(alignment.offset - before) > NOTICEABLE) ring();
  return alignment.gap;
}

/** @param {() => void} listener */
export function onAlarm(listener) {
  ring = listener;
}

/**
 * Only the earliest time is kept: the redraw asks for the later ones again.
 * @param {number} at
 */
export function redrawAt(at) {
  const wait = at - now();
  const due = performance.now() + wait * 1000;
  if (wait <= 0 || due >= alarm.at) return;
  clearTimeout(alarm.timer);
  const timer = setTimeout(
    () => {
      alarm.at = Infinity;
      ring();
    },
    wait * 1000 + 2,
  );
  alarm = { at: due, timer };
}
