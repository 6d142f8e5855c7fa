// Fails if a page, script or style in a folder needs more than the browsers in support.mjs.
// A use that is guarded, or harmless, is excused by a comment "compat: why" on the line above.

import { readdirSync, readFileSync } from "node:fs";
import { extname, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { checkMarkup } from "./markup.mjs";
import { checkScripts } from "./scripts.mjs";
import { checkStyles } from "./styles.mjs";

const CONFIG = fileURLToPath(new URL("../tsconfig.json", import.meta.url));

function filesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = resolve(folder, entry.name);
    return entry.isDirectory() ? filesIn(path) : [path];
  });
}

const files = filesIn(process.argv[2]);
const inScripts = checkScripts(
  files.filter((file) => extname(file) === ".js"),
  CONFIG,
);
const CHECKS = {
  ".css": (text) => checkStyles(text),
  ".html": checkMarkup,
  ".js": (_text, file) => inScripts.get(file),
};

for (const file of files.filter((each) => extname(each) in CHECKS)) {
  const text = readFileSync(file, "utf8");
  const lines = text.split("\n");
  for (const { line, problem } of CHECKS[extname(file)](text, file)) {
    if (/compat: \w/.test(lines[line - 2] ?? "")) continue;
    console.log(`${relative(".", file)}:${line}: ${problem}`);
    process.exitCode = 1;
  }
}
