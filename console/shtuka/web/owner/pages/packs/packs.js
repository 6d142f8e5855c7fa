// The list of packs, and one pack: playing, editing, passing on and removing it.

import { h } from "./dom.js";
import { draftList } from "./draft-list.js";
import { addressOf, get, post } from "./owner-api.js";
import { addSection, back, go, hrefOf, redraw } from "./owner-screens.js";
import { button, confirm, downloadRow, note, onTap, withProgress } from "./owner-widgets.js";
import {
  addFromAFriend,
  boardTitle,
  choosingFiles,
  playBoard,
  t,
  thumbnail,
} from "./pack-actions.js";
import { drawSheet, forgetSheet } from "./pack-sheet.js";
import { emoji, glyph } from "./widgets.js";

/** @import { Screen } from "./owner-screens.js" */
/** @import { ListedBoard, ListedPack } from "./pack-types.js" */

/** @type {(title: string, detail: string) => HTMLElement} */
const label = (title, detail) => h("span.label", {}, h("span", {}, title), h("small", {}, detail));
/** @param {ListedBoard | undefined} board */
const pictureOf = (board) =>
  thumbnail(board?.picture ? addressOf("packs/picture", { key: board.key }) : null);
/** @param {ListedBoard[]} boards */
const taskCount = (boards) =>
  t("taskCount", { count: boards.reduce((sum, board) => sum + board.tasks, 0) });

/** @param {string} name */
async function removed(name) {
  const question = { title: t("removePack"), text: t("removeDetail", { name }), verb: t("remove") };
  if (!(await confirm({ ...question, tone: "no" }))) return false;
  await withProgress(t("wait"), (options) => post("packs/remove", { name }, options));
  return true;
}

/** @param {ListedPack} pack */
function packRow({ name, boards }) {
  if (!boards.length) {
    const key = h(
      "button.round",
      { type: "button", "aria-label": `${t("remove")}: ${name}` },
      glyph("no"),
    );
    const row = h(".row", {}, h("span.thumbnail", {}, glyph("warning")), label(name, t("damaged")));
    return h(
      ".listed",
      {},
      row,
      onTap(key, async () => (await removed(name)) && redraw()),
    );
  }
  return h(
    "a.row",
    { href: hrefOf("packs", "pack", name) },
    pictureOf(boards.find((board) => board.picture)),
    label(name, `${t("boardCount", { count: boards.length })} · ${taskCount(boards)}`),
    glyph("right"),
  );
}

/** @param {Screen} screen */
async function drawList(screen) {
  const { signal } = screen;
  forgetSheet();
  /** @type {[ListedPack[], Awaited<ReturnType<typeof draftList>>]} */
  const [packs, drafts] = await Promise.all([get("packs/list", {}, { signal }), draftList(signal)]);
  /** @type {(icon: string, word: string) => HTMLElement[]} */
  const way = (icon, word) => [emoji(icon), h("span", {}, t(word))];
  screen.show(
    h(
      "nav.ways",
      {},
      h("a.slab", { href: hrefOf("photo") }, way("📷", "fromPhoto")),
      h("a.slab", { href: hrefOf("packs", "sheet") }, way("📊", "fromSheet")),
      choosingFiles(
        h("button.slab", { type: "button" }, way("🎁", "fromFriend")),
        {},
        addFromAFriend,
      ),
    ),
    packs.length ? h(".columns.packs", {}, packs.map(packRow)) : note(t("none")),
    drafts,
  );
}

/**
 * @param {Screen} screen
 * @param {string} name
 */
async function drawPack(screen, name) {
  screen.title(name);
  /** @type {ListedPack} */
  const { boards } = await get("packs/pack", { name }, { signal: screen.signal });
  const rows = boards.map((board) =>
    h(
      ".listed.board-row",
      {},
      h(".row", {}, pictureOf(board), label(boardTitle(board.name), taskCount([board]))),
      button(t("play"), () => playBoard(board.key), { tone: "yes" }),
      board.remark && h("p.hint", {}, board.remark),
    ),
  );
  async function edit() {
    go("photo", await withProgress(t("wait"), (options) => post("packs/edit", { name }, options)));
  }
  screen.show(
    h(".columns", {}, rows),
    button(t("edit"), edit, { icon: "✏" }),
    downloadRow({ icon: "🎁", label: t("give"), detail: t("giveDetail") }, "packs/file", () => ({
      name,
    })),
    button(t("removePack"), async () => (await removed(name)) && back(), { tone: "quiet" }),
  );
}

addSection("packs", (screen, part, name) => {
  if (part === "sheet") return drawSheet(screen);
  return part === "pack" ? drawPack(screen, name) : drawList(screen);
});
