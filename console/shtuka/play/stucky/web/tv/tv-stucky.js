// Draws Stucky on the TV, for onlookers: the sites and the counts, and neither hand.

import { fill, h } from "./dom.js";
import { launchFlights } from "./flights.js";
import { field } from "./sites.js";
import { tallies } from "./stucky-tallies.js";
import { addTvGame } from "./tv-page.js";

/** @import { StuckyTvView } from "../views.js" */

const section = h(".tv-stucky");

addTvGame("stucky", {
  stage: [section],
  side: [],
  /** @param {StuckyTvView | null} view */
  draw(view) {
    fill(section, view && [tallies(view.table, false), field(view.table)]);
    section.hidden = !view;
    if (view) launchFlights(view.table);
    return Boolean(view);
  },
});
