// The name field. What is being typed outlasts every update, outage and reload.

import { byId } from "./dom.js";
import { link } from "./link.js";
import { recall, remember } from "./storage.js";
import { words } from "./words.js";

/** @import { PhoneView } from "./shell.js" */

/**
 * A name that the console has not yet shown back. It was typed for the player with this `icon`,
 * who was then named `over`.
 * @typedef {{ text: string, icon: string, over: string, finished: boolean }} Draft
 */

const LONGEST_NAME = 12;
const PAUSE_MS = 2000;

const form = byId("naming");
const field = /** @type {HTMLInputElement} */ (form.querySelector("input"));
const save = /** @type {HTMLButtonElement} */ (form.querySelector("button"));
/** @type {Draft | null} */
let draft = recall("name");
let shown = { icon: "", name: "" };
let isSent = false;
let pause = 0;
/** Cutting a word that the keyboard is still building would garble it. */
let isComposing = false;

/** @param {Draft | null} next */
function keep(next) {
  draft = next;
  isSent = false;
  remember("name", draft);
}

function sendIfFinished() {
  if (draft?.finished && !isSent && !form.hidden) isSent = link.send({ name: draft.text });
}

/** @param {PhoneView | null} view */
export function showName(view) {
  form.hidden = view?.name == null;
  field.placeholder = words.yourName ?? "";
  field.setAttribute("aria-label", field.placeholder);
  if (save.textContent !== words.save) save.textContent = words.save ?? "";
  if (view?.name == null) return;
  shown = { icon: view.me?.icon ?? "", name: view.name };
  if (draft && isSettled(draft)) keep(null);
  const text = draft?.text ?? shown.name;
  if (field.value !== text) field.value = text;
  sendIfFinished();
}

/**
 * The console tidies a name, so any change counts as its answer.
 * @param {Draft} draft
 */
function isSettled({ text, icon, over, finished }) {
  return icon !== shown.icon || shown.name === text || (finished && shown.name !== over);
}

/** `maxlength` would count one emoji as up to fifteen letters, and cut it in half. */
function limitLength() {
  const extra = [...new Intl.Segmenter().segment(field.value)][LONGEST_NAME];
  if (extra) field.value = field.value.slice(0, extra.index);
}

/** @param {boolean} finished */
function noteField(finished) {
  keep({ text: field.value, icon: shown.icon, over: shown.name, finished });
  sendIfFinished();
}

function onTyping() {
  if (!isComposing) limitLength();
  noteField(false);
  // The game may start before Save is tapped.
  clearTimeout(pause);
  pause = setTimeout(() => draft?.text && link.send({ name: draft.text }), PAUSE_MS);
}

field.addEventListener("input", onTyping);
field.addEventListener("compositionstart", () => {
  isComposing = true;
});
field.addEventListener("compositionend", () => {
  isComposing = false;
  // Some keyboards end a word only after Save, which must not be taken back.
  if (draft && !draft.finished) onTyping();
});
field.addEventListener("change", () => draft && !draft.finished && noteField(true));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (draft) noteField(true);
  field.blur();
});
// What went into a dying socket may never have arrived.
link.on("open", () => {
  isSent = false;
});
