// Connects the link, the touches and the page. The games' scripts have run before this one.

import { onAlarm, setClock } from "./clock.js";
import { link } from "./link.js";
import { onName } from "./naming.js";
import { showOutage, showView } from "./page.js";
import { closePrinting, openPrinting } from "./printing.js";
import { fetchWords } from "./words.js";

const PICTURE_RETRY_MS = 1500;

let draw = () => {};
let language = "";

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
  show(() => showView(message.view, message.drawn_by));
});
link.on("outage", (outage) => show(() => showOutage(outage)));

/** @type {Record<string, () => void>} */
const ACTIONS = { connect: () => link.connect(), print: openPrinting, close: closePrinting };

/**
 * @param {Event} event
 * @returns {DOMStringMap}
 */
function buttonData({ target }) {
  return (target instanceof Element && target.closest("button")?.dataset) || {};
}

/**
 * A button may come to mean something else between the finger's landing and its lifting.
 * @type {string | undefined}
 */
let touched;
document.addEventListener("pointerdown", (event) => {
  const { tap, target } = buttonData(event);
  touched = tap ?? target;
});
document.addEventListener("keydown", () => {
  touched = undefined;
});
document.addEventListener("click", (event) => {
  const { tap, target, action } = buttonData(event);
  if (tap && tap === (touched ?? tap)) link.send({ tap });
  if (target && target === (touched ?? target)) link.send({ tap: JSON.parse(target) });
  touched = undefined;
  if (action) ACTIONS[action]();
});

/** @param {Event} event */
function retryPicture({ target }) {
  if (!(target instanceof HTMLImageElement)) return;
  setTimeout(() => {
    if (target.isConnected) target.setAttribute("src", target.getAttribute("src") ?? "");
  }, PICTURE_RETRY_MS);
}

document.addEventListener("error", retryPicture, true);
onName((name) => link.send({ name }));
onAlarm(() => draw());
link.connect();
