// A board from a photo, and every other draft: the first screen, and the way to the others.

import { h } from "./dom.js";
import { drawBoardScreen } from "./draft-board-screen.js";
import { CellScreen } from "./draft-cell-screen.js";
import { divideIfNew, drawGridScreen } from "./draft-grid-screen.js";
import { draftList, fetchDrafts } from "./draft-list.js";
import { isGone } from "./draft-outbox.js";
import { knownSession, openSession } from "./draft-session.js";
import { PICTURES, sendPicture } from "./draft-settings.js";
import { t } from "./draft-words.js";
import { watchLink } from "./owner-link.js";
import { addSection, back, go, goInstead } from "./owner-screens.js";
import { messageOf, note } from "./owner-widgets.js";
import { fileButton } from "./pack-actions.js";
import { emoji } from "./widgets.js";

/** @import { Session } from "./draft-session.js" */
/** @import { Screen } from "./owner-screens.js" */
/** @import { Child } from "./shell.js" */

/**
 * @param {Screen} screen
 * @param {Child} [news]
 */
async function drawStart(screen, news) {
  /** @param {File[]} files */
  async function begin([file]) {
    const draft = await sendPicture(file, {});
    go("photo", draft.id, draft.boards[0].id, "new");
  }
  const take = fileButton(
    t("take"),
    { icon: "📷" },
    { ...PICTURES, capture: "environment" },
    begin,
  );
  take.classList.add("camera");
  const steps = [
    ["📚", "stepPicture"],
    ["👆", "stepWords"],
    ["🎉", "stepPlay"],
  ].map(([icon, word]) => h("li", {}, emoji(icon), h("span", {}, t(word))));
  const drafts = h(".stack");
  screen.show(
    news,
    h("ol.panel.steps", {}, steps),
    h(".buttons.starts", {}, take, fileButton(t("choose"), { icon: "🖼" }, PICTURES, begin)),
    drafts,
  );
  drafts.append(h(".stack", {}, draftList(await fetchDrafts(screen.signal))));
}

/**
 * @param {Screen} screen
 * @param {Session} session
 * @param {string} [wanted] A board's id.
 * @param {string} [part] A cell's number; or "new", "each" or "grid", which differ in where Done leads.
 */
function drawDraft(screen, session, wanted = "", part = "") {
  if (screen.signal.aborted) return;
  const { id } = session.board(wanted);
  const draft = session.draft.id;
  divideIfNew(session, session.board(id));
  if (part === "new") drawGridScreen(screen, session, id, () => goInstead("photo", draft, id));
  else if (part === "each")
    drawGridScreen(screen, session, id, () => toTheNextPicture(session, id));
  else if (part === "grid") drawGridScreen(screen, session, id, back);
  else if (part) new CellScreen(screen, session, id, Math.max(0, Math.floor(Number(part))));
  else drawBoardScreen(screen, session, id);
  session.follow(screen.signal);
  watchLink(() => session.adopt(null), screen.signal);
  session.listen(() => isGone(session.fault) && goInstead("photo", draft), screen.signal);
}

/**
 * A spreadsheet does not say how its pictures are divided, so the owner sees each in turn.
 * @param {Session} session
 * @param {string} id The board that is done.
 */
function toTheNextPicture({ draft }, id) {
  const later = draft.boards.slice(draft.boards.findIndex((board) => board.id === id) + 1);
  const next = later.find((board) => board.picture);
  goInstead("photo", draft.id, ...(next ? [next.id, "each"] : []));
}

addSection("photo", async (screen, draft, board, part) => {
  if (!draft) return drawStart(screen);
  try {
    return drawDraft(screen, knownSession(draft) ?? (await openSession(draft)), board, part);
  } catch (error) {
    if (!isGone(error)) throw error;
    return drawStart(screen, note(messageOf(error), "bad"));
  }
});
