// The new sites that a player plans to build: how many at the head end, and how many at the feet.

/** @import { StuckyPhoneView } from "./views.js" */

export const COMMON_SITES = [0, 1, 2];
export const NO_SITES = [0, 0];
const ENDS = [0, 1];

/** @param {number[]} build */
export const total = (build) => build[0] + build[1];

/**
 * In the order in which they are built.
 * @param {StuckyPhoneView} view
 * @param {number} end
 */
function freePlaces({ table }, end) {
  return table.sites.flatMap(({ top, owner }, number) => (!top && owner === end ? [number] : []));
}

/**
 * @param {StuckyPhoneView} view
 * @param {number[]} build
 */
export const placesOf = (view, build) =>
  ENDS.flatMap((end) => freePlaces(view, end).slice(0, build[end]));

/**
 * @param {StuckyPhoneView} view
 * @param {number | null} rank
 */
export const cardsOf = ({ table, side }, rank) =>
  (table.hands[side].cards ?? []).filter((card) => card.rank === rank);

/**
 * How many cards of the rank could become sites. In Speed, whether it fits does not come into it.
 * @param {StuckyPhoneView} view
 * @param {number | null} rank
 */
function spare(view, rank) {
  const plays = view.choices?.plays;
  const takesIt = (/** @type {number} */ site) =>
    plays
      ? plays.some((play) => play[0] === rank && play[1] === site)
      : !view.table.sites[site].spent_by.includes(view.side);
  return COMMON_SITES.some(takesIt) ? Math.max(0, cardsOf(view, rank).length - 1) : 0;
}

/**
 * @param {StuckyPhoneView} view
 * @param {number | null} rank
 * @param {number[]} build
 */
export function isPossible(view, rank, build) {
  const hasRoom = ENDS.every((end) => build[end] <= freePlaces(view, end).length);
  return hasRoom && total(build) <= spare(view, rank);
}

/**
 * One more at this end. With no card to spare, it is brought from the other end.
 * @param {StuckyPhoneView} view
 * @param {number | null} rank
 * @param {number[]} build
 * @param {number} end
 */
export function withOneAt(view, rank, build, end) {
  const added = build.map((count, each) => (each === end ? count + 1 : count));
  const options = build[1 - end] ? [added, withoutOneAt(added, 1 - end)] : [added];
  return options.find((option) => isPossible(view, rank, option));
}

/**
 * @param {number[]} build
 * @param {number} end
 */
export const withoutOneAt = (build, end) =>
  build.map((count, each) => (each === end ? count - 1 : count));

/**
 * One more at the player's own end, or if that is full at the rival's.
 * @param {StuckyPhoneView} view
 * @param {number | null} rank
 * @param {number[]} build
 */
export function withOneMore(view, rank, build) {
  return [view.side, 1 - view.side]
    .map((end) => withOneAt(view, rank, build, end))
    .find((option) => option && total(option) > total(build));
}

/**
 * The next place at each end that can take one more.
 * @param {StuckyPhoneView} view
 * @param {number | null} rank
 * @param {number[]} build
 */
export const placesOnOffer = (view, rank, build) =>
  ENDS.filter((end) => withOneAt(view, rank, build, end)).map(
    (end) => freePlaces(view, end)[build[end]],
  );
