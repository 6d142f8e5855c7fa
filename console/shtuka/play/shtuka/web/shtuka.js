// Draws Shtuka's views: the turn, the card, the board and the pawns.

import { showBoard } from "./board.js";
import { byId, fill, h, setPixels } from "./dom.js";
import { addGame, addSections } from "./page.js";
import { gameClock, scoreParts } from "./scores.js";
import { token } from "./token.js";
import { emoji, faceToken, glyph } from "./widgets.js";
import { words } from "./words.js";

/** @import { Card, ShtukaPhoneView, Turn } from "./views.js" */

const STRIKES = 3;
const LONG_DESCRIPTION = 70;

/**
 * @param {string} label
 * @param {number} count
 * @param {string} mark
 */
function strikes(label, count, mark) {
  const marks = Array.from({ length: STRIKES }, (_, index) =>
    glyph(index < count ? mark : "blank"),
  );
  const attributes = { role: "img", "aria-label": `${label}: ${count}` };
  return h(".strikes.well", attributes, h("small", {}, label), h("span", {}, marks));
}

/** @param {Turn} turn */
function turnParts({ explainer, team, method, mistakes, warnings }) {
  return [
    h(
      ".method.well",
      {},
      explainer && faceToken(explainer),
      team && faceToken(team),
      h("span.token", {}, emoji(method.icon)),
      h("span.name", {}, method.name),
    ),
    strikes(words.mistakes, mistakes, "no"),
    warnings !== null && strikes(words.warnings, warnings, "warning"),
  ];
}

/**
 * For a searcher, unless the message already says it.
 * @param {ShtukaPhoneView} view
 */
function rule({ turn, board, card, detail }) {
  const reminder = turn?.method.reminder;
  return board && !card && detail !== reminder && h("p.rule", {}, reminder);
}

/** @param {Card} card */
function cardParts({ description, cell, picture, note, note_icon }) {
  const address = `closeup.jpg?${new URLSearchParams({ token, n: picture ?? "" })}`;
  const closeup = picture && h("img.closeup", { src: address, alt: cell, draggable: "false" });
  const long = (description?.length ?? 0) > LONG_DESCRIPTION;
  return [
    (picture || cell) &&
      h(
        ".whereabouts",
        { "data-pictured": Boolean(picture) },
        closeup,
        cell && h(".cell", {}, cell),
      ),
    description && h("p.description", { "data-long": long }, description),
    note && h("p.note", {}, note_icon && emoji(note_icon), note),
  ];
}

/** Gives a close-up the size of its place, which older phones' styles cannot refer to. */
const measurer = new ResizeObserver(([{ contentRect }]) =>
  setPixels(byId("card"), { width: contentRect.width, height: contentRect.height }),
);

/** @param {string} id */
const section = (id) => h("section", { id });

addSections("top", section("turn"));
addSections("middle", h("div", { id: "stage" }, section("card"), section("board")));
addSections("bottom", section("pawns"));
addGame("shtuka", {
  /** @param {ShtukaPhoneView} view */
  layout({ board, card, turn }) {
    if (board) return "board";
    if (card) return "card";
    return turn && "message";
  },
  /** @param {ShtukaPhoneView | null} view */
  draw(view) {
    fill(byId("turn"), view?.turn && [gameClock(view.turn), turnParts(view.turn), rule(view)]);
    fill(byId("card"), view?.card && cardParts(view.card));
    measurer.disconnect();
    for (const place of byId("card").querySelectorAll("[data-pictured]")) measurer.observe(place);
    fill(byId("pawns"), view?.turn && scoreParts(view.turn, view.standings));
    const card = view?.card;
    byId("stage").toggleAttribute(
      "data-picture-only",
      Boolean(card?.picture && !card.description && !card.note),
    );
    showBoard(view?.board ?? null, view?.coming);
  },
});
