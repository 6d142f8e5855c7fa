// What the screens of a draft share.

import { h } from "./dom.js";
import { sortedTasks } from "./draft-geometry.js";
import { t } from "./draft-words.js";
import { Lost } from "./owner-api.js";
import { link } from "./owner-link.js";
import { announce, confirm, messageOf } from "./owner-widgets.js";
import { glyph, progressBar } from "./widgets.js";

/** @import { Session } from "./draft-session.js" */
/** @import { DraftBoard, DraftTask } from "./draft-types.js" */
/** @import { Child } from "./shell.js" */

const LETTERS_QUOTED = 40;

/**
 * How many more tasks a full game needs.
 * @param {Session} session
 * @param {DraftBoard} board
 */
export function tally({ rules }, board) {
  const count = board.tasks.length - sortedTasks(board).outside.length;
  const lacking = rules.full_game - count;
  const text = lacking > 0 ? t("lacking", { count: lacking }) : t("enough", { count });
  const bar = progressBar(Math.min(1, count / rules.full_game));
  bar.setAttribute("aria-label", text);
  return h(
    ".tally",
    { "data-full": lacking <= 0, "data-brief": `${count}/${rules.full_game}` },
    h("span", {}, text),
    bar,
  );
}

/**
 * Why the last words are not on the console yet, if anything is in their way.
 * @param {Session} session
 */
export function trouble({ fault, edits }) {
  const isLost = link.state === "lost" || fault instanceof Lost;
  if (!(isLost || fault) || !edits.length) return null;
  const text = isLost ? t("keptHere") : messageOf(fault);
  return h("p.trouble", { role: "status" }, glyph("warning"), text);
}

/**
 * Asks first.
 * @param {Session} session
 * @param {DraftBoard} board
 * @param {DraftTask} task
 */
export async function deleteTask(session, board, task) {
  const question = { title: t("deleteTask"), text: task.description, verb: t("delete") };
  if (!(await confirm({ ...question, tone: "no" }))) return;
  session.setTask(board, { ...task, description: "" });
  const letters = Array.from(task.description);
  const words = letters.slice(0, LETTERS_QUOTED).join("");
  announce(t("taskDeleted", { words: letters.length > LETTERS_QUOTED ? `${words}…` : words }));
}

/**
 * A button whose tap `onKeys` hears.
 * @param {string} selector
 * @param {string} key
 * @param {Record<string, string | number | boolean>} attributes
 * @param {...Child} children
 */
export const keyButton = (selector, key, attributes, ...children) =>
  h(`button${selector}`, { type: "button", "data-key": key, ...attributes }, children);

/**
 * One listener for the buttons inside, since `fill` keeps old elements and drops new listeners.
 * A button's key is "action" or "action value".
 * @param {HTMLElement} parent
 * @param {Record<string, (value: string, event: MouseEvent, button: Element) => unknown>} actions
 */
export function onKeys(parent, actions) {
  parent.addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.target.closest("[data-key]");
    if (!button) return;
    const [action, value] = String(button.getAttribute("data-key")).split(" ");
    actions[action]?.(value, event, button);
  });
}

/**
 * Leaves a field alone if it says this already, so that the caret stays where it is.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} text
 */
export function showText(field, text) {
  if (field.value.trim() !== text.trim()) field.value = text;
}
