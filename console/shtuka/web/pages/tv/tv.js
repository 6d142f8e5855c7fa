// The room's page. It only listens, and finds its way back from any outage with no touch.

import { toggleAwake } from "./awake.js";
import { byId, setPixels } from "./dom.js";
import { follow, redraw } from "./follow.js";
import { link } from "./link.js";
import { showRoom, showWaiting } from "./tv-page.js";
import { words } from "./words.js";

const RETRY_MS = 3000;

let retry = 0;

link.on("outage", (outage) => {
  clearTimeout(retry);
  if (outage !== "connecting") retry = setTimeout(() => link.connectOrAskAt("/pair"), RETRY_MS);
});

new ResizeObserver(([{ contentRect }]) => {
  setPixels(byId("room"), { "stage-width": contentRect.width, "stage-height": contentRect.height });
}).observe(byId("room-stage"));

// A tablet or a laptop would otherwise lock its screen.
byId("room-extras").addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("button")) toggleAwake();
  redraw();
});
follow({
  view: ({ view, drawn_by }) => showRoom(view, drawn_by),
  outage: () => showWaiting(words.connecting),
});
