// What a browser sees until it is the owner's. The screen under it keeps whatever was typed.

import { byId, h } from "./dom.js";
import { checkLink, link, request } from "./owner-link.js";
import { button, note } from "./owner-widgets.js";
import { t } from "./owner-words.js";
import { emoji } from "./widgets.js";

const DIGITS = 6;

/** It stays in the address until it is used, so that the page can be moved to another browser. */
export const scannedKey = () => /^#key=(\w+)$/.exec(location.hash)?.[1];

export const forgetKey = () => history.replaceState(history.state, "", "#/");

/**
 * Gives what is wrong, if anything is.
 * @param {string} code
 * @returns {Promise<{ text: string, refused: boolean } | undefined>}
 */
async function enter(code) {
  // A browser that keeps no cookie must not use the code up.
  if (!navigator.cookieEnabled) return { text: t("noCookies"), refused: false };
  const { status, json } = await request("POST", "enter", { body: JSON.stringify({ code }) });
  if (status !== 200) {
    const text = json?.error ?? t(status ? "whereCode" : "noAnswer");
    return { text, refused: status === 403 };
  }
  await checkLink();
  return link.state === "out" ? { text: t("noCookies"), refused: false } : undefined;
}

/** @param {string} key */
function scanned(key) {
  const state = h(".state");
  // Only a tap spends the code: a camera or a chat may load the page just to preview it.
  async function use() {
    const problem = await enter(key);
    if (problem?.refused) {
      forgetKey();
      drawDoor(false, problem.text);
    } else if (problem) state.replaceChildren(note(problem.text, "bad"));
  }
  return [
    h("h1", {}, t("scanned")),
    h("p", {}, t("scannedDetail")),
    button(t("continue"), use, { tone: "yes" }),
    state,
    h("small", {}, t("inScanner")),
  ];
}

/**
 * @param {boolean} wasIn
 * @param {string} problem
 */
function typed(wasIn, problem) {
  const state = h(".state", {}, problem && note(problem, "bad"));
  const attributes = { inputmode: "numeric", autocomplete: "off", placeholder: "000 000" };
  const field = /** @type {HTMLInputElement} */ (
    h("input.field.code", { ...attributes, maxlength: 16, "aria-label": t("code") })
  );
  async function use() {
    // A slip of the finger must not cost one of the few tries.
    const whole = field.value.normalize("NFKC").replace(/\D/g, "");
    const wrong = whole.length === DIGITS ? (await enter(whole))?.text : t("sixDigits");
    state.replaceChildren(wrong ? note(wrong, "bad") : "");
    if (wrong) field.select();
  }
  const send = button(t("continue"), use, { tone: "yes" });
  field.addEventListener("keydown", ({ key }) => key === "Enter" && send.click());
  return [
    h("h1", {}, t(wasIn ? "ended" : "typeCode")),
    h("p", {}, t("whereCode"), wasIn && ` ${t("endedDetail")}`),
    field,
    state,
    send,
  ];
}

/**
 * @param {boolean} wasIn
 * @param {string} [problem]
 */
export function drawDoor(wasIn, problem = "") {
  const key = scannedKey();
  const parts = key ? scanned(key) : typed(wasIn, problem);
  byId("door").replaceChildren(h("span.medallion", {}, emoji("🔑")), ...parts);
  document.title = `${t("ownersPage")} · ${t("console")}`;
}
