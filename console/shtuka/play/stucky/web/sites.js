// The face-up Stucky: whose site is whose, and what can be done on each.

import { playingCard, rankName } from "./cards.js";
import { h } from "./dom.js";
import { topShown } from "./flights.js";
import { colourOf, emoji, faceToken, glyph } from "./widgets.js";
import { words } from "./words.js";

/** @import { Seat, SiteState, StuckyPage } from "./views.js" */

// The size of bear.svg, and the places in it, with x = 0 down the spine and y = 0 at the torso.
const BEAR = { width: 268, height: 412 };
// biome-ignore format: a row for each part of the bear
const PLACES = [
  [-88, 0], [0, 0], [88, 0],
  [0, -82], [-88, -80], [88, -80], [-88, -158], [88, -158], [0, -165],
  [0, 82], [0, 160], [-88, 82], [88, 82], [-88, 160], [88, 160],
];

// Its card covers his face.
const FACE_SITE = 8;

// The unit is set on the root, where a redraw does not reset it.
const resizes = new ResizeObserver(([{ contentRect }]) => {
  const unit = Math.min(contentRect.width / BEAR.width, contentRect.height / BEAR.height);
  document.documentElement.style.setProperty("--bear-unit", `${unit}px`);
});
/** @type {Element | null} */
let measured = null;

function measureField() {
  const element = document.querySelector(".field");
  if (element === measured) return;
  resizes.disconnect();
  if (element) resizes.observe(element);
  measured = element;
}

/**
 * A tick for each player who has used the site, or else what the seated player can do with it.
 * @param {StuckyPage} table
 * @param {number} number
 * @param {number} near The player whose mark is at the top.
 * @param {SiteState} state
 */
function marks({ sites, hands }, number, near, state) {
  /** @param {number} player */
  const tick = (player) => sites[number].spent_by.includes(player) && glyph("yes");
  const { face } = hands[near];
  /** @type {Partial<Record<SiteState, HTMLElement>>} */
  const signs = { aimed: faceToken(face), planned: glyph("minus"), playable: glyph("star") };
  return [
    h("span.mark.own", colourOf(face), signs[state] ?? tick(near)),
    h("span.mark.rival", colourOf(hands[1 - near].face), tick(1 - near)),
  ];
}

/**
 * @param {StuckyPage} table
 * @param {number} number
 * @param {SiteState} state
 */
function spokenName({ sites, hands }, number, state) {
  const { top, name, owner } = sites[number];
  const { canPlay: playable, used, buildHere: offered, newSite: planned } = words;
  const use = { playable, used, offered, planned, aimed: "", "": "" }[state];
  const parts = [top && rankName(top.rank), name, owner !== null && hands[owner].face.name, use];
  return parts.filter(Boolean).join(", ");
}

/**
 * @param {StuckyPage} table
 * @param {number} number
 * @param {Seat | undefined} seat
 */
function site(table, number, seat) {
  const { name, owner } = table.sites[number];
  const top = topShown(table, number);
  const state = seat?.stateOf(number) ?? "";
  const [x, y] = PLACES[number];
  /** @param {number} player */
  const badge = (player) => owner !== 1 - player && emoji(table.hands[player].face.icon);
  const attributes = {
    role: !seat && "img",
    "aria-label": spokenName(table, number, state),
    "data-control": seat && `site:${number}`,
    "data-spot": `site:${number}`,
    "data-state": state,
    "data-fresh": seat?.isFresh(number),
    "--x": x,
    "--y": seat?.flipped ? -y : y,
  };
  const planned = state === "planned" && seat?.rank;
  return h(
    seat ? "button.site" : ".site",
    attributes,
    top && playingCard(top),
    planned && h("span.playing", {}, h("b", {}, rankName(planned))),
    state === "offered" && h("span.offer", {}, glyph("plus")),
    (top || state || number !== FACE_SITE) && h("span.part", {}, badge(0), name, badge(1)),
    marks(table, number, seat?.side ?? 0, state),
  );
}

/**
 * It fits itself to whatever room it is given. A page has one at a time.
 * @param {StuckyPage} table
 * @param {Seat} [seat] Without one it is an onlooker's, and has no buttons.
 */
export function field(table, seat) {
  const [head, foot] = table.hands.map((hand) => hand.face);
  queueMicrotask(measureField);
  return h(
    ".field",
    { "data-flipped": seat?.flipped },
    h(".zone.upper", colourOf(seat?.flipped ? foot : head)),
    h(".zone.common", {}),
    h(".zone.lower", colourOf(seat?.flipped ? head : foot)),
    h(
      ".bear",
      {},
      table.sites.map((_, number) => site(table, number, seat)),
    ),
  );
}
