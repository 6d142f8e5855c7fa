// Draws Stucky's views: the table, from one player's side.

import { playingCard } from "./cards.js";
import { now } from "./clock.js";
import { fill, h } from "./dom.js";
import { launchFlights } from "./flights.js";
import { link } from "./link.js";
import { addGame, addSections } from "./page.js";
import { field } from "./sites.js";
import { Choice } from "./stucky-choice.js";
import { ownPanel } from "./stucky-hand.js";
import { onTaps } from "./stucky-taps.js";
import { colourOf, dial, emoji, faceToken } from "./widgets.js";
import { words } from "./words.js";

/** @import { Hand, Seat, StuckyPage, StuckyPhoneView } from "./views.js" */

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
function tallies({ hands, deck, body, opening }, flipped) {
  const piles = [
    pile("deck", words.deck, playingCard(null), deck),
    pile("body", words.piecesLeft, emoji("🧸"), body),
  ];
  const waiting = opening && now() < opening.ends_at;
  const [upper, lower] = flipped ? hands.map(plate).reverse() : hands.map(plate);
  return h(".tallies", {}, upper, waiting ? dial(opening) : piles, lower);
}

/**
 * @param {Choice} choice
 * @returns {Seat}
 */
function seatOf(choice) {
  const { side, speed, table } = choice.view;
  return {
    side,
    // In a race, both players have their own sites equally near their cards.
    flipped: speed && side === 0,
    rank: choice.rank ?? choice.pendingPlay?.rank ?? null,
    stateOf: (site) => choice.stateOf(site),
    isFresh: (site) => choice.tops.justLanded(site) && !table.sites[site].spent_by.includes(side),
  };
}

const section = h("section", { id: "table" });
/** @type {Choice | null} */
let choice = null;

/** @param {StuckyPhoneView | null} view */
function draw(view) {
  choice = view && (choice?.view.side === view.side ? choice : new Choice(view));
  if (!view || !choice) return fill(section);
  choice.follow(view);
  const seat = seatOf(choice);
  fill(section, tallies(view.table, seat.flipped), field(view.table, seat), ownPanel(choice));
  launchFlights(view.table, view.side);
}

addSections("middle", section);
addGame("stucky", { layout: () => "table", draw });
onTaps(section, (control) => {
  const act = choice?.intent(control);
  return () => {
    act?.();
    draw(choice?.view ?? null);
  };
});
// A move that was sent on a link that died may never be answered.
link.on("open", () => {
  choice = null;
});
