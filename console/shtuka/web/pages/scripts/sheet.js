// The panel that covers the page, for the menu and the list of PDFs.

import { byId, fill, h } from "./dom.js";
import { guardAfresh, guardButtons } from "./tap-guard.js";
import { glyph } from "./widgets.js";
import { words } from "./words.js";

/** @import { Child } from "./shell.js" */

/** @typedef {() => { title: string, parts: Child }} Content */

const sheet = byId("sheet");
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** @type {Content | null} */
let content = null;

export function drawSheet() {
  if (!content) return;
  const { title, parts } = content();
  const close = h(
    "button.round",
    { "data-action": "close", "aria-label": words.close },
    glyph("no"),
  );
  fill(
    sheet,
    h(
      ".panel",
      { role: "dialog", "aria-modal": "true", "aria-label": title, tabindex: "-1" },
      h("header", {}, h("h2", {}, title), close),
      h(".content", {}, parts),
    ),
  );
  guardButtons();
}

/** @param {Content} shown */
export function openSheet(shown) {
  content = shown;
  fill(sheet);
  drawSheet();
  sheet.hidden = false;
  main.setAttribute("aria-hidden", "true");
  /** @type {HTMLElement} */ (sheet.firstElementChild).focus();
}

export function closeSheet() {
  if (!content) return;
  content = null;
  fill(sheet);
  sheet.hidden = true;
  main.removeAttribute("aria-hidden");
  guardAfresh();
}

sheet.addEventListener("click", ({ target }) => target === sheet && closeSheet());
document.addEventListener("keydown", ({ key }) => key === "Escape" && closeSheet());
