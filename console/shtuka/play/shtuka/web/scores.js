// The pawns' scores, the standings between cards, and the clock of a game against it.

import { now, redrawAt } from "./clock.js";
import { h } from "./dom.js";
import { emoji, faceToken, glyph } from "./widgets.js";
import { words } from "./words.js";

/** @import { Countdown } from "./shell.js" */
/** @import { Pawn } from "./podium-types.js" */
/** @import { Place, Turn } from "./views.js" */

const STRIKES = 3;
const HURRY_SECONDS = 30;

/** @param {Countdown | number} clock */
function secondsLeft(clock) {
  if (typeof clock === "number") return Math.ceil(clock);
  const seconds = Math.max(0, Math.ceil(Math.min(clock.ends_at - now(), clock.length)));
  if (seconds) redrawAt(clock.ends_at - seconds + 1);
  return seconds;
}

/** @param {Turn} turn */
export function gameClock({ clock, pawns }) {
  if (clock === null) return null;
  const seconds = secondsLeft(clock);
  const stopped = typeof clock === "number";
  const attributes = {
    role: "timer",
    "data-stopped": stopped,
    "data-hurry": seconds <= HURRY_SECONDS,
  };
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return h(
    ".against-the-clock",
    {},
    h(".time", attributes, emoji(stopped ? "⏸" : "⏳"), time),
    h(".score.well", {}, h("small", {}, words.score), h("b", {}, pawns[0].score)),
  );
}

/**
 * @param {Pawn} pawn
 * @param {number} [rank]
 */
function chip({ face, score, resting }, rank) {
  return h(
    ".pawn.well",
    { "data-resting": resting, "data-first": rank === 1 },
    rank && h("small", {}, `${rank}.`),
    faceToken(face),
    resting && emoji("💤"),
    h("b", {}, score),
  );
}

/**
 * @param {Turn} turn
 * @param {Place[]} standings
 */
export function scoreParts({ pawns, progress, last_round, clock }, standings) {
  if (clock !== null) return null;
  const between = standings.length > 0;
  return [
    between ? standings.map(({ pawn, rank }) => chip(pawn, rank)) : pawns.map((pawn) => chip(pawn)),
    h(".progress", {}, last_round && !between && h("b", {}, words.lastRound, " "), progress),
  ];
}

/**
 * @param {string} label
 * @param {number} count
 * @param {string} mark
 */
function strikes(label, count, mark) {
  const marks = Array.from({ length: STRIKES }, (_, index) =>
    glyph(index < count ? mark : "blank"),
  );
  const attributes = { role: "img", "aria-label": `${label}: ${count}` };
  return h(".strikes.well", attributes, h("small", {}, label), h("span", {}, marks));
}

/** @param {Turn} turn */
export function strikeParts({ mistakes, warnings }) {
  return [
    strikes(words.mistakes, mistakes, "no"),
    warnings !== null && strikes(words.warnings, warnings, "warning"),
  ];
}
