// A spreadsheet: its mistakes and remarks row by row, its encoding and its pictures.

import { h } from "./dom.js";
import { PICTURES, sendPicture } from "./draft-settings.js";
import { Cancelled, upload } from "./owner-api.js";
import { goInstead, redraw } from "./owner-screens.js";
import {
  button,
  confirm,
  downloadRow,
  messageOf,
  note,
  showError,
  withProgress,
} from "./owner-widgets.js";
import { addFromAFriend, boardTitle, fileButton, t } from "./pack-actions.js";
import { glyph } from "./widgets.js";

/** @import { Draft } from "./draft-types.js" */
/** @import { Screen } from "./owner-screens.js" */
/** @import { ReadBoard, Report, Said } from "./pack-types.js" */

/**
 * It stays on this device until the owner has seen its report and goes on.
 * @typedef {object} Chosen
 * @property {File} file
 * @property {string} encoding
 * @property {Report} report
 * @property {File[]} pictures Those that were chosen with it.
 * @property {Map<string, File>} given By board.
 */

/** @type {Chosen | null} */
let chosen = null;

/** @param {File} file */
const isPicture = (file) => file.type.startsWith("image/") || /\.hei[cf]$/i.test(file.name);
/** @param {File} file */
const stemOf = (file) => file.name.replace(/\.[^.]*$/, "");
/** @param {string} text */
const folded = (text) => text.normalize("NFC").trim().toLowerCase();

export function forgetSheet() {
  chosen = null;
}

/**
 * @param {File} file
 * @param {string} encoding
 * @param {File[]} pictures
 */
async function check(file, encoding, pictures) {
  /** @type {Report} */
  const report = await withProgress(t("reading"), (options) =>
    upload("packs/check", file, { encoding }, options),
  );
  const given = new Map();
  for (const { name } of report.boards) {
    const names = [name, boardTitle(name)].map(folded);
    const named = pictures.find((picture) => names.includes(folded(stemOf(picture))));
    const only = report.boards.length === 1 && pictures.length === 1 && pictures[0];
    const picture = named || only || chosen?.given.get(name);
    if (picture) given.set(name, picture);
  }
  chosen = { file, encoding, report, pictures, given };
  redraw();
}

/**
 * @param {string} label
 * @param {Parameters<typeof button>[2]} look
 */
function sheetButton(label, look) {
  return fileButton(label, look, { multiple: true }, async (files) => {
    const sheets = files.filter((file) => !isPicture(file));
    if (sheets.length !== 1) return confirm({ title: t("oneSheet"), text: t("oneSheetDetail") });
    if (/\.shtuka-/i.test(sheets[0].name)) return addFromAFriend(sheets);
    const pictures = files.filter(isPicture);
    return check(sheets[0], "", pictures.length ? pictures : (chosen?.pictures ?? []));
  });
}

/** @param {Chosen} sheet */
async function begin({ file, encoding, given }) {
  /** @type {Draft} */
  const draft = await withProgress(t("reading"), (options) =>
    upload("packs/sheet", file, { encoding, name: stemOf(file) }, options),
  );
  for (const board of draft.boards) {
    const picture = given.get(board.name);
    try {
      if (picture) await sendPicture(picture, { draft: draft.id, board: board.id });
    } catch (error) {
      if (error instanceof Cancelled) break;
      await confirm({ title: picture?.name ?? "", text: messageOf(error) });
    }
  }
  const first = draft.boards.find((board) => given.has(board.name));
  forgetSheet();
  goInstead("photo", draft.id, ...(first ? [first.id, "each"] : []));
}

