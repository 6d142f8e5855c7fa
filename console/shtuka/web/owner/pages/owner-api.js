// Calls to a section's routes. Each waits out a slow job, and an ended session.

import { h } from "./dom.js";
import { download } from "./download.js";
import { checkLink, connected, request } from "./owner-link.js";
import { t } from "./owner-words.js";

/** @import { Sending } from "./owner-link.js" */

/**
 * @typedef {{ share: number | null, text: string }} Progress
 * @typedef {Record<string, string | number>} Query
 * @typedef {{ signal?: AbortSignal, onProgress?: (progress: Progress) => void }} Options
 * @typedef {{ address: string, name: string, size: number, remarks: string[] }} Offered
 */

const PENDING = 202;
const TURNED_AWAY = [401, 503];
const RETRY_MS = 500;
const MOST_BYTES_IN_MEMORY = 30e6;
const KEEP_FILE_MS = 60000;

/** Its message is for people to read. */
export class Problem extends Error {
  /** The name of the file that was being sent, if any. */
  file = "";

  /**
   * @param {string} message
   * @param {number} [status]
   */
  constructor(message, status = 0) {
    super(message);
    this.status = status;
  }
}

/** No answer came, so the console may or may not have done it. */
export class Lost extends Problem {
  constructor() {
    super(t("noAnswer"));
  }
}

/** The call's signal was aborted. */
export class Cancelled extends Error {}

/**
 * For an <img>, or any other GET.
 * @param {string} route Such as "history/games".
 * @param {Query} [query]
 */
export function addressOf(route, query = {}) {
  const pairs = Object.entries(query).map(([name, value]) => [name, String(value)]);
  return `api/${route}${pairs.length ? `?${new URLSearchParams(pairs)}` : ""}`;
}

/**
 * A GET is repeated until it is answered. A POST is repeated only if it was turned away unread.
 * @param {string} method
 * @param {string} address
 * @param {Sending} sending
 */
async function answerTo(method, address, sending) {
  let wasClosed = false;
  for (;;) {
    if (sending.signal?.aborted) throw new Cancelled();
    const { status, json } = await request(method, address, sending);
    if (sending.signal?.aborted) throw new Cancelled();
    const unanswered = status === 0 || (status < 300 && !json);
    if (unanswered && method === "POST") {
      checkLink();
      throw new Lost();
    }
    // With no JSON, a 404 may mean that the console has closed the page.
    const isClosed = /** @type {boolean} */ (status === 404 && !json && !wasClosed);
    wasClosed = isClosed;
    if (!unanswered && !TURNED_AWAY.includes(status) && !isClosed) {
      if (status >= 300) throw new Problem(json?.error ?? t("broken"), status);
      return { status, json };
    }
    await connected();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/**
 * @param {string} method
 * @param {string} address
 * @param {Sending & Options} options
 * @returns {Promise<any>}
 */
async function call(method, address, options) {
  const { signal, onProgress } = options;
  // A small request is seen through, since only its ticket can stop the work.
  const first = options.body instanceof Blob ? options : { ...options, signal: undefined };
  let { status, json } = await answerTo(method, address, method === "GET" ? options : first);
  const { ticket } = json;
  try {
    while (status === PENDING) {
      onProgress?.(json.progress);
      ({ status, json } = await answerTo("GET", `ticket/${ticket}`, { signal }));
    }
  } catch (error) {
    if (error instanceof Cancelled) request("POST", `cancel/${ticket}`);
    throw error;
  }
  if (signal?.aborted) throw new Cancelled();
  return json.value;
}

/**
 * @param {string} route
 * @param {Query} [query]
 * @param {Options} [options]
 */
export const get = (route, query, options = {}) => call("GET", addressOf(route, query), options);

/**
 * @param {string} route
 * @param {unknown} [body]
 * @param {Options} [options]
 */
export function post(route, body = {}, options = {}) {
  const headers = { "Content-Type": "application/json" };
  return call("POST", addressOf(route), { ...options, headers, body: JSON.stringify(body) });
}

/**
 * The console is asked first whether it takes a file of this size, so a refusal comes at once.
 * @param {string} route
 * @param {Blob} file
 * @param {Query} [query]
 * @param {Options} [options]
 */
export async function upload(route, file, query, options = {}) {
  try {
    return await sendFile(addressOf(route, query), file, options);
  } catch (error) {
    if (error instanceof Problem && file instanceof File) error.file = file.name;
    throw error;
  }
}

/**
 * @param {string} address
 * @param {Blob} file
 * @param {Options} options
 */
async function sendFile(address, file, options) {
  await call("POST", address, { ...options, headers: { "X-Upload-Size": String(file.size) } });
  // A file that has changed or gone would otherwise look like a lost connection.
  await new Response(file.slice(0, 1)).arrayBuffer().catch(() => {
    throw new Problem(t("unreadable"));
  });
  /** @param {number} share */
  const onSent = (share) =>
    options.onProgress?.(share < 1 ? { share, text: t("sending") } : { share: null, text: "" });
  onSent(0);
  const headers = { "Content-Type": "application/octet-stream" };
  return call("POST", address, { ...options, headers, body: file, onSent });
}

/**
 * Posts to a route that answers with a `Download`, and saves that.
 * @param {string} route
 * @param {unknown} [body]
 * @param {Options} [options]
 * @returns {Promise<Offered>}
 */
export async function save(route, body, options = {}) {
  /** @type {Offered} */
  const file = await post(route, body, options);
  let href = file.address;
  // A larger file is left to the browser, which writes it straight to the disk.
  if (file.size <= MOST_BYTES_IN_MEMORY) {
    /** @param {number} share */
    const onProgress = (share) => options.onProgress?.({ share, text: t("downloading") });
    const content = await download(href, { onProgress }).catch(() => {
      throw new Lost();
    });
    if (options.signal?.aborted) throw new Cancelled();
    href = URL.createObjectURL(content);
    setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
  }
  h("a", { href, download: file.name }).click();
  return file;
}
