// The list of PDFs, and their downloads.

import { h } from "./dom.js";
import { download, Refused } from "./download.js";
import { rememberPaper, usualPaper } from "./paper.js";
import { drawSheet, openSheet } from "./sheet.js";
import { emoji, optionRow, progressBar, waitingDots } from "./widgets.js";
import { words } from "./words.js";

/** @typedef {{ name: string, subject: string, paper: string, saved_as: string, board: boolean, fresh: boolean }} Listed */
/** @typedef {{ stage: "making" | "fetching" | "ready" | "failed" | "gone", share?: number }} Job */

// Longer than the console itself waits for a PDF to be made.
const MAKING_MS = 130000;
const LISTING_MS = 30000;
const KEEP_FILE_MS = 60000;
const NOT_FOUND = 404;

/** @type {Listed[] | "waiting" | "failed"} */
let listed = "waiting";
/** @type {Map<string, Job>} */
const jobs = new Map();
let paper = usualPaper(["A4", "Letter"]);

/** @param {Listed} file */
const addressOf = (file) => `print/${encodeURIComponent(file.name)}`;

/** @param {Job | undefined} job */
const isBusy = (job) => job?.stage === "making" || job?.stage === "fetching";

/** @param {Listed} file */
function entry(file) {
  const job = jobs.get(file.name);
  const percent = job?.share === undefined ? "" : ` ${Math.floor(job.share * 100)}%`;
  return h(
    "a.row",
    {
      href: addressOf(file),
      download: file.saved_as,
      "data-stage": job?.stage,
      "data-fresh": file.fresh,
    },
    emoji(file.board ? "🗺" : "📖"),
    h(
      "span.label",
      {},
      file.subject,
      h("small", { role: "status" }, job && words[`${job.stage}Pdf`] + percent),
      isBusy(job) && progressBar(job?.share),
    ),
  );
}

/** @param {Listed[]} files */
function listParts(files) {
  const papers = [...new Set(files.map((file) => file.paper))];
  const chosen = Math.max(0, papers.indexOf(paper));
  const options = papers.map((label) => ({ label, attributes: { "data-paper": label } }));
  const shown = files.filter((file) => file.paper === papers[chosen]);
  const fresh = shown.find((file) => file.fresh);
  return [
    h(".choice", {}, optionRow(words.paper, options, chosen)),
    fresh && [h("h3", {}, words.freshPdf), entry(fresh), h("h3", {}, words.otherPdfs)],
    shown.filter((file) => file !== fresh).map(entry),
  ];
}

function parts() {
  if (listed === "waiting") return waitingDots();
  if (listed !== "failed") return listParts(listed);
  return [
    h("p", { role: "alert" }, words.printFailed),
    h("button.slab", { "data-action": "print" }, words.retry),
  ];
}

export async function openPrinting() {
  listed = "waiting";
  openSheet(() => ({ title: words.print, parts: parts() }));
  try {
    listed = JSON.parse(await (await download("print/", { waitMs: LISTING_MS })).text());
  } catch {
    listed = "failed";
  }
  drawSheet();
}

/** The console's QR code for printing ends in this. It is taken off, so that a reload plays on. */
export function openPrintingIfAsked() {
  if (location.hash !== "#print") return;
  history.replaceState(null, "", location.pathname + location.search);
  openPrinting();
}

/** @param {Listed} file */
async function save(file) {
  /** @param {Job} job */
  function report(job) {
    jobs.set(file.name, job);
    drawSheet();
  }
  report({ stage: "making" });
  try {
    const onProgress = (/** @type {number} */ share) => report({ stage: "fetching", share });
    const pdf = await download(addressOf(file), { waitMs: MAKING_MS, onProgress });
    const href = URL.createObjectURL(pdf);
    h("a", { href, download: file.saved_as }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
    report({ stage: "ready" });
  } catch (error) {
    report({ stage: error instanceof Refused && error.status === NOT_FOUND ? "gone" : "failed" });
  }
}

document.addEventListener("click", (event) => {
  const tapped = event.target instanceof Element ? event.target.closest("a, button") : null;
  if (!(tapped instanceof HTMLElement && Array.isArray(listed))) return;
  if (tapped.dataset.paper) {
    paper = tapped.dataset.paper;
    rememberPaper(paper);
    drawSheet();
  }
  const file = listed.find((each) => addressOf(each) === tapped.getAttribute("href"));
  const job = file && jobs.get(file.name);
  // Some browsers inside other apps save nothing that a script offers, so a second tap is a plain link.
  if (!file || job?.stage === "ready") return;
  event.preventDefault();
  if (!isBusy(job)) save(file);
});
