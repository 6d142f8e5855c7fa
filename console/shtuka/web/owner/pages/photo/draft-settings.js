// A draft's names, and adding and removing its pictures and boards.

import { h } from "./dom.js";
import { showText } from "./draft-parts.js";
import { t } from "./draft-words.js";
import { Cancelled, Problem, upload } from "./owner-api.js";
import { go, goInstead } from "./owner-screens.js";
import { announce, button, confirm, withProgress } from "./owner-widgets.js";
import { boardTitle, fileButton, showRemarks } from "./pack-actions.js";

/** @import { Session } from "./draft-session.js" */
/** @import { Change, Draft } from "./draft-types.js" */
/** @import { Query } from "./owner-api.js" */
/** @import { Screen } from "./owner-screens.js" */

const UNANSWERED = 0;
const INTERRUPTED = 410;
export const PICTURES = { accept: "image/*" };

/**
 * @param {File} file
 * @param {Query} query With no draft, the picture starts one. With no board, it starts one.
 */
export async function sendPicture(file, query) {
  for (;;) {
    try {
      /** @type {[Draft, string[]]} */
      const [draft, remarks] = await withProgress(t("preparing"), (options) =>
        upload("photo/new-picture", file, query, options),
      );
      await showRemarks(file.name, remarks);
      return draft;
    } catch (error) {
      // A photo that was taken for this page may exist nowhere else.
      if (!(error instanceof Problem && [UNANSWERED, INTERRUPTED].includes(error.status)))
        throw error;
      const question = { title: t("failed"), text: error.message, verb: t("retry") };
      if (!(await confirm(question))) throw new Cancelled();
    }
  }
}

/**
 * @param {string} label
 * @param {Session} session
 * @param {string} [board] Without one, the picture starts a board.
 */
export function pictureButton(label, session, board = "") {
  return fileButton(label, { tone: "quiet" }, PICTURES, async ([file]) => {
    await session.flush();
    const draft = await sendPicture(file, { draft: session.draft.id, board });
    session.adopt(draft);
    if (board) go("photo", draft.id, board, "grid");
    else goInstead("photo", draft.id, draft.boards[draft.boards.length - 1].id, "new");
  });
}

/**
 * @param {Screen} screen
 * @param {Session} session
 * @param {string} label
 * @param {() => string} name
 * @param {(name: string) => Change} change
 */
function nameField(screen, session, label, name, change) {
  const most = session.rules.name;
  const attributes = { maxlength: most, dir: "auto", enterkeyhint: "done" };
  const field = /** @type {HTMLInputElement} */ (h("input.field", attributes));
  const full = h("p.trouble", { role: "status", hidden: true }, t("full", { count: most }));
  field.addEventListener("input", () => {
    full.hidden = field.value.length < most;
    session.change(change(field.value));
  });
  field.addEventListener("keydown", (event) => event.key === "Enter" && field.blur());
  session.listen(() => showText(field, name()), screen.signal);
  return h(".stack", {}, h("label.labelled", {}, label, field), full);
}

/**
 * @param {Screen} screen
 * @param {Session} session
 */
export function packNameField(screen, session) {
  const field = nameField(
    screen,
    session,
    t("packName"),
    () => session.draft.name,
    (name) => ({ kind: "name", name }),
  );
  field.classList.add("pack-name");
  return field;
}

/**
 * @param {Screen} screen
 * @param {Session} session
 * @param {string} id The board's.
 */
export function settingsPanel(screen, session, id) {
  /** @param {"no-picture" | "no-board"} kind */
  function removal(kind) {
    const what = kind === "no-board" ? "removeBoard" : "removePicture";
    async function remove() {
      const text = t(`${what}Detail`, { count: session.board(id).tasks.length });
      if (!(await confirm({ title: t(what), text, verb: t("remove"), tone: "no" }))) return;
      const name = boardTitle(session.board(id).name);
      session.change({ kind, board: id });
      await session.flush();
      announce(t(`${what}Done`, { name }));
      goInstead("photo", session.draft.id, session.board(id).id);
    }
    return button(t(what), remove, { tone: "quiet" });
  }

  const { picture } = session.board(id);
  const isOnly = session.draft.boards.length === 1;
  return h(
    "section.panel.settings",
    {},
    nameField(
      screen,
      session,
      t("boardName"),
      () => session.board(id).name,
      (name) => ({ kind: "board-name", board: id, name }),
    ),
    h(
      ".buttons",
      {},
      picture && [pictureButton(t("changePicture"), session, id), removal("no-picture")],
      pictureButton(t("addBoard"), session),
      !isOnly && removal("no-board"),
    ),
  );
}
