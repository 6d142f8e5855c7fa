// Keeps the clock aligned for as long as the link is up. One ping is under way at a time.

import { noteRoundTrip, ownNow } from "./clock.js";
import { link } from "./link.js";

let timer = 0;

function ping() {
  clearTimeout(timer);
  link.send({ ping: ownNow() });
}

export function keepAligned() {
  link.on("open", ping);
  link.on("pong", ({ pong, now }) => {
    clearTimeout(timer);
    timer = setTimeout(ping, noteRoundTrip(pong, now) * 1000);
  });
}
