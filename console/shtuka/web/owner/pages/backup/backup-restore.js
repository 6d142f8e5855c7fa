// One restore, from the checked backup to its end. What is shown is always the console's own word,
// since the console restarts on the way, and the answer to a request may be lost.

import { h } from "./dom.js";
import { get, Lost, Problem, post } from "./owner-api.js";
import { link, watchLink } from "./owner-link.js";
import { back } from "./owner-screens.js";
import { announce, button, note, showError } from "./owner-widgets.js";
import { wordsOf } from "./owner-words.js";
import { emoji, waitingDots } from "./widgets.js";

/** @import { Screen } from "./owner-screens.js" */
/** @import { Child } from "./shell.js" */

/**
 * @typedef {{ icon: string, label: string, now: string, after: string }} Row
 * @typedef {{ headings: string[], rows: Row[] }} Comparison
 * @typedef {{
 *   state: "waiting" | "asking",
 *   comparison: Comparison, remarks: string[], losses: string[], dropsOldest: boolean,
 * }} Checked
 * @typedef {{ state: "restored", holds: string } | { state: "gone", why: string | null }} Ended
 * @typedef {Checked | { state: "restoring" | "superseded" } | Ended} State
 */

const POLL_MS = 500;
const INTERRUPTED = 410;
const t = wordsOf("backup");

/**
 * Disables the buttons during play. Gives the note that then says why.
 * @param {Screen} screen
 * @param {HTMLElement[]} buttons
 */
export function whileNotInPlay(screen, buttons) {
  const why = note(t("inPlay"));
  function update() {
    why.hidden = !link.inPlay;
    for (const each of buttons) each.toggleAttribute("disabled", link.inPlay);
  }
  watchLink(update, screen.signal);
  update();
  return why;
}

/** @param {Comparison} comparison */
function table({ headings, rows }) {
  const top = h("tr", {}, h("td"), ...headings.map((text) => h("th", { scope: "col" }, text)));
  const lines = rows.map(({ icon, label, now, after }) => {
    const name = h("th", { scope: "row" }, h("span", {}, emoji(icon), label));
    return h("tr", {}, name, h("td", {}, now), h("td", {}, after));
  });
  return h("table.backup-table", {}, h("thead", {}, top), h("tbody", {}, lines));
}

/**
 * @param {string} icon
 * @param {string} title
 * @param {string} text
 * @param {...Child} more
 */
function message(icon, title, text, ...more) {
  const words = h(".stack", { role: "status" }, h("h2", {}, title), h("p", {}, text));
  return h(".backup-message", {}, h(".medallion", {}, emoji(icon)), words, ...more);
}

/**
 * @param {Screen} screen
 * @param {string} key
 */
export async function drawRestore(screen, key) {
  const { signal } = screen;
  let shown = "";
  let wasAsking = false;
  let isOver = false;
  let requests = 0;
  let wake = () => {};

  async function ask() {
    requests += 1;
    wake();
    try {
      // After a yes, the console says nothing more until it has started again.
      if ((await post("backup/ask", { key })) && !isOver) present({ state: "restoring" });
      wasAsking = true;
    } catch (error) {
      const isCutOff = error instanceof Problem && error.status === INTERRUPTED;
      if (!(isCutOff || error instanceof Lost || signal.aborted)) showError(error);
    } finally {
      requests -= 1;
      wake();
    }
  }

  async function discard() {
    await post("backup/discard");
    announce(t("discarded"));
    back();
  }

  /** @param {Checked} checked */
  function question({ comparison, remarks, losses, dropsOldest }) {
    const restore = button(t("restore"), ask, { tone: "yes" });
    return h(
      ".backup-question",
      {},
      wasAsking ? note(t("notConfirmed")) : note(t("sound"), "good"),
      remarks.map((remark) => note(remark, "bad")),
      table(comparison),
      losses.map((loss) => note(loss, "bad")),
      h("p.hint", {}, t("aboutReplacing"), dropsOldest && ` ${t("dropsOldest")}`),
      whileNotInPlay(screen, [restore]),
      h(".buttons", {}, button(t("discard"), discard, { tone: "quiet" }), restore),
    );
  }

  /** @param {State} now */
  function view(now) {
    switch (now.state) {
      case "waiting":
        return question(now);
      case "asking": {
        const cancel = button(t("cancel"), () => post("backup/withdraw"), { tone: "quiet" });
        return message("👆", t("asking"), t("aboutAsking"), cancel);
      }
      case "restoring":
        return message("💾", t("restoring"), t("aboutRestoring"), waitingDots());
      case "restored":
        return message("🎉", t("restored"), now.holds, button(t("done"), back));
      case "superseded":
        return message("💾", t("superseded"), t("aboutSuperseded"), button(t("back"), back));
      default:
        return message("✋", t("notRestored"), now.why ?? t("gone"), button(t("back"), back));
    }
  }

  /** @param {State} now */
  function present(now) {
    wasAsking ||= now.state === "asking";
    isOver = ["restored", "superseded", "gone"].includes(now.state);
    const look = `${now.state} ${wasAsking}`;
    if (look === shown) return;
    shown = look;
    screen.title(t(now.state === "waiting" ? "review" : "restoreTitle"));
    screen.show(view(now));
  }

  while (!signal.aborted && !isOver) {
    const woken = new Promise((resolve) => {
      wake = () => resolve(0);
    });
    /** @type {State | null} */
    const now = await get("backup/state", { key }, { signal }).catch((error) => {
      if (error.status !== INTERRUPTED) throw error;
      return null;
    });
    if (now) present(now);
    if (requests > 0 || now?.state !== "waiting") setTimeout(wake, POLL_MS);
    await woken;
  }
}
