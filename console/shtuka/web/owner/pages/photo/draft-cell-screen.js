// Typing what is in a cell, with its close-up. All of it fits above the phone's keyboard.

import { byId, fill, h, setPixels } from "./dom.js";
import {
  address,
  cellName,
  cellShape,
  indexOf,
  isInside,
  placeAt,
  sortedTasks,
} from "./draft-geometry.js";
import { newId } from "./draft-outbox.js";
import { deleteTask, keyButton, onKeys, showText, tally, trouble } from "./draft-parts.js";
import { photo } from "./draft-photo.js";
import { t } from "./draft-words.js";
import { back, hrefOf } from "./owner-screens.js";
import { emoji, glyph } from "./widgets.js";

/** @import { Session } from "./draft-session.js" */
/** @import { DraftTask } from "./draft-types.js" */
/** @import { Screen } from "./owner-screens.js" */

const CELL_SHARE = 0.86;
const LOW_PIXELS = 300;
const COUNT_FROM = 30;

/** The cell that was last open. A tap on the board also says where in it, or which task. */
export const lastCell = { board: "", index: 0, task: "", point: [0.5, 0.5] };

export class CellScreen {
  field = /** @type {HTMLTextAreaElement} */ (
    h("textarea.field", { rows: 2, dir: "auto", enterkeyhint: "next", autocomplete: "off" })
  );
  heading = h("header");
  closeup = h(".closeup");
  turns = h(".turns");
  methods = h(".methods", { role: "group", "aria-label": t("method") });
  remark = h(".remark");
  next = keyButton(".slab", "next", { "aria-label": t("nextCell") }, [
    glyph("right"),
    glyph("right"),
  ]);
  root = h(
    ".typing",
    {},
    this.heading,
    h(".view", {}, this.closeup, this.turns, this.remark),
    h(".entry", {}, this.field, this.next),
    h(".method-choice", {}, h("p.hint", { "aria-hidden": "true" }, t("method")), this.methods),
  );
  index = 0;
  /** It is in the draft only while it has words. @type {DraftTask} */
  task = blankTask({ cell: "", spot: null });

  /**
   * @param {Screen} screen
   * @param {Session} session
   * @param {string} id The board's.
   * @param {number} index
   */
  constructor(screen, session, id, index) {
    this.session = session;
    this.id = id;
    this.field.maxLength = session.rules.description;
    this.listen(screen.signal);
    screen.whole();
    byId("app").classList.add("uppermost");
    screen.show(this.root);
    const isTapped = lastCell.board === id && lastCell.index === index;
    this.open(index, isTapped ? lastCell.task : "", isTapped ? lastCell.point : undefined);
    session.listen(() => this.draw(), screen.signal);
  }

  get board() {
    return this.session.board(this.id);
  }

  /** @param {AbortSignal} signal */
  listen(signal) {
    const { field, root } = this;
    field.addEventListener("input", () =>
      this.write({ description: field.value.replace(/\n/g, " ") }),
    );
    // A phone's keyboard may give no key for Enter.
    field.addEventListener("beforeinput", (event) => {
      if (!["insertLineBreak", "insertParagraph"].includes(event.inputType)) return;
      event.preventDefault();
      this.goOn();
    });
    root.addEventListener("keydown", (event) => event.key === "Escape" && back());
    // The field keeps the focus, and so the keyboard stays up.
    root.addEventListener("mousedown", (event) => event.target === field || event.preventDefault());
    this.closeup.addEventListener("click", (event) => this.openNeighbour(event));
    onKeys(root, {
      done: back,
      next: () => this.goOn(),
      step: (by) => this.open(this.index + Number(by)),
      task: (id) => this.open(this.index, id),
      method: (name) => this.write({ method: name === this.task.method ? null : name }),
      delete: () => deleteTask(this.session, this.board, this.task),
      move: () => {
        this.session.moving = this.task.id;
        back();
      },
    });
    const fit = () => this.fit();
    for (const kind of ["resize", "scroll"])
      visualViewport?.addEventListener(kind, fit, { signal });
  }

  /**
   * @param {number} index
   * @param {string} [id] Which of the cell's tasks. "new" starts another.
   * @param {number[]} [point]
   */
  open(index, id = "", point = undefined) {
    const { board } = this;
    const { cells } = sortedTasks(board);
    this.index = (index + cells.length) % cells.length || 0;
    const own = id === "new" ? [] : cells[this.index];
    const place = placeAt(board.layout, this.index);
    this.task =
      own.find((task) => task.id === id) ?? own[0] ?? blankTask(address(board, place, point));
    Object.assign(lastCell, { board: this.id, index: this.index, task: "", point: [0.5, 0.5] });
    const href = hrefOf("photo", this.session.draft.id, this.id, this.index);
    history.replaceState(history.state, "", href);
    this.field.value = this.task.description;
    this.draw();
    this.field.focus({ preventScroll: true });
  }

