// What the oldest supported browsers have, by MDN's compatibility data.

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { safari: 15, safari_ios: 15, chrome: 90, chrome_android: 90 };

/** An older browser ignores these, and the page is as usable without them. */
const HARMLESS = [
  // A grid has these two, and a flex box starts there in any case.
  "css.properties.align-content.start",
  "css.properties.justify-content.start",
  "css.properties.overscroll-behavior",
  "css.properties.text-size-adjust",
  "css.properties.text-wrap",
  "css.properties.-webkit-tap-highlight-color",
];

/** A phone has no mouse. */
const ONLY_ON_COMPUTERS = ["css.properties.cursor", "api.Element.wheel_event"];

const isUnder = (path, roots) => roots.some((root) => `${path}.`.startsWith(`${root}.`));

export const featureAt = (path) => path.split(".").reduce((node, key) => node?.[key], data);

/** A version is a number, "≤" and a number, "preview" or false. */
const versionOf = (text) => Number.parseFloat(String(text).replace("≤", ""));

function works(statement, version, prefixes) {
  const { version_added, version_removed, prefix, flags, alternative_name } = statement;
  if (flags || alternative_name || !prefixes.includes(prefix ?? "")) return false;
  return versionOf(version_added) <= version && !(versionOf(version_removed) <= version);
}

/**
 * Says which browsers lack the feature at `path`, or gives null if none does or it is unknown.
 * `prefixes` are those with which it is written.
 */
export function lack(path, prefixes = [""]) {
  const support = featureAt(path)?.__compat?.support;
  if (!support || isUnder(path, HARMLESS)) return null;
  const lacking = Object.entries(OLDEST)
    .filter(([id]) => data.browsers[id].type === "desktop" || !isUnder(path, ONLY_ON_COMPUTERS))
    .filter(([id, version]) => ![support[id]].flat().some((each) => works(each, version, prefixes)))
    .map(([id, version]) => `${data.browsers[id].name} ${version}`);
  return lacking.length ? `${path} is not in ${lacking.join(", ")}` : null;
}