/** @param {Screen} screen */
export function drawSheet(screen) {
  screen.title(t("fromSheet"));
  if (!chosen) return drawGuide(screen);
  const sheet = chosen;
  const { faults, remarks, boards, left_out } = sheet.report;
  const count = boards.reduce((sum, board) => sum + board.tasks, 0);
  const unused = sheet.pictures.filter((picture) => ![...sheet.given.values()].includes(picture));
  const wrong = left_out > 0 ? `${t("wrongRows", { count: left_out })} ` : "";
  const verdict = boards.length ? wrong + t("readWell", { count }) : t("mend");
  const onward = left_out ? t("leaveOut", { count: left_out }) : t("continue");
  return screen.show(
    note([h("bdi", {}, sheet.file.name), "\n", verdict], faults.length ? "bad" : "good"),
    saidList(t("mistakes"), faults, "bad"),
    saidList(t("remarks"), remarks, "plain"),
    encodingField(sheet),
    h(
      ".columns",
      { hidden: !boards.length },
      boards.map((board) => boardPanel(sheet, board)),
    ),
    boards.length > 0 &&
      unused.length > 0 &&
      note(t("unused", { names: unused.map((file) => file.name).join(", ") })),
    h(
      ".buttons.lasting",
      {},
      sheetButton(
        t(faults.length ? "chooseAgain" : "otherFile"),
        boards.length ? { tone: "quiet" } : {},
      ),
      boards.length > 0 && button(onward, () => begin(sheet), { tone: "yes" }),
    ),
  );
}

/** @param {Screen} screen */
function drawGuide(screen) {
  const [heads, ...rows] = t("example")
    .split("\n")
    .map((line) => line.split(";"));
  screen.show(
    h("p", {}, t("sheetGuide")),
    h(
      "table.example",
      {},
      h(
        "tr",
        {},
        heads.map((text) => h("th", {}, text)),
      ),
      rows.map((row) =>
        h(
          "tr",
          {},
          row.map((text) => h("td", {}, text)),
        ),
      ),
    ),
    sheetButton(t("chooseSheet"), { icon: "📊" }),
    h("p.hint", {}, t("sheetKinds")),
    downloadRow(
      { icon: "📄", label: t("template"), detail: t("templateDetail") },
      "packs/template",
    ),
  );
}

/**
 * @param {string} title
 * @param {Said[]} lines
 * @param {string} tone
 */
function saidList(title, lines, tone) {
  const items = lines.map(({ place, text }) =>
    h("li", {}, place && h("b", {}, place), h("p", {}, text)),
  );
  return (
    lines.length > 0 &&
    h("section.said", { "data-tone": tone }, h("h2", {}, title), h("ul", {}, items))
  );
}

/** @param {Chosen} sheet */
function encodingField({ file, encoding, report, pictures }) {
  const choices = Object.entries(report.encodings).map(([name, label]) => {
    const option = h("option", { selected: name === encoding }, label);
    option.setAttribute("value", name);
    return option;
  });
  const field = /** @type {HTMLSelectElement} */ (h("select.field", {}, choices));
  field.addEventListener("change", () =>
    check(file, field.value, pictures).catch((error) => {
      field.value = encoding;
      showError(error);
    }),
  );
  return choices.length > 0 && h("label.labelled", {}, t("wrongLetters"), field);
}

/**
 * @param {Chosen} sheet
 * @param {ReadBoard} board
 */
function boardPanel({ given }, { name, tasks, remark, samples }) {
  const state = h("p.hint.given");
  function showPicture() {
    const picture = given.get(name);
    state.replaceChildren(...(picture ? [glyph("yes"), picture.name] : [t("noPictureYet")]));
  }
  showPicture();
  return h(
    "section.panel.read-board",
    {},
    h(
      "header",
      {},
      h("h3", {}, boardTitle(name)),
      h("small", {}, t("taskCount", { count: tasks })),
    ),
    h(
      "div",
      {},
      samples.map(([cell, words]) => h(".task", {}, h("b", {}, cell), h("span", {}, words))),
    ),
    remark && h("p.hint", {}, remark),
    fileButton(t("choosePicture"), { tone: "quiet" }, PICTURES, async ([picture]) => {
      given.set(name, picture);
      showPicture();
    }),
    state,
  );
}
