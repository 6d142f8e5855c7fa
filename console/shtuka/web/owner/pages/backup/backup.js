// Downloading a backup, and choosing one to restore: a file, or what an earlier restore replaced.

import { drawRestore, whileNotInPlay } from "./backup-restore.js";
import { h } from "./dom.js";
import { get, post, upload } from "./owner-api.js";
import { addSection, go, hrefOf, redraw } from "./owner-screens.js";
import {
  announce,
  button,
  confirm,
  downloadRow,
  showError,
  withProgress,
} from "./owner-widgets.js";
import { wordsOf } from "./owner-words.js";
import { emoji, glyph } from "./widgets.js";

/** @import { Options } from "./owner-api.js" */

/**
 * @typedef {{ number: number, when: string, holds: string }} Earlier
 * @typedef {{ key: string, holds: string }} Waiting
 * @typedef {{ holds: string, earlier: Earlier[], waiting: Waiting | null }} Overview
 */

const t = wordsOf("backup");

/** @param {(options: Options) => Promise<string>} check It gives the checked backup's key. */
const review = async (check) => go("backup", await withProgress(t("checking"), check));

function filePicker() {
  // With an `accept`, an iPhone greys out a file whose ending it does not know.
  const input = /** @type {HTMLInputElement} */ (h("input", { type: "file", hidden: true }));
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (file) await review((o) => upload("backup/upload", file, {}, o)).catch(showError);
    input.value = "";
  });
  return input;
}

/** @param {Waiting} waiting */
function waitingRow({ key, holds }) {
  const text = h("span.label", {}, h("span", {}, t("waiting")), h("small", {}, holds));
  return h("a.row", { href: hrefOf("backup", key) }, emoji("⏳"), text, glyph("right"));
}

/** @param {Earlier} earlier */
function earlierPanel({ number, when, holds }) {
  async function remove() {
    const question = { title: t("deleteTitle"), text: t("deleteText", { holds }) };
    if (!(await confirm({ ...question, verb: t("delete"), tone: "no" }))) return;
    await post("backup/delete", { number });
    announce(t("deleted", { when }));
    redraw();
  }
  const bringBack = () => review((o) => post("backup/earlier", { number }, o));
  const restore = button(t("bringBack"), bringBack);
  const panel = h(
    "article.panel",
    {},
    h(
      "span.label.backup-earlier",
      {},
      h("b", {}, t("replacedAt", { when })),
      h("small", {}, holds),
    ),
    h(".buttons", {}, button(t("delete"), remove, { tone: "quiet" }), restore),
  );
  return { panel, restore };
}

addSection("backup", async (screen, key) => {
  if (key) return drawRestore(screen, key);
  /** @type {Overview} */
  const { holds, earlier, waiting } = await get("backup/overview", {}, { signal: screen.signal });
  const picker = filePicker();
  const choose = button(t("choose"), () => picker.click(), { icon: "📂" });
  const panels = earlier.map(earlierPanel);
  const look = { icon: "💾", label: t("download"), detail: holds, making: t("making") };
  return screen.show(
    h(
      "section.stack",
      {},
      h("h2", {}, t("keep")),
      downloadRow(look, "backup/download"),
      h("p.hint", {}, t("aboutFile")),
    ),
    h(
      "section.stack",
      {},
      h("h2", {}, t("restoreTitle")),
      whileNotInPlay(screen, [choose, ...panels.map(({ restore }) => restore)]),
      waiting && waitingRow(waiting),
      choose,
      picker,
      h("p.hint", {}, t("aboutRestore")),
    ),
    panels.length > 0 &&
      h(
        "section.stack",
        {},
        h("h2", {}, t("earlier")),
        h("p.hint", {}, t("aboutEarlier")),
        h(".columns", {}, ...panels.map(({ panel }) => panel)),
      ),
  );
});
