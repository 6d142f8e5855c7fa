// The check must fail on what once broke old phones, and pass what stands in for it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

/** A file's suffix, its text, and the feature to be named. With none, it must pass. */
const CASES = [
  ["js", "AbortSignal.timeout(1);", "api.AbortSignal.timeout_static"],
  ["css", "a { width: min(100cqh, 9px) }", "container_query_length_units"],
  ["css", "a { --side: 3cqw }", "container_query_length_units"],
  ["css", "a { container-type: size }", "css.properties.container-type"],
  ["html", '<p><dialog id="a"></dialog>', "html.elements.dialog"],
  ["js", 'document.querySelector("dialog")?.showModal();', "api.HTMLDialogElement.showModal"],
  ["js", 'document.createElement("dialog");', "html.elements.dialog"],
  ["css", "a { rotate: 45deg }", "css.properties.rotate"],
  ["css", "a { translate: 0 3px }", "css.properties.translate"],
  ["css", "@keyframes a { from { scale: 0.6 } }", "css.properties.scale"],
  ["css", "main:has(a) b { top: 0 }", "css.selectors.has"],
  ["js", 'document.body.closest("a:has(b)");', "css.selectors.has"],
  ["css", "a { max-height: 88dvh }", "viewport_percentage_units_dynamic"],
  ["js", "[1].at(-1);", "javascript.builtins.Array.at"],
  ["js", '"a".at(-1);', "javascript.builtins.String.at"],
  ["js", "structuredClone(1);", "api.structuredClone"],
  ["js", 'Object.hasOwn({}, "a");', "javascript.builtins.Object.hasOwn"],
  ["js", "crypto.randomUUID();", "api.Crypto.randomUUID"],
  ["js", "const { wakeLock } = navigator;", "api.Navigator.wakeLock"],
  ["js", 'document.createElement("p").inert = true;', "api.HTMLElement.inert"],
  ["js", 'document.addEventListener("scrollend", () => {});', "api.Document.scrollend_event"],
  ["js", "/(?<=a)b/;", "lookbehind_assertion"],
  ["js", "class A { static {} }", "initialization_blocks"],
  ["css", "a { color: color-mix(in srgb, red, blue) }", "css.types.color.color-mix"],
  ["css", "a { overflow: clip }", "css.properties.overflow.clip"],
  ["css", "a { user-select: none }", "css.properties.user-select"],
  ["css", "a { & b { top: 0 } }", "css.selectors.nesting"],
  ["css", "@media (width > 9px) { a { top: 0 } }", "range_syntax"],
  ["css", "@layer a { a { top: 0 } }", "css.at-rules.layer"],
  ["js", "new AbortController().abort(); ({ at: 1 }).at; [1].flat();"],
  ["js", "// compat: it is looked for first\nnavigator.wakeLock;"],
  ["css", "a { height: 100vh; height: 100dvh; transform: rotate(45deg) scale(2) }"],
  ["css", "a { -webkit-user-select: none; user-select: none }"],
  ["css", "@supports (rotate: 1deg) { a { rotate: 1deg } }"],
];

test("each case is judged as the old browsers would", () => {
  const folder = mkdtempSync(join(tmpdir(), "compat-"));
  CASES.forEach(([suffix, text], index) => {
    writeFileSync(
      join(folder, `${index}.${suffix}`),
      suffix === "js" ? `${text}\nexport {};` : text,
    );
  });
  const check = fileURLToPath(new URL("check.mjs", import.meta.url));
  const run = spawnSync(process.execPath, [check, "."], { cwd: folder, encoding: "utf8" });
  rmSync(folder, { recursive: true });
  assert.deepEqual([run.status, run.stderr], [1, ""]);
  const misjudged = CASES.filter(([, , feature], index) => {
    const said = run.stdout.split("\n").filter((line) => line.startsWith(`${index}.`));
    return feature ? !said.some((line) => line.includes(`${feature} is not`)) : said.length;
  });
  assert.deepEqual(misjudged, []);
});