  /** To the next cell that has no task, or simply to the next if all have one. */
  goOn() {
    const { cells } = sortedTasks(this.board);
    const ahead = cells.map((_tasks, step) => (this.index + 1 + step) % cells.length);
    this.open(ahead.find((index) => !cells[index].length) ?? this.index + 1);
  }

  /** @param {MouseEvent} event */
  openNeighbour({ clientX, clientY }) {
    const { layout } = this.board;
    const box = this.closeup.querySelector(".spotlight")?.getBoundingClientRect();
    if (!box) return;
    const { column, row } = placeAt(layout, this.index);
    const place = {
      column: column + Math.floor((clientX - box.left) / box.width),
      row: row + Math.floor((clientY - box.top) / box.height),
    };
    const index = indexOf(layout, place);
    if (isInside(layout, place) && index !== this.index) this.open(index);
    else this.field.focus();
  }

  /** @param {Partial<DraftTask>} changes */
  write(changes) {
    const { board } = this;
    const cell = cellName(board.layout, placeAt(board.layout, this.index));
    this.task = { ...this.task, ...changes, cell };
    this.session.setTask(board, this.task);
  }

  draw() {
    const { board, session, field } = this;
    const { layout, picture } = board;
    const { cells } = sortedTasks(board);
    // Another tab may have changed the task, or moved it with the grid.
    const kept = board.tasks.find((task) => task.id === this.task.id);
    const home = kept ? cells.findIndex((tasks) => tasks.includes(kept)) : this.index;
    if (home < 0 || home >= cells.length) return this.open(Math.min(this.index, cells.length - 1));
    this.index = home;
    this.task = kept ?? { ...this.task, description: "" };
    showText(field, this.task.description);

    const place = placeAt(layout, this.index);
    const name = cellName(layout, place);
    field.placeholder = t("whatIsIn", { cell: name });
    field.setAttribute("aria-label", field.placeholder);
    fill(
      this.heading,
      keyButton(".slab", "done", { "data-tone": "yes", "aria-label": t("done") }, glyph("yes")),
      h("h1", {}, name),
      tally(session, board),
    );
    const placing = {
      "--column": place.column,
      "--row": place.row,
      "--columns": layout.columns,
      "--rows": layout.rows,
    };
    fill(
      this.closeup,
      h(".sheet.ruled", placing, picture && photo(session.draft.id, picture, layout.frame)),
      h(".spotlight", {}, !picture && name),
    );
    fill(this.turns, this.keys(cells[this.index], Boolean(kept)));
    fill(
      this.methods,
      session.rules.methods.map((method) => this.methodKey(method)),
    );
    fill(this.remark, trouble(session) ?? this.caption());
    return this.fit();
  }

  /**
   * @param {DraftTask[]} tasks The cell's.
   * @param {boolean} hasWords
   */
  keys(tasks, hasWords) {
    const ids = [...new Set([...tasks, this.task].map((task) => task.id))];
    const numbers = ids.map((id, index) =>
      keyButton(".round", `task ${id}`, { "aria-pressed": String(id === this.task.id) }, index + 1),
    );
    return [
      keyButton(".round.earlier", "step -1", { "aria-label": t("cellBefore") }, glyph("left")),
      keyButton(".round.later", "step 1", { "aria-label": t("cellAfter") }, glyph("right")),
      h(
        ".others",
        {},
        hasWords &&
          keyButton(
            ".round",
            "delete",
            { "aria-label": t("deleteThis"), title: t("deleteThis") },
            h("i.bin"),
          ),
        ids.length > 1 && numbers,
        hasWords &&
          keyButton(
            ".round",
            "task new",
            { "aria-label": t("anotherTask"), title: t("anotherTask") },
            glyph("plus"),
          ),
      ),
      hasWords && keyButton(".move", "move", {}, t("move")),
    ];
  }

  /** @param {string[]} method */
  methodKey([name, icon, label]) {
    const pressed = String(name === this.task.method);
    const attributes = { "aria-label": label, title: label, "aria-pressed": pressed };
    return keyButton("", `method ${name}`, attributes, emoji(icon), h("small", {}, label));
  }

  caption() {
    const { rules } = this.session;
    const left = rules.description - this.field.value.length;
    if (left <= 0) return h("p.full", { role: "status" }, t("full", { count: rules.description }));
    return left <= COUNT_FROM && h("p", {}, t("lettersLeft", { count: left }));
  }

  fit() {
    // A keyboard covers the window, and shrinks only the visual viewport.
    const { offsetTop = 0, height = innerHeight, scale = 1 } = visualViewport ?? {};
    if (scale <= 1) setPixels(this.root, { "from-top": offsetTop, tall: height });
    this.root.toggleAttribute("data-low", height * scale < LOW_PIXELS);
    const { clientWidth, clientHeight } = this.closeup;
    const shape = cellShape(this.board);
    const down = Math.min(clientWidth / shape, clientHeight) * CELL_SHARE;
    setPixels(this.closeup, { across: down * shape, down });
  }
}

/** @param {{ cell: string, spot: number[] | null }} where */
function blankTask(where) {
  return { id: newId(), description: "", method: null, writer: "", revision: 0, ...where };
}
