// The page's own words, in the console's language. Those of a view come translated.

import { download, Refused } from "./download.js";

const WAIT_MS = 5000;

/** @type {Record<string, string>} */
export const words = {};

/** Gives the HTTP status, or 0 if the console did not answer. */
export async function fetchWords() {
  try {
    const file = await download("words.json", { waitMs: WAIT_MS });
    Object.assign(words, JSON.parse(await file.text()));
    return 200;
  } catch (error) {
    return error instanceof Refused ? error.status : 0;
  }
}
