// The page's own words, in the console's language. Those of a view come translated.

import { download, Refused } from "./download.js";

const WAIT_MS = 5000;
const UNKNOWN_CODE = 404;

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

/**
 * With a new code, the console has to let this page in again.
 * @param {string} shortAddress
 */
export async function leaveIfCodeChanged(shortAddress) {
  const changed = (await fetchWords()) === UNKNOWN_CODE;
  if (changed) location.replace(shortAddress);
  return changed;
}
