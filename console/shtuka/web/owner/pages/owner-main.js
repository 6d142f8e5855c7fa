// Starts the page, draws its home screen, and shows either the screens or the way in.

import { byId, fill, h, setPixels } from "./dom.js";
import { Lost } from "./owner-api.js";
import { drawDoor, forgetKey, scannedKey } from "./owner-door.js";
import { checkLink, link, request, watchLink } from "./owner-link.js";
import { addSection, hrefOf, redraw, staysPut } from "./owner-screens.js";
import { button, confirm } from "./owner-widgets.js";
import { book, fetchWords, t } from "./owner-words.js";
import { emoji, glyph } from "./widgets.js";

const RETRY_MS = 1500;

let wasIn = false;
let shown = "";

async function leave() {
  const question = { title: t("leaveTitle"), text: t("leaveDetail"), verb: t("leave") };
  if (!(await confirm({ ...question, tone: "no" }))) return;
  if (!(await request("POST", "leave")).status) throw new Lost();
  await checkLink();
}

addSection("", (screen) => {
  const tiles = Object.entries(book.tiles).map(([name, { icon, title, caption }]) =>
    h(
      "a.tile",
      { href: hrefOf(name) },
      emoji(icon),
      h("span.label", {}, h("b", {}, title), h("span", {}, caption)),
      glyph("right"),
    ),
  );
  screen.show(
    h("nav.tiles", {}, tiles),
    h(
      "footer",
      {},
      h("p.hint", {}, t("idle")),
      button(t("leave"), leave, { tone: "quiet" }),
      h("small", {}, t("credit")),
    ),
  );
});

async function followLanguage() {
  if (link.state !== "in" || link.language === book.language) return;
  await fetchWords().catch(() => {});
  // A screen with something typed in it keeps its words until it is left.
  if (!byId("app").querySelector("input, textarea, canvas, .shade")) redraw();
}

function update() {
  const { state } = link;
  fill(byId("lost"), h("b", {}, t("lost")), h("small", {}, t("lostDetail")));
  // Once access has ended, the console has no reason to answer.
  byId("lost").hidden = state !== "lost" || shown === "out";
  followLanguage();
  if (state === "lost" || state === shown) return;
  shown = state;
  byId("app").hidden = state !== "in";
  byId("door").hidden = state === "in";
  if (state !== "in") return drawDoor(wasIn);
  byId("door").replaceChildren();
  if (scannedKey() || !wasIn) show();
  wasIn = true;
}

function show() {
  if (scannedKey()) forgetKey();
  redraw();
}

async function start() {
  try {
    await fetchWords();
  } catch {
    return setTimeout(start, RETRY_MS);
  }
  addEventListener("hashchange", () => (shown === "in" ? staysPut() || show() : drawDoor(wasIn)));
  const banner = byId("lost");
  new ResizeObserver(() => setPixels(document.body, { banner: banner.offsetHeight })).observe(
    banner,
  );
  watchLink(update);
  return checkLink();
}

start();
