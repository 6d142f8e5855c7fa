// Keeps a double tap from answering a dialog, passing through one, or reaching the next screen.

import { byId, h, setPixels } from "./dom.js";

/** Longer than the gap in a double tap. */
const GUARD_MS = 500;

/**
 * A dialog may open under a finger that is about to tap again, so at first it ignores taps.
 * @param {HTMLElement} panel
 */
export function guardTaps(panel) {
  const buttons = panel.querySelectorAll("button");
  let isGuarded = true;
  let landedEarly = false;
  for (const each of buttons) each.setAttribute("aria-disabled", "true");
  setTimeout(() => {
    isGuarded = false;
    for (const each of buttons) each.removeAttribute("aria-disabled");
  }, GUARD_MS);
  panel.addEventListener("pointerdown", () => {
    landedEarly = isGuarded;
  });
  /** @param {MouseEvent} event A keyboard's has no `detail`. */
  const swallow = (event) =>
    (isGuarded || (landedEarly && event.detail)) && event.stopPropagation();
  panel.addEventListener("click", swallow, { capture: true });
}

/** The second half of a double tap on an answer must not reach what the dialog covered. */
export function shieldScreen() {
  raise(h(".shield"));
}

/** @type {{ x: number, y: number } | null} */
let lastTap = null;
addEventListener("pointerdown", ({ clientX: x, clientY: y }) => {
  lastTap = { x, y };
});

/** A new screen may have Save where the old one had Cancel. Taps elsewhere go through at once. */
export function shieldLastTap() {
  if (!lastTap) return;
  const shield = h(".shield.spot");
  setPixels(shield, lastTap);
  lastTap = null;
  raise(shield);
}

/** @param {HTMLElement} shield */
function raise(shield) {
  // Or it would take the focus, and the keyboard, from a field.
  shield.addEventListener("mousedown", (event) => event.preventDefault());
  byId("dialogs").prepend(shield);
  setTimeout(() => shield.remove(), GUARD_MS);
}
