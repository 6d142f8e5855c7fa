// Cropping and turning a board's picture, and setting its grid.

import { fill, h } from "./dom.js";
import { Cropper } from "./draft-cropper.js";
import { fittingGrid, framedSize, sortedTasks, UNCROPPED } from "./draft-geometry.js";
import { keyButton, onKeys, trouble } from "./draft-parts.js";
import { t } from "./draft-words.js";
import { back } from "./owner-screens.js";
import { button, openDialog, options } from "./owner-widgets.js";
import { boardTitle } from "./pack-actions.js";
import { glyph } from "./widgets.js";

/** @import { Session } from "./draft-session.js" */
/** @import { DraftBoard, Frame, Layout } from "./draft-types.js" */
/** @import { Screen } from "./owner-screens.js" */

const LETTERS_SHOWN = 10;

/**
 * The finest grid that the limits and the picture's pixels allow.
 * @param {Session} session
 * @param {DraftBoard} board
 * @param {Frame} frame
 */
function finest({ rules }, { picture, layout }, frame) {
  if (!picture) return { columns: layout.letters.length, rows: rules.rows };
  const [columns, rows] = framedSize(picture, frame).map((pixels) =>
    Math.max(1, Math.floor(pixels / rules.cell_pixels)),
  );
  return {
    columns: Math.min(columns, rules.columns, layout.letters.length),
    rows: Math.min(rows, rules.rows),
  };
}

/**
 * @param {Session} session
 * @param {DraftBoard} board
 * @param {Frame} frame
 */
function fitting(session, board, frame) {
  const size = board.picture ? framedSize(board.picture, frame) : [1, 1];
  return fittingGrid(size, finest(session, board, frame));
}

/**
 * A new board comes from the console undivided.
 * @param {Session} session
 * @param {DraftBoard} board
 */
export function divideIfNew(session, board) {
  const { layout, tasks } = board;
  if (tasks.length || layout.columns * layout.rows > 1) return;
  const grid = fitting(session, board, layout.frame);
  session.change({ kind: "layout", board: board.id, layout: { ...layout, ...grid } });
}

/**
 * The draft changes only at Done, so Cancel and Back leave it as it was.
 * @param {Screen} screen
 * @param {Session} session
 * @param {string} id The board's.
 * @param {() => void} onDone
 */
export function drawGridScreen(screen, session, id, onDone) {
  /** @type {Layout | null} */
  let tried = null;
  const board = () => ({ ...session.board(id), layout: tried ?? session.board(id).layout });
  /** @param {Partial<Layout>} changes */
  function change(changes) {
    tried = { ...board().layout, ...changes };
    draw();
  }
  function keep() {
    if (tried) session.change({ kind: "layout", board: board().id, layout: tried });
    onDone();
  }

  const { layout, tasks } = board();
  const usual = fitting(session, board(), layout.frame);
  // Until somebody sets the grid or types a task, it follows the frame's shape.
  let follows = !tasks.length && usual.columns === layout.columns && usual.rows === layout.rows;
  /** @param {Frame} frame */
  const reframe = (frame, grid = {}) =>
    change({ frame, ...(follows ? fitting(session, board(), frame) : grid) });

  const cropper = new Cropper(reframe);
  const status = h(".advice");
  const steppers = h(".steppers");
  const tools = h(".tools");
  const answers = h(
    ".buttons",
    {},
    button(t("cancel"), back, { tone: "quiet" }),
    button(t("done"), keep, { tone: "yes" }),
  );
  const root = h(
    ".gridding",
    {},
    cropper.element,
    h(".controls", {}, status, steppers, tools, answers),
  );

  /** @type {(side: "columns" | "rows") => (by: string) => void} */
  const step = (side) => (by) => {
    follows = false;
    change({ [side]: board().layout[side] + Number(by) });
  };
  onKeys(root, {
    columns: step("columns"),
    rows: step("rows"),
    turn() {
      const { frame, pinned, columns, rows } = board().layout;
      const next = { ...frame, turns: (frame.turns + 1) % 4 };
      const most = finest(session, board(), next);
      const swapped = { columns: Math.min(rows, most.columns), rows: Math.min(columns, most.rows) };
      reframe(next, pinned ? swapped : {});
    },
    whole: () => reframe({ ...UNCROPPED, turns: board().layout.frame.turns }),
    more: () => askAboutLetters(session, board(), change),
  });

  screen.whole();
  const title = t(board().picture ? "cropAndGrid" : "grid");
  screen.title(session.draft.boards.length > 1 ? `${boardTitle(board().name)} · ${title}` : title);
  screen.show(root);
  session.listen(draw, screen.signal);

  function draw() {
    const { layout, picture } = board();
    const most = finest(session, board(), layout.frame);
    cropper.show(session.draft.id, board());
    fill(status, trouble(session) ?? advice(session, board()));
    fill(steppers, stepper("columns", layout, most), stepper("rows", layout, most));
    fill(
      tools,
      picture && keyButton(".tool", "turn", {}, t("turn")),
      picture && keyButton(".tool", "whole", {}, t("uncrop")),
      keyButton(".tool", "more", {}, t("more")),
    );
  }
}

/**
 * @param {Session} session
 * @param {DraftBoard} board
 */
function advice({ rules }, board) {
  const { outside } = sortedTasks(board);
  const cells = board.layout.columns * board.layout.rows;
  if (outside.length) {
    return h("p.trouble", {}, glyph("warning"), t("outsideCount", { count: outside.length }));
  }
  if (board.tasks.length) return h("p.hint", {}, t(board.picture ? "checkDots" : "dots"));
  if (cells >= rules.full_game) return h("p.hint", {}, t("dragCorners"));
  return h("p.trouble", {}, glyph("warning"), t("fewCells", { count: rules.full_game }));
}

/**
 * @param {"columns" | "rows"} side
 * @param {Layout} layout
 * @param {{ columns: number, rows: number }} most
 */
function stepper(side, layout, most) {
  const count = layout[side];
  const fewer = { "aria-label": t(`${side}Fewer`), disabled: count <= 1 };
  const more = { "aria-label": t(`${side}More`), disabled: count >= most[side] };
  return h(
    ".stepper",
    { role: "group", "aria-label": t(side) },
    keyButton(".round", `${side} -1`, fewer, glyph("minus")),
    h("output", {}, h("b", {}, count), h("small", {}, t(side))),
    keyButton(".round", `${side} 1`, more, glyph("plus")),
  );
}

/**
 * @param {Session} session
 * @param {DraftBoard} board
 * @param {(changes: Partial<Layout>) => void} change
 */
function askAboutLetters({ rules }, { layout, picture }, change) {
  const usual = rules.letterings.filter((letters) => letters.length >= layout.columns);
  const labels = [...usual, layout.letters].map((letters) => [
    letters,
    `${Array.from(letters.slice(0, LETTERS_SHOWN)).join(" ")} …`,
  ]);
  const ways = { pinned: t("followPicture"), named: t("keepCells") };
  const parts = [
    options(t("letters"), Object.fromEntries(labels), layout.letters, (letters) =>
      change({ letters }),
    ),
    picture &&
      options(t("whenRegridded"), ways, layout.pinned ? "pinned" : "named", (way) =>
        change({ pinned: way === "pinned" }),
      ),
    button(t("close"), () => close(), { tone: "quiet" }),
  ];
  const close = openDialog(t("grid"), h(".stack.upright", {}, parts), () => close());
}
