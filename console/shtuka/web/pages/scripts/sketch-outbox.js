// Sends this phone's strokes at a steady rate, and again if the server has not echoed them.

import { link } from "./link.js";

/** @import { Ink } from "./sketch-types.js" */

const SEND_EVERY_MS = 33;
/** So that a message stays under the server's 512 bytes. */
const MOST_NUMBERS = 80;

/** @type {Ink[]} */
let waiting = [];
/** @type {Ink[]} */
let unconfirmed = [];
/** @type {string | null} */
let openSheet = null;
let timer = 0;

/** @param {Ink} ink */
const end = (ink) => 2 * ink.start + ink.points.length;

/**
 * @param {Ink} a
 * @param {Ink} b
 */
const isSameStroke = (a, b) => a.sheet === b.sheet && a.stroke === b.stroke;

function sendNext() {
  const ink = openSheet && waiting.shift();
  timer = ink ? setTimeout(sendNext, SEND_EVERY_MS) : 0;
  if (!ink) return;
  unconfirmed.push(ink);
  link.send({ ink });
}

/** @param {Ink} ink */
export function sendInk(ink) {
  const last = waiting[waiting.length - 1];
  const follows = last && isSameStroke(last, ink) && !ink.erase && end(last) === 2 * ink.start;
  if (follows && last.points.length < MOST_NUMBERS) last.points.push(...ink.points);
  else waiting.push({ ...ink, points: [...ink.points] });
  if (!timer) sendNext();
}

/**
 * The sheet that the server now takes strokes for. Null holds them back, as in an outage.
 * @param {string | null} key
 */
export function setOpenSheet(key) {
  if (key === openSheet) return;
  openSheet = key;
  waiting = [...unconfirmed, ...waiting].filter((ink) => !key || ink.sheet === key);
  unconfirmed = [];
  if (!timer) sendNext();
}

link.on("ink", ({ ink: echoes }) => {
  /** @param {Ink} ink */
  const isEchoed = (ink) =>
    echoes.some(
      (echo) => isSameStroke(echo, ink) && (echo.erase || (!ink.erase && end(echo) >= end(ink))),
    );
  unconfirmed = unconfirmed.filter((ink) => !isEchoed(ink));
});
