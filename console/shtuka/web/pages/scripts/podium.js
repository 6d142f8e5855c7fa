// The end of a game: the steps, the standings, the awards and the evening's wins.

import { h } from "./dom.js";
import { emoji, faceToken, signed } from "./widgets.js";
import { words } from "./words.js";

/** @import { Award, Pawn, PodiumPage, PodiumPlace } from "./podium-types.js" */
/** @import { Face } from "./shell.js" */

const STEPS_FROM_THE_LEFT = [2, 1, 3];

/**
 * @param {Face} a
 * @param {Face} b
 */
const isSame = (a, b) => a.icon === b.icon && a.name === b.name;

/**
 * @param {Face} face
 * @param {Face[]} gone
 */
function person(face, gone = []) {
  const hasLeft = gone.some((each) => isSame(each, face));
  return h(
    "span.person",
    {},
    faceToken(face),
    h("span.name", {}, face.name),
    hasLeft && emoji("👋"),
  );
}

/** @param {PodiumPlace[]} places */
function steps(places) {
  const step = (/** @type {number} */ rank) => {
    const faces = places.filter((place) => place.rank === rank).map((place) => place.face);
    const figures = h(".figures", { "data-many": faces.length > 2 }, faces.map(faceToken));
    const crown = rank === 1 && emoji("👑");
    return faces.length > 0 && h(".step", { "data-rank": rank }, crown, figures, h("b", {}, rank));
  };
  // The standings say it all again.
  return h(".steps", { "aria-hidden": "true" }, STEPS_FROM_THE_LEFT.map(step));
}

/**
 * @param {PodiumPlace} place
 * @param {Face[]} gone
 * @param {Face | null} me
 */
function standing({ face, members, score, rank }, gone, me) {
  const isMine = me && [face, ...members].some((each) => isSame(each, me));
  return h(
    "li",
    { "data-rank": rank, "data-mine": isMine },
    h("b.position", {}, rank),
    person(face, gone),
    h("b.points", {}, signed(score)),
    members.length > 0 &&
      h(
        ".members",
        {},
        members.map((member) => person(member, gone)),
      ),
  );
}

/** @param {Award} award */
function prize({ icon, title, face, value, record, shared_with }) {
  return h(
    "li",
    {},
    emoji(icon),
    h(
      "div",
      {},
      h("p.title", {}, title),
      h(
        ".winners",
        {},
        [face, ...shared_with].map((each) => person(each)),
      ),
      h("p.value", {}, value, record && h("b.record", {}, words.record)),
    ),
  );
}

/** @param {Pawn[]} pawns */
function wins(pawns) {
  const chips = pawns.map(({ face, score }) => h("span.person", {}, faceToken(face), score));
  return h(".wins", {}, h("p.title", {}, words.winsTonight), chips);
}

/**
 * All but the headline and the detail. It is sized in em, and `me` has their place marked.
 * @param {PodiumPage} page
 * @param {Face | null} me
 */
export function podium({ places, awards, tally, gone }, me = null) {
  return h(
    ".podium",
    {},
    places.length > 1 && steps(places),
    h(
      "ol.standings",
      {},
      places.map((place) => standing(place, gone, me)),
    ),
    awards.length > 0 && h("ul.awards", {}, awards.map(prize)),
    tally.length > 0 && wins(tally),
  );
}
