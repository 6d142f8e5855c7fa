// Which screen is shown. It follows the address after the #, so Back and a reload both work.

import { byId, fill, h } from "./dom.js";
import { Cancelled } from "./owner-api.js";
import { shieldLastTap } from "./owner-tap-guard.js";
import { button, dismissDialogs, hasDialog, messageOf, note, onTap } from "./owner-widgets.js";
import { book, t } from "./owner-words.js";
import { emoji, glyph, waitingDots } from "./widgets.js";

/** @import { Progress } from "./owner-api.js" */
/** @import { Child } from "./shell.js" */

/**
 * @typedef {object} Screen
 * @property {(...children: Child[]) => void} show Replaces all that is on it.
 * @property {(text: string) => void} title The tile's, until this is called.
 * @property {() => void} whole Gives it exactly the window under the heading, with no margins.
 * @property {(progress: Progress) => void} onProgress Says what the first `show` waits for.
 * @property {AbortSignal} signal Aborts when it is left. `show` and `title` then do nothing.
 * @typedef {(screen: Screen, ...path: string[]) => unknown} Draw
 */

/** @type {Map<string, Draw>} */
const sections = new Map();
let leaving = new AbortController();
/** How many of the page's screens lie before this one in the browser's history. */
let depth = -1;
let isReturning = false;

/**
 * `draw` is called for `#/NAME` and all below it. What it throws is shown, with Try again.
 * @param {string} name The home screen's is empty.
 * @param {Draw} draw
 */
export function addSection(name, draw) {
  sections.set(name, draw);
}

/** @param {...(string | number)} path */
export const hrefOf = (...path) => `#/${path.map(encodeURIComponent).join("/")}`;

/** @param {...(string | number)} path */
export function go(...path) {
  if (location.hash === hrefOf(...path)) redraw();
  else location.hash = hrefOf(...path);
}

/**
 * Like `go`, but Back will skip the present screen.
 * @param {...(string | number)} path
 */
export function goInstead(...path) {
  history.replaceState({ depth }, "", hrefOf(...path));
  redraw();
}

/** In a tab that was opened on this screen, it leads up instead. */
export function back() {
  if (depth > 0) history.back();
  else goInstead(...(presentPath().length > 1 ? presentPath().slice(0, 1) : []));
}

/**
 * For each change of address. With a dialog open, the browser's Back only closes that.
 * A page cannot refuse Back, so it steps forward again.
 */
export function staysPut() {
  const steps = depth - (history.state?.depth ?? depth + 1);
  const hasReturned = isReturning && steps === 0;
  isReturning = steps === 1 && hasDialog();
  if (isReturning) {
    dismissDialogs();
    history.forward();
  }
  return isReturning || hasReturned;
}

function presentPath() {
  try {
    const path = location.hash.startsWith("#/") ? location.hash.slice(2).split("/") : [];
    return sections.has(path[0]) ? path.map(decodeURIComponent) : [""];
  } catch {
    return [""];
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
function drawHeading(name, text) {
  const key = h("button.round", { type: "button", "aria-label": t("back") }, glyph("left"));
  byId("top").replaceChildren(name ? onTap(key, back) : emoji("🔑"), h("h1", {}, text));
  document.title = `${text} · ${t("console")}`;
}

/** Draws the present screen afresh. */
export async function redraw() {
  depth = history.state?.depth ?? depth + 1;
  history.replaceState({ depth }, "");
  leaving.abort();
  leaving = new AbortController();
  dismissDialogs();
  shieldLastTap();
  const { signal } = leaving;
  const [name, ...path] = presentPath();
  const root = byId("screen");
  const waiting = h("p.hint.waiting");
  /** @type {Screen} */
  const screen = {
    signal,
    onProgress: ({ text }) => fill(waiting, text),
    title: (text) => signal.aborted || drawHeading(name, text),
    whole: () => signal.aborted || byId("app").classList.add("whole"),
    show(...children) {
      if (signal.aborted) return;
      root.replaceChildren();
      fill(root, children);
    },
  };
  byId("app").className = "";
  root.dataset.section = name || "home";
  screen.title(book.tiles[name]?.title ?? t("ownersPage"));
  screen.show(waitingDots(), waiting);
  scrollTo(0, 0);
  try {
    await sections.get(name)?.(screen, ...path);
  } catch (error) {
    if (error instanceof Cancelled || signal.aborted) return;
    byId("app").className = "";
    screen.show(note(messageOf(error), "bad"), h(".buttons", {}, button(t("retry"), redraw)));
  }
}
