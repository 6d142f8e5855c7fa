// Draws Stucky's views: the table, from one player's side.

import { fill, h } from "./dom.js";
import { launchFlights } from "./flights.js";
import { link } from "./link.js";
import { addGame, addSections } from "./page.js";
import { field } from "./sites.js";
import { Choice } from "./stucky-choice.js";
import { ownPanel } from "./stucky-hand.js";
import { tallies } from "./stucky-tallies.js";
import { onTaps } from "./stucky-taps.js";

/** @import { Seat, StuckyPhoneView } from "./views.js" */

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
