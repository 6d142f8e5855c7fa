// Lets a tap through only if the player had time to see what the button means.

const GUARD_MS = 500;

/** @type {WeakMap<Element, { meaning: string, until: number }>} */
let seen = new WeakMap();
let timer = 0;

/** @param {Element} button */
const meaningOf = (button) =>
  button.getAttribute("data-tap") ?? button.getAttribute("data-action") ?? "";

/** After each drawing: a button that is new, or has a new target, is disabled for a moment. */
export function guardButtons() {
  const now = performance.now();
  let next = Infinity;
  for (const button of document.querySelectorAll("button[data-tap]")) {
    const meaning = meaningOf(button);
    let entry = seen.get(button);
    if (entry?.meaning !== meaning) {
      entry = { meaning, until: now + GUARD_MS };
      seen.set(button, entry);
    }
    if (now < entry.until) {
      button.setAttribute("aria-disabled", "true");
      next = Math.min(next, entry.until);
    } else button.removeAttribute("aria-disabled");
  }
  clearTimeout(timer);
  if (next < Infinity) timer = setTimeout(guardButtons, next - now + 1);
}

/** For when something has covered the buttons, or uncovered them. */
export function guardAfresh() {
  seen = new WeakMap();
  guardButtons();
}

/** @param {Event} event */
const buttonOf = ({ target }) => (target instanceof Element ? target.closest("button") : null);

/**
 * What a tap would do just now.
 * @param {HTMLButtonElement | null} button
 */
const liveMeaning = (button) =>
  !button || button.matches("[data-tap][aria-disabled]") ? "" : meaningOf(button);

/**
 * A button may come to mean something else between the finger's landing and its lifting.
 * @param {(data: DOMStringMap) => void} listener
 */
export function onTap(listener) {
  /** @type {string | null} */
  let touched = null;
  document.addEventListener("pointerdown", (event) => {
    touched = liveMeaning(buttonOf(event));
  });
  // A keyboard or a screen reader clicks with no finger.
  for (const kind of ["keydown", "pointercancel"]) {
    document.addEventListener(kind, () => {
      touched = null;
    });
  }
  document.addEventListener("click", (event) => {
    const button = buttonOf(event);
    const meaning = liveMeaning(button);
    const intended = touched ?? meaning;
    touched = null;
    if (button && meaning && meaning === intended) listener(button.dataset);
  });
}
