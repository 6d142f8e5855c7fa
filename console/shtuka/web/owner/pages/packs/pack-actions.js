// What packs and drafts share: choosing files, names that clash, and playing.

import { h } from "./dom.js";
import { post, upload } from "./owner-api.js";
import { go } from "./owner-screens.js";
import { button, confirm, openDialog, showError, withProgress } from "./owner-widgets.js";
import { wordsOf } from "./owner-words.js";
import { emoji } from "./widgets.js";

export const t = wordsOf("packs");

/**
 * Plain HTTP has no getUserMedia, but a file input with `capture` opens the camera.
 * @param {HTMLElement} element
 * @param {Record<string, string | boolean>} attributes The input's.
 * @param {(files: File[]) => Promise<unknown>} onFiles
 */
export function choosingFiles(element, attributes, onFiles) {
  const input = /** @type {HTMLInputElement} */ (
    h("input", { type: "file", hidden: true, ...attributes })
  );
  element.addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    const files = Array.from(input.files ?? []);
    // Otherwise choosing the same file again, once it is mended, would do nothing.
    input.value = "";
    if (files.length) onFiles(files).catch(showError);
  });
  return h(".chooser", {}, element, input);
}

/**
 * @param {string} label
 * @param {Parameters<typeof button>[2]} look
 * @param {Record<string, string | boolean>} attributes
 * @param {(files: File[]) => Promise<unknown>} onFiles
 */
export const fileButton = (label, look, attributes, onFiles) =>
  choosingFiles(
    button(label, () => {}, look),
    attributes,
    onFiles,
  );

/** @param {string | null | false} src */
export function thumbnail(src) {
  // compat: an older browser loads them all at once
  const image = src ? h("img", { loading: "lazy", src }) : emoji("📝");
  image.setAttribute("alt", "");
  return h("span.thumbnail", {}, image);
}

/** @param {string} name */
export const boardTitle = (name) =>
  /^\d+$/.test(name) ? t("boardNumber", { number: name }) : name;

/**
 * @param {string} title
 * @param {string[]} remarks
 */
export async function showRemarks(title, remarks) {
  if (remarks.length) await confirm({ title, text: remarks.join("\n") });
}

/**
 * Stores a pack, and asks what to do if its name is taken. Null if the owner gives up.
 * @param {(clash: string) => Promise<{ clash: string, value: any }>} store
 */
export async function settlingClashes(store) {
  const first = await store("refuse");
  if (!first.clash) return first.value;
  const choice = await askAboutClash(first.clash);
  return choice ? (await store(choice)).value : null;
}

/**
 * @param {string} title
 * @returns {Promise<string>}
 */
function askAboutClash(title) {
  return new Promise((resolve) => {
    /** @param {string} choice */
    const answer = (choice) => () => {
      close();
      resolve(choice);
    };
    const buttons = [
      button(t("keepBoth"), answer("keep-both"), { tone: "yes" }),
      button(t("replace"), answer("replace"), { tone: "no" }),
      button(t("cancel"), answer(""), { tone: "quiet" }),
    ];
    const parts = [h("p", {}, t("clashDetail")), h(".stack", {}, buttons)];
    const close = openDialog(title, parts, answer(""));
  });
}

/** @param {string} key */
export async function playBoard(key) {
  await post("packs/play", { key });
  await confirm({ title: t("playing"), text: t("playingDetail") });
}

/** @param {File[]} files */
export async function addFromAFriend([file]) {
  /** @type {[string, string[]] | null} */
  const added = await settlingClashes((clash) =>
    withProgress(t("adding"), (options) => upload("packs/add", file, { clash }, options)),
  );
  if (!added) return;
  await showRemarks(added[0], added[1]);
  go("packs", "pack", added[0]);
}
