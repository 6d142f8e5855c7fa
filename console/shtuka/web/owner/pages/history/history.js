// Past games, newest first, and the records.

import { h } from "./dom.js";
import { get } from "./owner-api.js";
import { addSection } from "./owner-screens.js";
import { button, downloadRow, note } from "./owner-widgets.js";
import { book, wordsOf } from "./owner-words.js";
import { emoji, signed } from "./widgets.js";

/**
 * @typedef {{ title: string, value: string, holder: string, icon: string }} RecordRow
 * @typedef {{ place: number, icon: string, names: string, score: number, won: boolean }} Place
 * @typedef {{
 *   number: number, finished: string, game: string, board: string,
 *   places: Place[], feats: RecordRow[],
 * }} ListedGame
 * @typedef {{ total: number, games: ListedGame[], records: [string, RecordRow[]][] }} HistoryPage
 */

const t = wordsOf("history");

/** @param {string} icon */
const face = (icon) => h("span.token", {}, icon && emoji(icon));

/**
 * The console's own time, as its CSV has it, whatever this device's time zone is.
 * @param {string} finished
 */
function dateText(finished) {
  const date = new Date(`${finished.replace(" ", "T")}Z`);
  if (Number.isNaN(date.getTime())) return finished;
  const day = date.toLocaleDateString(book.language === "en" ? "en-GB" : book.language, {
    day: "numeric",
    month: "short",
    year: "numeric",
    timeZone: "UTC",
  });
  return `${day}, ${finished.slice(-5)}`;
}

/** @param {[string, RecordRow[]]} records */
function recordsPanel([game, rows]) {
  const lines = rows.map(({ title, value, holder, icon }) =>
    h(
      ".standing",
      {},
      face(icon),
      h("span.label", {}, h("small", {}, title), h("span", {}, holder)),
      h("b", {}, value),
    ),
  );
  return h("section.panel", {}, h("h3", {}, game), lines);
}

/** @param {ListedGame} game */
function gamePanel({ number, finished, game, board, places, feats }) {
  const lines = places.map(({ icon, names, score, won }) =>
    h(
      ".standing",
      { "data-won": won },
      face(icon),
      h("span.label", {}, h("span", {}, names)),
      won && h("span", { role: "img", "aria-label": t("winner") }, emoji("👑")),
      h("b", {}, signed(score)),
    ),
  );
  const best = feats.map(({ title, value, holder }) =>
    h("small", {}, `${title}: ${value} · `, h("bdi", {}, holder)),
  );
  return h(
    "article.panel.past",
    {},
    h("header", {}, h("h3", {}, game), h("small", {}, `#${number} · ${dateText(finished)}`)),
    board && h("p.hint", {}, board),
    lines,
    best.length > 0 && h(".feats", {}, best),
  );
}

addSection("history", async (screen) => {
  const { signal } = screen;
  /** @type {HistoryPage} */
  const first = await get("history/games", {}, screen);
  if (!first.total) return screen.show(note(t("none")));
  const list = h(".columns");
  let before = 0;
  /** @param {HistoryPage} page */
  function add({ games }) {
    list.append(...games.map(gamePanel));
    before = games[games.length - 1]?.number ?? 1;
    more.hidden = before <= 1;
  }
  const fetchMore = async () => add(await get("history/games", { before }, { signal }));
  const more = button(t("more"), fetchMore, { tone: "quiet" });
  add(first);
  const detail = t("played", { count: first.total });
  return screen.show(
    downloadRow({ icon: "📊", label: t("csv"), detail }, "history/csv"),
    first.records.length > 0 && h("h2", {}, t("records")),
    h(".columns", {}, first.records.map(recordsPanel)),
    h("h2", {}, t("games")),
    list,
    more,
  );
});
