// Single requests to the console, and whether it is there and still knows this browser.

const SILENCE_MS = 30000;
const STATUS_SILENCE_MS = 5000;
const POLL_MS = 3000;
const SEARCH_MS = 1000;
const NOT_THE_OWNER = [401, 404];

/**
 * `out` is a browser that the console does not know, or no longer.
 * @type {{ state: "unknown" | "in" | "out" | "lost", language: string, inPlay: boolean }}
 */
export const link = { state: "unknown", language: "", inPlay: false };

/** @type {Set<() => void>} */
const watchers = new Set();
let touched = false;
let timer = 0;
let latest = 0;

/**
 * @typedef {object} Sending
 * @property {string | Blob} [body]
 * @property {Record<string, string>} [headers]
 * @property {AbortSignal} [signal]
 * @property {(share: number) => void} [onSent]
 * @property {number} [silenceMs]
 */

/**
 * The status is 0 if no answer came. It is not `fetch`, which cannot tell how much has been sent.
 * @param {string} method
 * @param {string} address
 * @param {Sending} [options]
 * @returns {Promise<{ status: number, json: any }>}
 */
export function request(method, address, options = {}) {
  const { body, headers, signal, onSent, silenceMs = SILENCE_MS } = options;
  return new Promise((resolve) => {
    const sender = new XMLHttpRequest();
    const abort = () => sender.abort();
    let silence = 0;
    const heard = () => {
      clearTimeout(silence);
      silence = setTimeout(abort, silenceMs);
    };
    sender.open(method, address);
    sender.responseType = "json";
    for (const [name, value] of Object.entries({ "X-Shtuka": "owner", ...headers })) {
      sender.setRequestHeader(name, value);
    }
    sender.onprogress = heard;
    sender.upload.onprogress = ({ loaded, total }) => {
      heard();
      if (total) onSent?.(loaded / total);
    };
    sender.onloadend = () => {
      clearTimeout(silence);
      signal?.removeEventListener("abort", abort);
      resolve({ status: sender.status, json: sender.response });
    };
    signal?.addEventListener("abort", abort);
    heard();
    sender.send(body);
  });
}

/**
 * Calls back whenever `link` changes, until the signal aborts.
 * @param {() => void} watcher
 * @param {AbortSignal} [signal]
 */
export function watchLink(watcher, signal) {
  watchers.add(watcher);
  signal?.addEventListener("abort", () => watchers.delete(watcher));
}

/** Asks now, and then every few seconds. Only a touch or a key makes that count as activity. */
export async function checkLink() {
  clearTimeout(timer);
  const [method, address] = touched ? ["POST", "active"] : ["GET", "status"];
  const number = ++latest;
  touched = false;
  const { status, json } = await request(method, address, { silenceMs: STATUS_SILENCE_MS });
  touched ||= method === "POST" && status === 0;
  const before = JSON.stringify(link);
  if (number !== latest) return;
  if (status === 200 && json) Object.assign(link, json.value, { state: "in" });
  else link.state = NOT_THE_OWNER.includes(status) ? "out" : "lost";
  timer = setTimeout(checkLink, link.state === "lost" ? SEARCH_MS : POLL_MS);
  if (JSON.stringify(link) !== before) for (const watcher of [...watchers]) watcher();
}

/** Resolves once the console answers and knows this browser. */
export async function connected() {
  await checkLink();
  if (link.state === "in") return;
  const over = new AbortController();
  await new Promise((resolve) => watchLink(() => link.state === "in" && resolve(0), over.signal));
  over.abort();
}

for (const kind of ["pointerdown", "keydown", "input", "wheel"]) {
  const note = () => {
    touched = true;
  };
  addEventListener(kind, note, { capture: true, passive: true });
}
document.addEventListener("visibilitychange", () => document.hidden || checkLink());
