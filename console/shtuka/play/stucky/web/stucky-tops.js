// Which card a finger that lands on a site was aimed at.

import { now, redrawAt } from "./clock.js";
import { topShown } from "./flights.js";

/** @import { Card, StuckyPage } from "./views.js" */

/** A touch this soon after a change was decided on before it. */
export const REACTION_MS = 400;

/**
 * @param {Card | null} one
 * @param {Card | null} other
 */
const alike = (one, other) => one?.rank === other?.rank && one?.suit === other?.suit;

export class Tops {
  /** @type {{ shown: Card | null, known: Card | null, settlesAt: number, awaited: boolean }[]} */
  #sites = [];

  /** @param {StuckyPage} table As it is about to be drawn. */
  follow(table) {
    const time = performance.now();
    this.#sites = table.sites.map(({ top }, number) => {
      const shown = topShown(table, number);
      const old = this.#sites[number] ?? { shown, settlesAt: 0 };
      const changed = !alike(shown, old.shown);
      const known = changed && this.#sites[number] ? this.aimedAt(number) : old.known;
      const settlesAt = changed ? time + REACTION_MS : old.settlesAt;
      redrawAt(now() + (settlesAt - time) / 1000);
      return { shown, known, settlesAt, awaited: !alike(shown, top) };
    });
  }

  /** @param {number} site */
  justLanded(site) {
    return performance.now() < this.#sites[site].settlesAt;
  }

  /** @param {number} site */
  isChanging(site) {
    return this.#sites[site].awaited || this.justLanded(site);
  }

  /**
   * The last card that has been on show for long enough to be seen.
   * @param {number} site
   */
  aimedAt(site) {
    const { known, shown } = this.#sites[site];
    return this.justLanded(site) ? known : shown;
  }
}
