// The draft that this tab has open: the console's copy, with this tab's unsent edits laid over it.

import { deliver, isGone, MOST_AT_ONCE, newId, sendLeftovers, store } from "./draft-outbox.js";
import { get, Lost, Problem } from "./owner-api.js";

/** @import { Change, Draft, DraftBoard, DraftTask, Edit, Rules } from "./draft-types.js" */

const PAUSE_MS = 600;
const RETRY_MS = 2000;
const POLL_MS = 4000;

/** @type {Map<string, Session>} */
const sessions = new Map();

/** @param {string} id */
export const knownSession = (id) => sessions.get(id);

/** @param {string} id */
export const forgetSession = (id) => sessions.delete(id);

/** @param {string} id */
export async function openSession(id) {
  await sendLeftovers();
  /** @type {[Draft, Rules]} */
  const [draft, rules] = await Promise.all([get("photo/draft", { draft: id }), get("photo/rules")]);
  const session = sessions.get(id) ?? new Session(draft, rules);
  sessions.set(id, session);
  return session;
}

export class Session {
  writer = newId();
  /** @type {Edit[]} */
  edits = [];
  /** Why the last edits were not taken. @type {unknown} */
  fault = null;
  /** The task that is waiting for a tap on its new cell. */
  moving = "";
  /** @type {Set<() => void>} */
  watchers = new Set();
  count = 0;
  timer = 0;
  /** @type {Promise<unknown>} */
  sending = Promise.resolve();

  /**
   * @param {Draft} draft
   * @param {Rules} rules
   */
  constructor(draft, rules) {
    this.base = draft;
    this.draft = draft;
    this.rules = rules;
  }

  get isSaved() {
    return !this.edits.length && this.base.revision === this.base.saved_revision;
  }

  /**
   * The first stands in for one that has been removed.
   * @param {string} id
   */
  board(id) {
    return this.draft.boards.find((board) => board.id === id) ?? this.draft.boards[0];
  }

  /**
   * Calls back now and after each change, until the signal aborts.
   * @param {() => void} watcher
   * @param {AbortSignal} signal
   */
  listen(watcher, signal) {
    if (signal.aborted) return;
    this.watchers.add(watcher);
    signal.addEventListener("abort", () => this.watchers.delete(watcher));
    watcher();
  }

  /**
   * Fetches what other tabs have changed, until the signal aborts.
   * @param {AbortSignal} signal
   */
  async follow(signal) {
    while (!signal.aborted) {
      const query = { draft: this.base.id, known: this.base.revision };
      try {
        const draft = document.hidden ? null : await get("photo/draft", query, { signal });
        // The answer to an edit may have overtaken this one.
        if (draft && query.known === this.base.revision) this.adopt(draft);
      } catch (error) {
        if (isGone(error)) this.fail(error);
      }
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }

  /** @param {Change} change */
  change(change) {
    const earlier = this.edits.find((edit) => subjectOf(edit) === subjectOf(change));
    const edit = { ...change, number: ++this.count, seen: earlier?.seen ?? this.base.revision };
    this.keep([...this.edits.filter((each) => each !== earlier), edit]);
    this.sendIn(PAUSE_MS);
    this.adopt(null);
  }

  /**
   * @param {DraftBoard} board
   * @param {DraftTask} task One with no words is deleted.
   */
  setTask(board, task) {
    this.change({ kind: "task", board: board.id, task });
  }

  /** @param {Draft | null} draft As the console has it. */
  adopt(draft) {
    this.base = draft ?? this.base;
    this.draft = this.edits.reduce(applied, this.base);
    for (const watcher of [...this.watchers]) watcher();
  }

  /** Resolves once the console has every edit. */
  flush() {
    const sent = this.sending.then(() => this.send());
    this.sending = sent.catch((error) => this.fail(error));
    return sent;
  }

  async send() {
    while (this.edits.length) {
      const edits = this.edits.slice(0, MOST_AT_ONCE);
      const draft = await deliver({ draft: this.base.id, writer: this.writer, edits });
      this.fault = null;
      this.keep(this.edits.filter((edit) => !edits.includes(edit)));
      this.adopt(draft);
    }
  }

  /** @param {unknown} error */
  fail(error) {
    this.fault = error instanceof Problem ? error : new Lost();
    if (isGone(error)) forgetSession(this.base.id);
    else this.sendIn(RETRY_MS);
    this.adopt(null);
  }

  /** @param {number} milliseconds */
  sendIn(milliseconds) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), milliseconds);
  }

  /** @param {Edit[]} edits */
  keep(edits) {
    this.edits = edits;
    store({ draft: this.base.id, writer: this.writer, edits });
  }
}

/**
 * A later change of the same subject takes an earlier one's place.
 * @param {Change} change
 */
function subjectOf(change) {
  return [
    change.kind,
    "board" in change && change.board,
    "task" in change && change.task.id,
  ].join();
}

/**
 * Removals show once the console has made them.
 * @param {Draft} draft
 * @param {Edit} edit
 * @returns {Draft}
 */
function applied(draft, edit) {
  if (edit.kind === "name") return { ...draft, name: edit.name };
  const boards = draft.boards.map((board) => {
    if (board.id !== edit.board) return board;
    if (edit.kind === "board-name") return { ...board, name: edit.name };
    if (edit.kind === "layout") return { ...board, layout: edit.layout };
    if (edit.kind !== "task") return board;
    const tasks = new Map(board.tasks.map((task) => [task.id, task])).set(edit.task.id, edit.task);
    return { ...board, tasks: [...tasks.values()].filter((task) => task.description.trim()) };
  });
  return { ...draft, boards };
}

// A phone may freeze a page as soon as it is out of sight.
document.addEventListener("visibilitychange", () => {
  for (const session of sessions.values()) session.flush();
});
