// How far the console's clock is ahead of this page's, from round trips. All times are seconds.
//
// A trip puts the offset between two bounds, which lie as far apart as the trip was long. So the
// fastest trip says most, and a slower one narrows its bounds only if it was faster one way.

const KEPT = 64;
const ENOUGH = 16;
const HURRIED_GAP = 0.15;
const USUAL_GAP = 1;
// Clocks drift, and browsers round theirs. Bounds that cross by more mean that one has jumped.
const SLACK = 0.01;

export class Alignment {
  offset = 0;
  /**
   * The latest first.
   * @type {{ least: number, most: number }[]}
   */
  #trips = [];

  /** From one trip's end to the next one's start. */
  get gap() {
    return this.#trips.length < ENOUGH ? HURRIED_GAP : USUAL_GAP;
  }

  /**
   * @param {number} sentAt
   * @param {number} consoleNow
   * @param {number} heardAt
   */
  addTrip(sentAt, consoleNow, heardAt) {
    const trips = [{ least: consoleNow - heardAt, most: consoleNow - sentAt }, ...this.#trips];
    let [least, most] = [-Infinity, Infinity];
    this.#trips = [];
    for (const trip of trips.slice(0, KEPT)) {
      // The phone has slept since that trip, or the console has been frozen or restarted.
      if (trip.least > most + SLACK || trip.most < least - SLACK) break;
      [least, most] = [Math.max(least, trip.least), Math.min(most, trip.most)];
      this.#trips.push(trip);
    }
    this.offset = (least + most) / 2;
  }

  /**
   * A time that came one way only. It serves while there is no trip that agrees with it.
   * @param {number} consoleNow
   * @param {number} heardAt
   */
  addReading(consoleNow, heardAt) {
    const least = consoleNow - heardAt;
    if (this.#trips.some((trip) => least > trip.most + SLACK)) this.#trips = [];
    if (!this.#trips.length) this.offset = least;
  }
}
