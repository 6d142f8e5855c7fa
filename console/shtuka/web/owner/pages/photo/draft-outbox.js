// Edits that the console has yet to take. The browser stores them, so they outlast the tab.

import { Problem, post } from "./owner-api.js";
import { recall, remember } from "./storage.js";

/** @import { Draft, Edit, Outbox } from "./draft-types.js" */

const STORED = "draft-edits-1";
const GONE = 409;
export const MOST_AT_ONCE = 100;

export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {unknown} error */
export const isGone = (error) => error instanceof Problem && error.status === GONE;

/** @returns {Outbox[]} */
function stored() {
  const boxes = recall(STORED);
  return Array.isArray(boxes) ? boxes.filter((box) => Array.isArray(box?.edits)) : [];
}

/** @param {Outbox} box */
export function store(box) {
  const others = stored().filter(({ writer }) => writer !== box.writer);
  remember(STORED, box.edits.length ? [...others, box] : others);
}

/**
 * Leaves any newer edits, which their tab may have stored meanwhile.
 * @param {Outbox} box
 */
export function forget({ writer, edits }) {
  const now = stored().find((box) => box.writer === writer);
  const last = edits[edits.length - 1].number;
  if (now) store({ ...now, edits: now.edits.filter(({ number }) => number > last) });
}

/**
 * The console makes each edit once, however often it is sent.
 * @param {Outbox} box
 * @returns {Promise<Draft>}
 */
export const deliver = (box) => post("photo/edit", box);

/**
 * Sends what any tab has left. Gives the boxes of words whose draft has been deleted.
 * It never throws: a box that is not taken stays stored.
 */
export async function sendLeftovers() {
  const orphans = [];
  for (const box of stored()) {
    try {
      for (let start = 0; start < box.edits.length; start += MOST_AT_ONCE) {
        await deliver({ ...box, edits: box.edits.slice(start, start + MOST_AT_ONCE) });
      }
      forget(box);
    } catch (error) {
      if (isGone(error) && wordsIn(box.edits).length) orphans.push(box);
      else if (isGone(error)) forget(box);
    }
  }
  return orphans;
}

/** @param {Edit[]} edits */
export const wordsIn = (edits) =>
  edits.flatMap((edit) => (edit.kind === "task" && edit.task.description.trim() ? edit.task : []));
