// Keeps a page showing what the link last told it, in the console's language and by its clock.

import { onAlarm, setClock } from "./clock.js";
import { link } from "./link.js";
import { keepAligned } from "./round-trips.js";
import { fetchWords } from "./words.js";

/** @import { Outage, ToPhone } from "./shell.js" */

const PICTURE_RETRY_MS = 1500;

let draw = () => {};
let language = "";

export const redraw = () => draw();

/** @param {Event} event */
function retryPicture({ target }) {
  if (!(target instanceof HTMLImageElement)) return;
  setTimeout(() => {
    if (target.isConnected) target.setAttribute("src", target.getAttribute("src") ?? "");
  }, PICTURE_RETRY_MS);
}

/** @param {{ view(message: ToPhone): void, outage(outage: Outage): void }} page */
export function follow(page) {
  link.on("view", (message) => {
    setClock(message.now);
    if (message.language !== language) {
      language = document.documentElement.lang = message.language;
      fetchWords().then(redraw);
    }
    draw = () => page.view(message);
    draw();
  });
  link.on("outage", (outage) => {
    draw = () => page.outage(outage);
    draw();
  });
  document.addEventListener("error", retryPicture, true);
  // Both change what fits.
  window.addEventListener("resize", redraw);
  document.fonts.addEventListener("loadingdone", redraw);
  onAlarm(redraw);
  keepAligned();
  link.connect();
}
