// The pieces that every screen is made of.

import { now, redrawAt } from "./clock.js";
import { h } from "./dom.js";

/** @import { Countdown, Face, PhoneButton, PhoneChoice } from "./shell.js" */

const JOINER = "\u200d";
const VARIATION_SELECTOR = "\ufe0f";
const HURRY_SECONDS = 3;
// These emoji are coloured squares or marks, which look poor on a coloured button.
/** @type {Record<string, string>} */
const GLYPHS = { "◀": "left", "▶": "right", "✅": "yes", "❌": "no" };

/** @param {string} text */
export function emoji(text) {
  const plain = text.includes(JOINER) ? text : text.replaceAll(VARIATION_SELECTOR, "");
  const name = Array.from(plain, (character) => character.codePointAt(0)?.toString(16)).join("-");
  const image = h("img.emoji", { src: `emoji/${name}.svg`, draggable: "false" });
  image.setAttribute("alt", "");
  return image;
}

/** @param {string} name */
export const glyph = (name) => h(`i.glyph.${name}`);

/** @param {string} icon */
export function buttonIcon(icon) {
  return icon && (GLYPHS[icon[0]] ? glyph(GLYPHS[icon[0]]) : emoji(icon));
}

/** @param {Face} face */
export const colourOf = (face) => ({ "--face": face.colour.join(" ") });

/** @param {Face} face */
export function faceToken(face) {
  return h(
    "span.token",
    { ...colourOf(face), role: "img", "aria-label": face.name },
    emoji(face.icon),
  );
}

/** @param {Countdown} countdown */
export function dial(countdown) {
  const seconds = Math.max(0, Math.ceil(Math.min(countdown.ends_at - now(), countdown.length)));
  if (seconds) redrawAt(countdown.ends_at - seconds + 1);
  const minutes = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const attributes = {
    role: "timer",
    "data-hurry": seconds <= HURRY_SECONDS,
    "data-long": seconds >= 60,
    "--share": Math.min(1, seconds / countdown.length),
  };
  return h(".dial", attributes, h("span", {}, seconds >= 60 ? minutes : seconds));
}

/** @param {PhoneButton} button */
export function phoneButton({ target, label, icon, tone, face }) {
  const text = h("span.label", {}, label);
  if (face) return h("button.slab.player", { "data-tap": target }, faceToken(face), text);
  return h("button.slab", { "data-tap": target, "data-tone": tone }, buttonIcon(icon), text);
}

/**
 * @param {string} label
 * @param {{ label: string, attributes: Record<string, string> }[]} options
 * @param {number} chosen
 */
export function optionRow(label, options, chosen) {
  const buttons = options.map((option, index) =>
    h(
      "button.well",
      { ...option.attributes, "aria-pressed": String(index === chosen) },
      index === chosen && glyph("yes"),
      option.label,
    ),
  );
  return [h("small", {}, label), h("div", { role: "group", "aria-label": label }, buttons)];
}

/** @param {PhoneChoice} choice */
export function choiceRow({ label, options, chosen }) {
  const taps = options.map(({ label, target }) => ({ label, attributes: { "data-tap": target } }));
  return optionRow(label, taps, chosen);
}

export const waitingDots = () => h(".dots", {}, h("i"), h("i"), h("i"));

/** @param {number} [share] From 0 to 1, once it is known. */
export function progressBar(share) {
  const percent = share === undefined ? null : Math.floor(share * 100);
  return h("span.bar", { role: "progressbar", "aria-valuenow": percent, "--share": share });
}

/** @param {number} score */
export const signed = (score) => String(score).replace("-", "−");
