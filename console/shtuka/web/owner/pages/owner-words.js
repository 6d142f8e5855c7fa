// The page's words, in the console's language.

import { download } from "./download.js";

/** @typedef {{ icon: string, title: string, caption: string }} Tile */

/**
 * @type {{
 *   language: string,
 *   tiles: Record<string, Tile>,
 *   words: Record<string, Record<string, string | Record<string, string>>>,
 * }}
 */
export const book = { language: "", tiles: {}, words: {} };

export async function fetchWords() {
  Object.assign(book, JSON.parse(await (await download("words.json")).text()));
  document.documentElement.lang = book.language;
}

/**
 * Gives a section's `t(key, values)`, which also knows the shell's words.
 * It fills each {name} from `values`, whose `count` chooses among plural forms.
 * @param {string} section
 */
export function wordsOf(section) {
  /**
   * @param {string} key
   * @param {Record<string, string | number>} [values]
   * @returns {string}
   */
  return (key, values = {}) => {
    const word = book.words[section]?.[key] ?? book.words[""][key];
    if (word === undefined) throw new Error(`No word for ${section}.${key}`);
    const form = () => new Intl.PluralRules(book.language).select(Number(values.count));
    const text = typeof word === "string" ? word : word[form()];
    return text.replace(/{(\w+)}/g, (whole, name) => String(values[name] ?? whole));
  };
}

export const t = wordsOf("");

/** @param {number} bytes */
export function sizeText(bytes) {
  if (bytes < 999500) return t("kilobytes", { number: Math.max(1, Math.round(bytes / 1e3)) });
  const options = { maximumFractionDigits: bytes < 1e7 ? 1 : 0 };
  return t("megabytes", { number: (bytes / 1e6).toLocaleString(book.language, options) });
}
