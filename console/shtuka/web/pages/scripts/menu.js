// The menu behind the top row's button, and the offers that it shares with the waiting page.

import { awakeSwitch } from "./awake.js";
import { h } from "./dom.js";
import { emoji, glyph } from "./widgets.js";
import { words } from "./words.js";

/** @import { Face } from "./shell.js" */

/**
 * @param {Record<string, string>} attributes
 * @param {string} icon
 * @param {string} label
 */
const row = (attributes, icon, label) =>
  h("button.row", attributes, emoji(icon), h("span.label", {}, label));

export const menuButton = () =>
  h("button.round.menu", { "data-action": "menu", "aria-label": words.menu }, glyph("bars"));

export const offers = () => [awakeSwitch(), row({ "data-action": "print" }, "🖨", words.print)];

/** @param {Face | null} me */
export function menu(me) {
  const leave = me && row({ "data-tap": "leave", "data-action": "close" }, "🙅", words.notMe);
  return { title: words.menu, parts: [offers(), leave, h("small.credit", {}, words.credit)] };
}
