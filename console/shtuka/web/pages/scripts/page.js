// Draws the parts that every view has, and has the view's game draw the rest.

import { byId, fill, h } from "./dom.js";
import { showName } from "./naming.js";
import { closePrinting } from "./printing.js";
import { choiceRow, dial, emoji, faceToken, phoneButton } from "./widgets.js";
import { words } from "./words.js";

/** @import { Child, Game, Outage, PhoneView } from "./shell.js" */

const SECTIONS = ["top", "message", "buttons", "choice", "footer"];

/** @type {Map<string, Game<PhoneView>>} */
const games = new Map();

/**
 * Has `game` draw the views whose `drawn_by` is `name`.
 * @param {string} name
 * @param {Game<PhoneView>} game
 */
export function addGame(name, game) {
  games.set(name, game);
}

/** @type {((view: PhoneView | null, drawnBy: string) => void)[]} */
const extras = [];

/**
 * Has `draw` called for every view, after its game's, and with null in an outage.
 * @param {(typeof extras)[number]} draw
 */
export function addPart(draw) {
  extras.push(draw);
}

/**
 * Adds a game's sections above the headline, above the buttons, or below them.
 * @param {"top" | "middle" | "bottom"} place
 * @param {...HTMLElement} sections
 */
export function addSections(place, ...sections) {
  byId({ top: "message", middle: "naming", bottom: "footer" }[place]).before(...sections);
}

/**
 * @param {string} layout
 * @param {Record<string, Child>} parts
 * @param {string | null} name
 */
function arrange(layout, parts, name) {
  document.title = words.title ?? document.title;
  // The list of PDFs must not cover a race that has just opened.
  if (layout !== "message" && layout !== document.body.dataset.layout) closePrinting();
  document.body.dataset.layout = layout;
  for (const id of SECTIONS) fill(byId(id), parts[id]);
  showName(name);
}

/**
 * The others are emptied first, so that the view's game can measure the page.
 * @param {string} drawnBy
 * @param {PhoneView | null} view
 */
function drawGames(drawnBy, view) {
  const current = games.get(drawnBy);
  for (const game of games.values()) if (game !== current) game.draw(null);
  current?.draw(view);
  for (const draw of extras) draw(view, drawnBy);
}

/**
 * @param {string} headline
 * @param {string} detail
 */
function wording(headline, detail) {
  return h(".wording", {}, h("h1", {}, headline), detail && h("p", {}, detail));
}

/**
 * @param {PhoneView} view
 * @param {string} layout
 */
function topParts({ me, countdown }, layout) {
  return [
    me
      ? h(".me.well", {}, faceToken(me), h("span.name", {}, me.name))
      : h(".brand", {}, words.title),
    countdown && layout !== "message" && dial(countdown),
  ];
}

/** @param {PhoneView} view */
function heroParts({ icon, countdown }) {
  const picture = countdown ? dial(countdown) : icon && h(".medallion", {}, emoji(icon));
  return picture && h(".hero", {}, picture);
}

/**
 * @param {PhoneView} view
 * @param {string} drawnBy
 */
export function showView(view, drawnBy) {
  const game = games.get(drawnBy);
  const inPlay = game?.layout(view);
  const layout = inPlay ?? "message";
  const parts = {
    top: topParts(view, layout),
    message: [layout === "message" && heroParts(view), wording(view.headline, view.detail)],
    choice: view.choice && choiceRow(view.choice),
    buttons: view.buttons.map(phoneButton),
    footer: [
      !inPlay && h("button.well", { "data-action": "print" }, emoji("🖨"), words.print),
      h("small", {}, words.credit),
    ],
  };
  arrange(layout, parts, view.name);
  drawGames(drawnBy, view);
}

/**
 * With no pictures, since there may be no server to fetch them from.
 * @param {Outage} outage
 */
export function showOutage(outage) {
  const waiting = outage === "connecting";
  const sign = waiting ? h(".dots", {}, h("i"), h("i"), h("i")) : h(".medallion", {}, "!");
  const label = outage === "elsewhere" ? words.playHere : words.retry;
  const parts = {
    top: h(".brand", {}, words.title),
    message: [h(".hero", {}, sign), wording(words[outage], words[`${outage}Detail`])],
    buttons: !waiting && h("button.slab", { "data-action": "connect" }, label),
  };
  arrange("message", parts, null);
  drawGames("", null);
}
