// The size of paper that this browser last chose, or else its country's.

import { recall, remember } from "./storage.js";

const LETTER_COUNTRIES = /-(US|CA|MX|PH)$/;

/**
 * @param {string[]} papers Those on offer.
 * @returns {string}
 */
export function usualPaper(papers) {
  if (papers.includes(recall("paper"))) return recall("paper");
  return LETTER_COUNTRIES.test(navigator.language) ? "Letter" : "A4";
}

/** @param {string} paper */
export const rememberPaper = (paper) => remember("paper", paper);
