// The buzzer. It stamps a touch by the console's clock, and answers the finger at once.

import { now, ownNow } from "./clock.js";
import { h } from "./dom.js";
import { link } from "./link.js";
import { addPart, addSections } from "./page.js";
import { closeSheet } from "./sheet.js";

/** @import { Buzzer } from "./buzzer-types.js" */

// The longest that the console takes to rule, and to say so.
const FEEDBACK_SECONDS = 0.9;
// With the pings, well below what the server allows, even if Wi-Fi holds some seconds' worth back.
const TOUCHES_AT_ONCE = 4;
const TOUCHES_A_SECOND = 3;
const LONGEST_HANDLING = 1;

const label = h("span");
const button = h("button.buzzer", { type: "button" }, label);
const section = h("section", { id: "buzzer", hidden: true }, button);

/** @type {Buzzer | null} */
let buzzer = null;
let touched = { until: -Infinity, early: false };
let allowance = { left: TOUCHES_AT_ONCE, at: 0 };
let timer = 0;

/**
 * @param {Buzzer} shown
 * @param {number} moment On the console's clock.
 */
function lookAt({ state, label, opens_at, open_label }, moment) {
  const hasOpened = state === "waiting" && opens_at !== null && moment >= opens_at;
  return hasOpened ? { state: "open", label: open_label } : { state, label };
}

function draw() {
  clearTimeout(timer);
  section.hidden = !buzzer;
  if (!buzzer) return;
  const feedbackLeft = touched.until - ownNow();
  const early = feedbackLeft > 0 && touched.early && buzzer.state === "waiting";
  const look = early ? { state: "early", label: buzzer.early_label } : lookAt(buzzer, now());
  button.dataset.state = look.state;
  button.toggleAttribute("data-touched", feedbackLeft > 0 && !touched.early);
  label.textContent = look.label;
  // It has a timer of its own, so that the signal does not wait for the rest of the page.
  const opensIn = look.state === "waiting" ? (buzzer.opens_at ?? Infinity) - now() : Infinity;
  const wait = Math.min(opensIn, feedbackLeft > 0 ? feedbackLeft : Infinity);
  if (wait < Infinity) timer = setTimeout(draw, wait * 1000);
}

const isRacing = () => buzzer?.state === "open" || Boolean(buzzer?.opens_at);

function maySend() {
  const earned = (ownNow() - allowance.at) * TOUCHES_A_SECOND;
  const left = Math.min(TOUCHES_AT_ONCE, allowance.left + earned);
  if (left >= 1) allowance = { left: left - 1, at: ownNow() };
  return left >= 1;
}

/**
 * When the finger landed, however busy the page was. A stamp that cannot be true is passed over.
 * @param {Event} event
 */
function stampOf({ timeStamp }) {
  const age = ownNow() - timeStamp / 1000;
  return now() - (age > 0 && age < LONGEST_HANDLING ? age : 0);
}

/** @param {Event} event */
function touch(event) {
  if (!buzzer) return;
  const stamp = stampOf(event);
  if (maySend()) link.send({ buzz: stamp });
  const { state } = lookAt(buzzer, stamp);
  const seconds = state === "closed" || state === "won" ? FEEDBACK_SECONDS / 4 : FEEDBACK_SECONDS;
  touched = { until: ownNow() + seconds, early: state === "waiting" };
  draw();
  // compat: a phone that cannot vibrate does not
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(30);
}

button.addEventListener("pointerdown", touch);
// A keyboard or a screen reader clicks with no pointer.
button.addEventListener("click", (event) => event.detail === 0 && touch(event));
// compat: only Android opens a menu on a long press
button.addEventListener("contextmenu", (event) => event.preventDefault());

addSections("bottom", section);
addPart((view) => {
  const wasRacing = isRacing();
  buzzer = view?.buzzer ?? null;
  if (isRacing() && !wasRacing) closeSheet();
  document.body.toggleAttribute("data-buzzer", Boolean(buzzer));
  draw();
});
