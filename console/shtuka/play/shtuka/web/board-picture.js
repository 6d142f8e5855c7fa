// A board's picture, fetched once and as early as a view allows.

import { fill, h } from "./dom.js";
import { download } from "./download.js";
import { token } from "./token.js";
import { progressBar } from "./widgets.js";
import { words } from "./words.js";

const RETRY_MS = 1500;

export class BoardPicture {
  /** Whether the present view lists the board. The console refuses it at any other time. */
  #isListed = false;
  #isAskedFor = false;
  #address;
  #image;
  #waiting = h(".painting");

  /**
   * @param {string} key
   * @param {string} title
   */
  constructor(key, title) {
    this.#address = `board.jpg?${new URLSearchParams({ key, token })}`;
    this.#image = /** @type {HTMLImageElement} */ (h("img", { alt: title, draggable: "false" }));
    // Otherwise Safari shows an empty frame first.
    this.#image.decoding = "sync";
    this.#image.addEventListener("load", () => this.#waiting.remove());
    this.element = h(".glass", {}, this.#image, this.#waiting);
  }

  /** @param {boolean} isListed */
  setListed(isListed) {
    this.#isListed = isListed;
    this.#fetch();
  }

  async #fetch() {
    if (!this.#isListed || this.#isAskedFor) return;
    this.#isAskedFor = true;
    this.#showProgress();
    try {
      const jpeg = await download(this.#address, {
        onProgress: (share) => this.#showProgress(share),
      });
      this.#image.src = URL.createObjectURL(jpeg);
    } catch {
      setTimeout(() => {
        this.#isAskedFor = false;
        this.#fetch();
      }, RETRY_MS);
    }
  }

  /** @param {number} [share] */
  #showProgress(share) {
    fill(this.#waiting, words.painting, progressBar(share));
  }

  discard() {
    this.#isListed = false;
    URL.revokeObjectURL(this.#image.src);
  }
}
