// Cards on their way across the table.

import { playingCard } from "./cards.js";
import { now, redrawAt } from "./clock.js";

/** @import { Spot, StuckyPage } from "./views.js" */

const FLIGHT_SECONDS = 0.36;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

let launched = new Set();

/** @param {StuckyPage} table */
function airborne({ flights }) {
  return stillness.matches
    ? []
    : flights.filter((flight) => now() < flight.starts_at + FLIGHT_SECONDS);
}

/**
 * A site shows its old card until the new one has landed.
 * @param {StuckyPage} table
 * @param {number} number
 */
export function topShown(table, number) {
  const flight = airborne(table).find(
    ({ target }) => target.pile === "site" && target.index === number,
  );
  if (!flight) return table.sites[number].top;
  redrawAt(flight.starts_at + FLIGHT_SECONDS);
  return flight.covers;
}

/**
 * @param {Spot} spot
 * @param {number | undefined} side
 */
function placeOf({ pile, index }, side) {
  const hand = index === side ? "mine" : `hand:${index}`;
  const name = { site: `site:${index}`, hand, deck: pile, body: pile }[pile];
  const spot = /** @type {Element} */ (document.querySelector(`[data-spot="${name}"]`));
  const box = spot.getBoundingClientRect();
  return `translate(${box.x + box.width / 2}px, ${box.y + box.height / 2}px) translate(-50%, -50%)`;
}

/**
 * @param {StuckyPage} table
 * @param {number} [side] An onlooker has none.
 */
export function launchFlights(table, side) {
  const flights = new Map(airborne(table).map((flight) => [JSON.stringify(flight), flight]));
  for (const [key, { card, origin, target, starts_at }] of flights) {
    if (launched.has(key)) continue;
    const element = playingCard(card);
    element.classList.add("flying");
    document.body.append(element);
    const path = [origin, target].map((spot) => ({ transform: placeOf(spot, side), opacity: 1 }));
    const delay = (starts_at - now()) * 1000;
    const animation = element.animate(path, {
      delay,
      duration: FLIGHT_SECONDS * 1000,
      easing: "ease-out",
    });
    animation.onfinish = () => element.remove();
  }
  launched = new Set(flights.keys());
}
