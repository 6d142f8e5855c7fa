// The drafts that are not saved yet.

import { h } from "./dom.js";
import { forget, sendLeftovers, wordsIn } from "./draft-outbox.js";
import { forgetSession } from "./draft-session.js";
import { t } from "./draft-words.js";
import { addressOf, get, post } from "./owner-api.js";
import { hrefOf, redraw } from "./owner-screens.js";
import { announce, button, confirm, onTap } from "./owner-widgets.js";
import { thumbnail } from "./pack-actions.js";
import { glyph } from "./widgets.js";

/** @import { ListedDraft, Outbox } from "./draft-types.js" */

/**
 * With all that this browser has typed, and the words whose draft is gone.
 * @param {AbortSignal} signal
 */
export async function fetchDrafts(signal) {
  const orphans = await sendLeftovers();
  /** @type {ListedDraft[]} */
  const drafts = await get("photo/drafts", {}, { signal });
  return { drafts, orphans };
}

/** @param {{ drafts: ListedDraft[], orphans: Outbox[] }} fetched */
export function draftList({ drafts, orphans }) {
  return [
    orphans.map(orphanedWords),
    drafts.length > 0 && [h("h2", {}, t("drafts")), h(".columns", {}, drafts.map(draftRow))],
  ];
}

/** @param {ListedDraft} draft */
const titleOf = ({ name, tasks }) => (tasks === null ? t("damagedDraft") : name || t("unnamed"));

/**
 * Asks first.
 * @param {ListedDraft} draft
 */
export async function removeDraft(draft) {
  const values = { name: draft.pack ?? titleOf(draft) };
  const [word, verb] = draft.pack ? ["dropChanges", "drop"] : ["deleteDraft", "delete"];
  const question = { title: t(word), text: t(`${word}Detail`, values), verb: t(verb) };
  if (!(await confirm({ ...question, tone: "no" }))) return;
  await post("photo/remove", { draft: draft.id });
  forgetSession(draft.id);
  announce(t(`${word}Done`, values));
  redraw();
}

/** @param {ListedDraft} draft */
function draftRow(draft) {
  const { id, tasks, picture, pack } = draft;
  const title = titleOf(draft);
  const count = tasks === null ? t("damagedDetail") : t("taskCount", { count: tasks });
  const detail = pack ? `${count} · ${t("unsaved")}` : count;
  const parts = [
    thumbnail(picture && addressOf("photo/picture", { draft: id, picture, small: 1 })),
    h("span.label", {}, h("span", {}, title), h("small", {}, detail)),
  ];
  const attributes = { type: "button", "aria-label": `${t("delete")}: ${title}` };
  return h(
    ".listed",
    {},
    tasks === null ? h(".row", {}, parts) : h("a.row", { href: hrefOf("photo", id) }, parts),
    onTap(h("button.round", attributes, glyph("no")), () => removeDraft(draft)),
  );
}

/** @param {Outbox} box */
function orphanedWords(box) {
  const lines = wordsIn(box.edits).map((task) =>
    h("p", {}, task.cell, ": ", h("bdi", {}, task.description)),
  );
  const discard = async () => {
    const question = { title: t("orphans"), text: t("deleteOrphans"), verb: t("delete") };
    if (!(await confirm({ ...question, tone: "no" }))) return;
    forget(box);
    announce(t("orphansDeleted"));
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
