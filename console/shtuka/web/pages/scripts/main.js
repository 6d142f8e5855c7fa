// Connects the link, the touches and the page. The games' scripts have run before this one.

import { toggleAwake } from "./awake.js";
import { onAlarm, setClock } from "./clock.js";
import { link } from "./link.js";
import { menu } from "./menu.js";
import { showOutage, showView } from "./page.js";
import { openPrinting } from "./printing.js";
import { closeSheet, openSheet } from "./sheet.js";
import { onTap } from "./tap-guard.js";
import { fetchWords } from "./words.js";

/** @import { Face } from "./shell.js" */

const PICTURE_RETRY_MS = 1500;

let draw = () => {};
let language = "";
/** @type {Face | null} */
let me = null;

/** @param {() => void} drawing */
function show(drawing) {
  draw = drawing;
  draw();
}

link.on("view", (message) => {
  setClock(message.now);
  if (message.language !== language) {
    language = document.documentElement.lang = message.language;
    fetchWords().then(() => draw());
  }
  me = message.view.me;
  show(() => showView(message.view, message.drawn_by));
});
link.on("outage", (outage) => {
  me = null;
  if (outage !== "connecting") closeSheet();
  show(() => showOutage(outage));
});

/** @type {Record<string, () => void>} */
const ACTIONS = {
  awake() {
    toggleAwake();
    draw();
  },
  close: closeSheet,
  connect: () => link.connect(),
  menu: () => openSheet(() => menu(me)),
  print: openPrinting,
};

onTap(({ tap, target, action }) => {
  if (tap) link.send({ tap });
  if (target) link.send({ tap: JSON.parse(target) });
  if (action) ACTIONS[action]?.();
});

/** @param {Event} event */
function retryPicture({ target }) {
  if (!(target instanceof HTMLImageElement)) return;
  setTimeout(() => {
    if (target.isConnected) target.setAttribute("src", target.getAttribute("src") ?? "");
  }, PICTURE_RETRY_MS);
}

document.addEventListener("error", retryPicture, true);
// Both change what fits.
window.addEventListener("resize", () => draw());
document.fonts.addEventListener("loadingdone", () => draw());
onAlarm(() => draw());
link.connect();
