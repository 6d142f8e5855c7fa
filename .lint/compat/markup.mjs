// Finds the elements and attributes that an old browser lacks.

import { lack } from "./support.mjs";

export function elementProblems(tag, attributes) {
  const paths = attributes.flatMap((name) => [
    `html.elements.${tag}.${name}`,
    `html.global_attributes.${name}`,
  ]);
  return [`html.elements.${tag}`, ...paths].map((path) => lack(path)).filter(Boolean);
}

/** Gives `{line, problem}`s. */
export function checkMarkup(text) {
  return [...text.matchAll(/<([a-z][\w-]*)([^>]*)>/g)].flatMap(({ 1: tag, 2: rest, index }) => {
    const attributes = rest.replace(/="[^"]*"/g, "").match(/[\w-]+/g) ?? [];
    const line = text.slice(0, index).split("\n").length;
    return elementProblems(tag, attributes).map((problem) => ({ line, problem }));
  });
}
