// The WebSocket to the console, which reconnects by itself.

import { token } from "./token.js";
import { fetchWords } from "./words.js";

/** @import { FromPhone, Heard, Outage } from "./shell.js" */

/** @type {Record<number, Outage>} */
const CLOSE_CODES = { 4001: "elsewhere", 4002: "closed", 4003: "full" };
const UNKNOWN_CODE = 404;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;
const FIRST_VIEW_MS = 8000;
const QUIET_MS = 2000;
const PONG_MS = 3000;
/** Other scripts' pings are times. */
const OWN_PING = -1;

class Link {
  #events = new EventTarget();
  /** @type {WebSocket | null} */
  #socket = null;
  /**
   * Left open until the next one has taken its place, so that the console sees no gap.
   * @type {WebSocket | null}
   */
  #doubted = null;
  #timer = 0;
  #attempt = 0;
  #retryMs = FIRST_RETRY_MS;
  /** @type {Outage | null} */
  #outage = null;

  constructor() {
    // A socket that has slept may look open for a long time after it has died.
    const wake = () => {
      if (!document.hidden && this.#outage !== "elsewhere") this.connect();
    };
    document.addEventListener("visibilitychange", wake);
    window.addEventListener("online", wake);
  }

  /**
   * @template {keyof Heard} K
   * @param {K} kind
   * @param {(heard: Heard[K]) => void} listener
   */
  on(kind, listener) {
    this.#events.addEventListener(kind, (event) =>
      listener(/** @type {CustomEvent} */ (event).detail),
    );
  }

  /**
   * @param {string} kind
   * @param {unknown} [detail]
   */
  #tell(kind, detail) {
    this.#events.dispatchEvent(new CustomEvent(kind, { detail }));
  }

  /**
   * False if there is no socket to send it into.
   * @param {FromPhone} message
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  async connect() {
    this.#doubt("connecting");
    if (!(await this.#isAnswering())) return;
    this.#tell("outage", "connecting");
    const address = new URL(`ws?token=${token}`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    this.#socket = new WebSocket(address);
    this.#socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    this.#socket.onopen = () => {
      this.#closeDoubted();
      this.#tell("open");
    };
    this.#socket.onclose = ({ code }) =>
      CLOSE_CODES[code] ? this.#drop(CLOSE_CODES[code]) : this.#retry();
    this.#after(FIRST_VIEW_MS, () => this.#retry());
  }

  /**
   * With a new code, the console has to let this page in again.
   * @param {string} shortAddress
   */
  async connectOrAskAt(shortAddress) {
    if ((await fetchWords()) === UNKNOWN_CODE) location.replace(shortAddress);
    else this.connect();
  }

  /** @param {Record<string, unknown>} message */
  #hear(message) {
    if ("view" in message) {
      this.#outage = null;
      this.#retryMs = FIRST_RETRY_MS;
    }
    if (!this.#outage) this.#after(QUIET_MS, () => this.#ping());
    if (message.pong !== OWN_PING) this.#tell(Object.keys(message)[0], message);
  }

  // A console that loses power closes nothing, and a page cannot see the socket's own pings.
  #ping() {
    if (document.hidden) return;
    this.send({ ping: OWN_PING });
    this.#after(PONG_MS, () => this.connect());
  }

  /**
   * In place of whatever was due.
   * @param {number} ms
   * @param {() => void} act
   */
  #after(ms, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }

  /** If it is not, the retry or the outage has been dealt with already. */
  async #isAnswering() {
    const attempt = this.#attempt;
    const status = await fetchWords();
    if (attempt !== this.#attempt) return false;
    if (status === UNKNOWN_CODE) this.#drop("closed");
    else if (status !== 200) this.#retry();
    return status === 200;
  }

  #retry() {
    this.#drop("connecting");
    this.#after(this.#retryMs * (1 + Math.random() / 2), () => this.connect());
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
  }

  /** @param {Outage} outage */
  #drop(outage) {
    this.#doubt(outage);
    this.#closeDoubted();
  }

  /** @param {Outage} outage */
  #doubt(outage) {
    this.#attempt += 1;
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#closeDoubted();
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#doubted = this.#socket;
      this.#socket = null;
    }
    this.#outage = outage;
    this.#tell("outage", outage);
  }

  #closeDoubted() {
    this.#doubted?.close();
    this.#doubted = null;
  }
}

export const link = new Link();
