// The drafts that are not saved yet.

import { h } from "./dom.js";
import { forget, sendLeftovers, wordsIn } from "./draft-outbox.js";
import { forgetSession } from "./draft-session.js";
import { t } from "./draft-words.js";
import { addressOf, get, post } from "./owner-api.js";
import { hrefOf, redraw } from "./owner-screens.js";
import { button, confirm, onTap } from "./owner-widgets.js";
import { thumbnail } from "./pack-actions.js";
import { glyph } from "./widgets.js";

/** @import { ListedDraft, Outbox } from "./draft-types.js" */

/** @param {AbortSignal} signal */
export async function draftList(signal) {
  const orphans = await sendLeftovers();
  /** @type {ListedDraft[]} */
  const drafts = await get("photo/drafts", {}, { signal });
  return [
    orphans.map(orphanedWords),
    drafts.length > 0 && [h("h2", {}, t("drafts")), h(".columns", {}, drafts.map(draftRow))],
  ];
}

/** @param {ListedDraft} draft */
function draftRow({ id, name, tasks, picture }) {
  const title = tasks === null ? t("damagedDraft") : name || t("unnamed");
  async function remove() {
    const question = { title: t("deleteDraft"), text: t("deleteDraftDetail", { name: title }) };
    if (!(await confirm({ ...question, verb: t("delete"), tone: "no" }))) return;
    await post("photo/remove", { draft: id });
    forgetSession(id);
    redraw();
  }
  const detail = tasks === null ? t("damagedDetail") : t("taskCount", { count: tasks });
  const parts = [
    thumbnail(picture && addressOf("photo/picture", { draft: id, picture, small: 1 })),
    h("span.label", {}, h("span", {}, title), h("small", {}, detail)),
  ];
  const attributes = { type: "button", "aria-label": `${t("delete")}: ${title}` };
  return h(
    ".listed",
    {},
    tasks === null ? h(".row", {}, parts) : h("a.row", { href: hrefOf("photo", id) }, parts),
    onTap(h("button.round", attributes, glyph("no")), remove),
  );
}

/** @param {Outbox} box */
function orphanedWords(box) {
  const lines = wordsIn(box.edits).map((task) =>
    h("p", {}, task.cell, ": ", h("bdi", {}, task.description)),
  );
  const discard = () => {
    forget(box);
    redraw();
  };
  return h(
    "section.panel.strays",
    {},
    h("h3", {}, glyph("warning"), t("orphans")),
    h("p.hint", {}, t("orphansDetail")),
    lines,
    button(t("delete"), discard, { tone: "quiet" }),
  );
}
