// Keeps the screen from locking, if the player chooses so.

import { h } from "./dom.js";
import { recall, remember } from "./storage.js";
import { emoji } from "./widgets.js";
import { words } from "./words.js";

const REWIND_SECONDS = 2;

/** Browsers offer it only over HTTPS, or on the console's own computer. */
class ScreenLock {
  note = "";
  /** @type {Promise<WakeLockSentinel | null>} */
  #held = Promise.resolve(null);

  hold() {
    this.#held = this.#held.then((lock) =>
      // compat: this class is used only where the browser has it
      lock && !lock.released ? lock : navigator.wakeLock.request("screen").catch(() => null),
    );
  }

  release() {
    // compat: as above
    this.#held = this.#held.then((lock) => lock?.release().then(() => null) ?? null);
  }
}

/**
 * A phone stays awake while a video plays. Safari counts only one that has a sound track, is not
 * muted and does not loop; Chrome, only one that covers much of the window.
 * `make awake-video` makes the file.
 */
class SilentVideo {
  note = "awakeMusic";
  #video = document.createElement("video");

  constructor() {
    const video = this.#video;
    video.className = "awake";
    video.playsInline = true;
    video.setAttribute("aria-hidden", "true");
    video.addEventListener("timeupdate", () => {
      if (video.currentTime > REWIND_SECONDS) video.currentTime = 0;
    });
  }

  hold() {
    const video = this.#video;
    if (!video.isConnected || video.error) {
      video.src = "awake.mp4";
      document.body.append(video);
    }
    // Outside a tap it may be refused, and the next tap tries again.
    if (video.paused) video.play().catch(() => {});
  }

  release() {
    this.#video.pause();
    this.#video.remove();
  }
}

const keeper = "wakeLock" in navigator ? new ScreenLock() : new SilentVideo();
let wanted = recall("awake") === true;

function apply() {
  if (wanted && !document.hidden) keeper.hold();
  else keeper.release();
}

export function toggleAwake() {
  wanted = !wanted;
  remember("awake", wanted);
  apply();
}

export function awakeSwitch() {
  return h(
    "button.row",
    { "data-action": "awake", role: "switch", "aria-checked": String(wanted) },
    emoji("💡"),
    h("span.label", {}, words.awake, keeper.note && h("small", {}, words[keeper.note])),
    h("i.switch"),
  );
}

// The board takes touches that never become clicks.
for (const kind of ["visibilitychange", "click", "touchend"])
  document.addEventListener(kind, apply);
apply();
