// Draws Shtuka on the TV: the board, the drawings or the answer, and beside them the turn.

import { closeupTile } from "./closeup.js";
import { fill, h } from "./dom.js";
import { gameClock, strikeParts } from "./scores.js";
import { gallery, inUse, paintTiles, tile } from "./sketch-tiles.js";
import { token } from "./token.js";
import { addTvGame } from "./tv-page.js";
import { standings } from "./tv-parts.js";
import { emoji, faceToken } from "./widgets.js";

/** @import { Board, ShtukaPhoneView, Turn } from "../views.js" */

const board = h(".tv-board", { hidden: true });
const beside = gallery("div.beside");
const status = h(".tv-status");
const tiles = gallery("div");
const caption = h("p.caption");
const exhibit = h(".tv-exhibit", { hidden: true }, tiles, caption);

/** @param {Board} board */
function boardParts({ key, title, grid, cell_shape, veiled }) {
  const columns = Array.from(grid.columns);
  const rows = Array.from({ length: grid.rows }, (_, row) => row + 1);
  /** @param {(string | number)[]} names */
  const marks = (names) => names.map((name) => h("span", {}, name));
  const src = `board.jpg?${new URLSearchParams({ key, token })}`;
  return h(
    ".sheet-of-cells",
    {
      "--shape": (columns.length * cell_shape) / grid.rows,
      "--most": Math.max(columns.length, grid.rows * 1.5),
    },
    h(".marks.across", {}, marks(columns)),
    h(".marks.down", {}, marks(rows)),
    h(
      ".cells",
      { "data-veiled": veiled, "--cells": `${200 / columns.length}% ${200 / grid.rows}%` },
      h("img", { src, alt: title }),
    ),
  );
}

/** @param {Turn} turn */
function roles({ explainer, method }) {
  return [
    explainer && h("p", {}, faceToken(explainer), h("span", {}, explainer.name)),
    h("p.how", {}, h("span.token", {}, emoji(method.icon)), h("span", {}, method.name)),
  ];
}

/** @param {ShtukaPhoneView} view */
function statusParts({ turn, board, card, room }) {
  if (!turn) return null;
  if (card?.cell) return [gameClock(turn), turn.clock === null && standings(room?.scores ?? [])];
  const reading = board && card?.description && [card.description, ...card.translations];
  const hasRoom = board && !reading && !beside.childElementCount && room?.backdrop === "go";
  return [
    gameClock(turn),
    reading &&
      h(
        ".open-card",
        {},
        closeupTile(card),
        reading.map((text) => h("p", {}, text)),
      ),
    h(
      ".tv-turn",
      {},
      !reading && roles(turn),
      hasRoom && h("p.rule-text", {}, turn.method.reminder),
      h("p.tv-strikes", {}, strikeParts(turn)),
    ),
  ];
}

/** @param {ShtukaPhoneView | null} view */
function draw(view) {
  // It stays in the page while hidden, so that no race waits for the picture.
  const listed = view?.board ?? view?.coming;
  if (listed) fill(board, boardParts(listed));
  board.hidden = !view?.board;

  const card = view?.card ?? null;
  const drawn = inUse(view?.sheets ?? []).map((sheet) => tile(sheet, Boolean(card)));
  const texts = card?.description ? [card.description, ...card.translations] : [];
  fill(beside, view?.board && drawn);
  fill(tiles, !view?.board && [closeupTile(card), drawn]);
  fill(caption, texts.join("\n"));
  fill(status, view && statusParts(view));
  tiles.hidden = !tiles.childElementCount;
  exhibit.hidden = Boolean(view?.board) || (tiles.hidden && !texts.length);
  paintTiles();
  return !(board.hidden && exhibit.hidden);
}

addTvGame("shtuka", { stage: [board, exhibit], side: [status, beside], draw });
