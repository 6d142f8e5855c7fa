// Draws Shtuka's views: the turn, the card, the board and the pawns.

import { showBoard } from "./board.js";
import { closeup } from "./closeup.js";
import { byId, fill, h, setPixels } from "./dom.js";
import { drawings, showDrawings } from "./drawing.js";
import { addGame, addSections } from "./page.js";
import { gameClock, scoreParts, strikeParts } from "./scores.js";
import { inUse } from "./sketch-tiles.js";
import { emoji, faceToken } from "./widgets.js";

/** @import { Card, ShtukaPhoneView, Turn } from "./views.js" */

const LONG_DESCRIPTION = 70;

/** @param {Turn} turn */
function turnParts(turn) {
  const { explainer, team, method } = turn;
  return [
    h(
      ".method.well",
      {},
      explainer && faceToken(explainer),
      team && faceToken(team),
      h("span.token", {}, emoji(method.icon)),
      h("span.name", {}, method.name),
    ),
    strikeParts(turn),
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
function cardParts(card) {
  const { description, cell, picture, note, note_icon } = card;
  const long = (description?.length ?? 0) > LONG_DESCRIPTION;
  return [
    (picture || cell) &&
      h(
        ".whereabouts",
        { "data-pictured": Boolean(picture) },
        closeup(card),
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
addSections("middle", h("div", { id: "stage" }, section("card"), drawings, section("board")));
addSections("bottom", section("pawns"));
addGame("shtuka", {
  /** @param {ShtukaPhoneView} view */
  layout({ board, card, turn, sheets, buzzer }) {
    if (board) return "board";
    // A first stroke must not move the buzzer from under a waiting thumb.
    if (card || (buzzer ? sheets : inUse(sheets)).length) return "card";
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
    showDrawings(view);
    showBoard(view?.board ?? null, view?.coming);
  },
});
