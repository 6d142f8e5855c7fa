// The counts beside the table: both hands, the deck and the Body.

import { playingCard } from "./cards.js";
import { now } from "./clock.js";
import { h } from "./dom.js";
import { colourOf, dial, emoji, faceToken } from "./widgets.js";
import { words } from "./words.js";

/** @import { Hand, StuckyPage } from "./views.js" */

/**
 * @param {Hand} hand
 * @param {number} player
 */
function plate({ face, count, active, pieces_due }, player) {
  return h(
    ".plate",
    { ...colourOf(face), "data-active": active, "data-spot": `hand:${player}` },
    h("span.name", {}, face.name),
    h("span.tally", {}, faceToken(face), h("b.count", {}, count)),
    pieces_due > 0 && h("span.due", {}, emoji("🧸"), `+${pieces_due}`),
  );
}

/**
 * @param {string} name
 * @param {string} label
 * @param {HTMLElement} picture
 * @param {number} count
 */
function pile(name, label, picture, count) {
  const tally = h("span.tally", {}, picture, h("b.count", {}, count));
  return h(".pile.well", { "data-spot": name }, h("small", {}, label), tally);
}

/**
 * @param {StuckyPage} table
 * @param {boolean} flipped
 */
export function tallies({ hands, deck, body, opening }, flipped) {
  const piles = [
    pile("deck", words.deck, playingCard(null), deck),
    pile("body", words.piecesLeft, emoji("🧸"), body),
  ];
  const waiting = opening && now() < opening.ends_at;
  const [upper, lower] = flipped ? hands.map(plate).reverse() : hands.map(plate);
  return h(".tallies", {}, upper, waiting ? dial(opening) : piles, lower);
}
