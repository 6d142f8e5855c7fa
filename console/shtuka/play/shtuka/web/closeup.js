// The picture of the card's cell.

import { h } from "./dom.js";
import { token } from "./token.js";

/** @import { Card } from "./views.js" */

/** @param {Card} card */
export function closeup({ picture, cell }) {
  const src = `closeup.jpg?${new URLSearchParams({ token, n: picture ?? "" })}`;
  return picture && h("img.closeup", { src, alt: cell, draggable: "false" });
}

/**
 * To stand among the drawings of it.
 * @param {Card | null} card
 */
export function closeupTile(card) {
  return card?.picture && h(".tile.original", {}, closeup(card), h("b", {}, card.cell));
}
